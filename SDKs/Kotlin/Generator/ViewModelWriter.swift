import FacetKernel
import FacetProtocol

/// Writes one plugin's view model, and the classes that it uses.
struct ViewModelWriter {
  /// The names of a plugin's main classes, which are claimed before any other so that they are as expected.
  struct ClassNames {
    let prefix: String
    let viewModel: String
    let state: String
    let settings: String

    init(plugin id: String, from names: inout Names) {
      prefix = Names.capitalized(id)
      viewModel = names.type(prefix + "ViewModel")
      state = names.type(prefix + "State")
      settings = names.type(prefix + "Settings")
    }
  }

  private static let inheritedMembers = [
    "ask", "clone", "close", "equals", "finalize", "getClass", "getFeature", "getState", "hashCode", "notify",
    "notifyAll",
    "send", "snapshot", "sync", "toString", "wait",
  ]

  private(set) var types: TypeWriter
  private let interface: PluginInterface
  private let classes: ClassNames

  init(_ interface: PluginInterface, classes: ClassNames, names: Names) {
    self.interface = interface
    self.classes = classes
    types = TypeWriter(prefix: classes.prefix, names: names)
  }

  mutating func declarations(samples: [Value]) -> [String] {
    let state = types.type(of: interface.state, name: classes.state)
    let settings =
      interface.manifest.settings.isEmpty ? nil : types.type(of: interface.settings, name: classes.settings)
    var methodNames = Names(reserved: Self.inheritedMembers, suffix: "Action")
    let methods = interface.actions.map { method(for: $0, named: methodNames.member($0.name)) }
    let factories =
      [open(state, settings), attach(state)] + (samples.isEmpty ? [] : [Self.function(samples, state)])
    let head = """
      class \(classes.viewModel) private constructor(instance: Instance<\(state.spelling)>) :
          FeatureViewModel<\(state.spelling)>(instance)
      """
    let viewModel = Syntax.block(head, methods + [Syntax.block("companion object", factories)])
    return [Syntax.comment(interface.manifest.summary) + viewModel] + types.declarations
  }

  private mutating func method(for action: PluginInterface.Action, named name: String) -> String {
    let properties = action.arguments.map { types.properties($0) }
    let signature = Syntax.list(
      "\(action.reply == nil ? "" : "suspend ")fun \(name)",
      properties?.map(\.declaration) ?? ["args: Json = Json.of()"])
    let arguments =
      [Syntax.string(action.name)] + (properties?.isEmpty == true ? [] : [properties?.encoding() ?? "args"])
    guard let reply = action.reply.map({ types.type(of: $0) }) else {
      return Syntax.comment(action.help) + Syntax.definition(signature, Syntax.list("send", arguments))
    }
    return Syntax.comment(action.help)
      + Syntax.definition("\(signature): \(reply.spelling)", Syntax.list("ask", [reply.codec] + arguments))
  }

  private func open(_ state: KotlinType, _ settings: KotlinType?) -> String {
    let isRequired = interface.manifest.settings.contains { $0.isRequired || $0.alternative != nil }
    let parameter = settings.map { "settings: \($0.spelling)" + (isRequired ? "" : " = \($0.spelling)()") }
    let parameters = ["connection: Connection", parameter, "snapshot: String? = null"].compactMap { $0 }
    let arguments = [
      "connection", Syntax.string(interface.manifest.id),
      settings.map { "\($0.codec).encode(settings)" } ?? "Json.of()",
      "snapshot", state.codec,
    ]
    return Syntax.comment("Starts an instance of its own, from a [snapshot] if there is one.")
      + factory(
        Syntax.list("suspend fun open", parameters), "Instance.open(\(arguments.joined(separator: ", ")))")
  }

  private func attach(_ state: KotlinType) -> String {
    let parameters = ["connection: Connection", "feature: String = \(Syntax.string(interface.manifest.id))"]
    return Syntax.comment("Follows an instance that the config starts.")
      + factory(
        Syntax.list("suspend fun attach", parameters), "Instance.attach(connection, feature, \(state.codec))")
  }

  private func factory(_ signature: String, _ instance: String) -> String {
    Syntax.definition("\(signature): \(classes.viewModel)", "\(classes.viewModel)(\(instance))")
  }

  private static func function(_ samples: [Value], _ state: KotlinType) -> String {
    Syntax.comment("Made-up states for previews, \(samples.count) at most. They need no connection.")
      + Syntax.definition(
        "fun samples(count: Int = \(samples.count)): List<\(state.spelling)>",
        Syntax.list("listOf", samples.map(Syntax.jsonText))
          + ".take(count).map { \(state.codec).decode(Json.parse(it)) }")
  }
}
