import FacetKernel
import FacetProtocol

/// Writes one plugin's view model, its fake, and the classes that they use.
struct ViewModelWriter {
  /// The names of a plugin's main classes, which are claimed before any other so that they are as expected.
  struct ClassNames {
    let prefix: String
    let viewModel: String
    let fake: String
    let state: String
    let action: String
    let settings: String

    init(plugin id: String, from names: inout Names) {
      prefix = Names.capitalized(id)
      viewModel = names.type(prefix + "ViewModel")
      fake = names.type("Fake" + viewModel)
      state = names.type(prefix + "State")
      action = names.type(prefix + "Action")
      settings = names.type(prefix + "Settings")
    }
  }

  private static let inheritedMembers = [
    "ask", "clone", "close", "equals", "finalize", "getClass", "getFeature", "getKey", "getSent",
    "getSnapshot",
    "getState", "getStatus", "hashCode", "notify", "notifyAll", "reopen", "send", "snapshot", "sync",
    "toString", "wait",
  ]

  private(set) var types: TypeWriter
  private let interface: PluginInterface
  private let classes: ClassNames

  init(_ interface: PluginInterface, classes: ClassNames, names: Names) {
    self.interface = interface
    self.classes = classes
    types = TypeWriter(prefix: classes.prefix, names: names)
  }

  /// `actions` is the feature's whole action type, of which the manifest's cases and the views' are declared.
  mutating func declarations(actions: Schema, samples: [Value]) -> [String] {
    var state = types.type(of: interface.state, name: classes.state)
    // `null` says that no state has arrived.
    if state.isNullable { state = .json }
    let (action, methods) = declare(actions)
    let manifest = interface.manifest
    let settings =
      manifest.settings.isEmpty ? nil : types.declareSettings(manifest.settings, as: classes.settings).type
    let (arguments, codecs) = ("<\(state.spelling), \(action.spelling)>", [state.codec, action.codec])
    let wrapper = Syntax.definition(
      "private fun of(instance: Instance\(arguments)): \(classes.viewModel)",
      "object : \(classes.viewModel), FeatureViewModel\(arguments) by instance {}")
    let factories =
      [open(settings, codecs: codecs), attach(codecs: codecs)]
      + (samples.isEmpty ? [] : [Self.function(samples, state)]) + [wrapper]
    let viewModel = Syntax.block(
      "interface \(classes.viewModel) : FeatureViewModel\(arguments)",
      methods + [Syntax.block("companion object", factories)])
    let fake = """
      \(Syntax.comment("For previews and tests: it shows the state that you set, and keeps what it is sent."))\
      open class \(classes.fake)(state: \(state.spelling)? = null) :
          FakeViewModel\(arguments)(state), \(classes.viewModel)
      """
    return [Syntax.comment(manifest.summary) + viewModel, fake] + types.declarations
  }

  /// The action type, and a method for each action of the manifest.
  private mutating func declare(_ actions: Schema) -> (type: KotlinType, methods: [String]) {
    let fromViews = actions.viewActions.filter { interface.manifest.action(named: $0.name) == nil }
    let cases =
      interface.actions.map { TypeWriter.Case(key: $0.name, fields: $0.arguments, help: $0.help) }
      + fromViews.map { TypeWriter.Case(key: $0.name, fields: $0.fields) }
    guard !cases.isEmpty else { return (KotlinType("Nothing", codec: "Codecs.nothing"), []) }
    let swiftName: Schema.TypeName = if case .union(let name, _) = actions { name } else { [] }
    let declared = types.declareActions(cases, of: swiftName, as: classes.action)
    var names = Names(reserved: Self.inheritedMembers, suffix: "Action")
    let methods = zip(interface.actions, declared).map {
      method(for: $0, named: names.member($0.name), making: $1)
    }
    return (KotlinType(classes.action), methods)
  }

  private mutating func method(
    for action: PluginInterface.Action, named name: String, making made: TypeWriter.CaseClass
  )
    -> String
  {
    let signature = Syntax.list(
      "\(action.reply == nil ? "" : "suspend ")fun \(name)",
      made.properties?.map(\.declaration) ?? ["args: Json = Json.of()"])
    let (type, arguments) = ("\(classes.action).\(made.name)", made.properties?.map(\.name) ?? ["args"])
    let value = arguments.isEmpty ? type : Syntax.list(type, arguments)
    guard let reply = action.reply.map({ types.type(of: $0) }) else {
      return Syntax.comment(action.help) + Syntax.definition(signature, "send(\(value))")
    }
    return Syntax.comment(action.help)
      + Syntax.definition("\(signature): \(reply.spelling)", "\(reply.codec).decode(ask(\(value)))")
  }

  private func open(_ settings: KotlinType?, codecs: [String]) -> String {
    let isRequired = interface.manifest.settings.contains { $0.isRequired || $0.alternative != nil }
    let parameter = settings.map { "settings: \($0.spelling)" + (isRequired ? "" : " = \($0.spelling)()") }
    let parameters = ["connection: Connection", parameter, "snapshot: String? = null", "key: String? = null"]
    let arguments = [
      "connection", Syntax.string(interface.manifest.id),
      settings.map { "\($0.codec).encode(settings)" } ?? "Json.of()", "snapshot", "key",
    ]
    let help = [
      "Starts an instance of its own, from a [snapshot] if there is one. It returns at once.",
      "Its storage follows [key], or else the snapshot's key, or else a new one.",
    ]
    return Syntax.comment(lines: help)
      + factory("open", parameters.compactMap(\.self), passing: arguments + codecs)
  }

  private func attach(codecs: [String]) -> String {
    let parameters = ["connection: Connection", "feature: String = \(Syntax.string(interface.manifest.id))"]
    return Syntax.comment("Follows an instance that the config starts. It returns at once.")
      + factory("attach", parameters, passing: ["connection", "feature"] + codecs)
  }

  private func factory(_ name: String, _ parameters: [String], passing arguments: [String]) -> String {
    Syntax.definition(
      "\(Syntax.list("fun \(name)", parameters)): \(classes.viewModel)",
      Syntax.list("of", [Syntax.list("Instance.\(name)", arguments)]))
  }

  private static func function(_ samples: [Value], _ state: KotlinType) -> String {
    Syntax.comment("States for previews, \(samples.count) at most. They need no connection.")
      + Syntax.definition(
        "fun samples(count: Int = \(samples.count)): List<\(state.spelling)>",
        Syntax.list("listOf", samples.map(Syntax.jsonText))
          + ".take(count).map { \(state.codec).decode(Json.parse(it)) }")
  }
}
