import FacetKernel

/// Turns the schemas of one plugin into Kotlin types, and declares the classes that they need.
struct TypeWriter {
  /// A case of a sealed interface.
  struct Case {
    let key: String
    /// With none, it holds any JSON, as do the arguments that a process plugin does not declare.
    let fields: [Schema.Field]?
    var help = ""
  }

  /// The class that was declared for a case.
  typealias CaseClass = (name: String, properties: [Property]?)

  /// What generated code says without qualification, and so no generated class may be called.
  static let namesInUse = [
    "Boolean", "Bytes", "Codec", "Codecs", "Companion", "Connection", "Double", "Duration", "FakeViewModel",
    "FeatureViewModel", "Instance", "Instant", "Int", "Json", "List", "Long", "Map", "Nothing", "String",
    "ULong",
  ]

  var declarations: [String] = []
  /// The top-level names of the whole package.
  var names: Names
  private let prefix: String
  /// By Swift name and members, as types of different modules can have the same name.
  private var declared: [[[String]]: KotlinType] = [:]
  private var enclosing: [Schema.TypeName: KotlinType] = [:]

  init(prefix: String, names: Names) {
    self.prefix = prefix
    self.names = names
  }

  /// The type for a schema. If that needs a class, `name` is what to call it.
  mutating func type(of schema: Schema, name: String? = nil) -> KotlinType {
    switch schema {
    case .any: return .json
    case .bool: return KotlinType("Boolean", codec: "Codecs.boolean")
    case .number: return KotlinType("Double", codec: "Codecs.double")
    case .string, .uuid, .url: return KotlinType("String", codec: "Codecs.string")
    case .integer(64, isSigned: false): return KotlinType("ULong", codec: "Codecs.ulong")
    case .integer(let bits, let isSigned):
      let fitsInt = bits < 32 || bits == 32 && isSigned
      return fitsInt ? KotlinType("Int", codec: "Codecs.int") : KotlinType("Long", codec: "Codecs.long")
    case .date: return KotlinType("Instant", codec: "Codecs.instant")
    case .duration: return KotlinType("Duration", codec: "Codecs.duration")
    case .data: return KotlinType("Bytes", codec: "Codecs.bytes")
    case .optional(let wrapped):
      var type = type(of: wrapped)
      type.isNullable = true
      return type
    case .array(let element): return type(of: element).list
    case .map(let element): return type(of: element).map
    case .reference(let swiftName): return enclosing[swiftName] ?? .json
    case .object(let swiftName, let fields):
      return declare(swiftName, fields.map(\.name), as: name) { Self.dataClass($1, $0.properties(fields)) }
    case .choice(let swiftName, let values):
      return declare(swiftName, values.map(\.json), as: name) { Self.enumClass($1, values).declaration }
    case .union(let swiftName, let cases):
      guard !cases.isEmpty else { return .json }
      return declare(swiftName, cases.map(\.name), as: name) {
        $0.sealedInterface($1, cases.map { Case(key: $0.name, fields: $0.fields) }).declaration
      }
    }
  }

  /// Declares the sealed interface of a plugin's own actions, and returns the class of each.
  mutating func declareActions(_ cases: [Case], of swiftName: Schema.TypeName, as name: String) -> [CaseClass]
  {
    var classes: [CaseClass] = []
    _ = declare(swiftName, [name] + cases.map(\.key), as: name) { writer, name in
      let interface = writer.sealedInterface(name, cases)
      classes = interface.classes
      return interface.declaration
    }
    return classes
  }

  private mutating func properties(_ fields: [Schema.Field]) -> [Property] {
    var members = Names()
    return zip(fields, Self.labels(of: fields)).map {
      Property(key: $0.name, name: members.member($1), type: type(of: $0.schema))
    }
  }

  /// Swift leaves some of a case's values unlabelled, as in `changed(String)` and `row(Int, Row.Action)`.
  private static func labels(of fields: [Schema.Field]) -> [String] {
    var holdsAction = false
    if case .union(let name, _) = fields.last?.schema { holdsAction = name.flattened.hasSuffix("Action") }
    return switch fields.map(\.name) {
    case ["_0"]: [holdsAction ? "action" : "value"]
    case ["_0", "_1"] where holdsAction: ["id", "action"]
    case let names: names
    }
  }

  private mutating func declare(
    _ swiftName: Schema.TypeName, _ members: [String], as given: String?,
    write: (inout Self, String) -> String
  ) -> KotlinType {
    if let type = declared[[swiftName, members]] { return type }
    let parts = swiftName.flattened
    let name = given ?? names.type(parts.hasPrefix(prefix) ? parts : prefix + parts)
    let type = KotlinType(name)
    declared[[swiftName, members]] = type
    let outer = enclosing.updateValue(type, forKey: swiftName)
    defer { enclosing[swiftName] = outer }
    // A class goes before those that it holds.
    let position = declarations.count
    let declaration = write(&self, name)
    declarations.insert(declaration, at: position)
    return type
  }

  static func dataClass(_ name: String, _ properties: [Property]) -> String {
    let head = properties.classDeclaration(name)
    let decode = properties.decoding(name, from: "json")
    return properties.isEmpty
      ? Syntax.block(
        "\(head) : Codec<\(name)>", methods(of: name, encode: properties.encoding, decode: decode))
      : Syntax.block(
        head, [companion(of: name, methods(of: name, encode: properties.encoding, decode: once(decode)))])
  }

  static func enumClass(_ name: String, _ values: [Value]) -> (declaration: String, constants: [String]) {
    var names = Names()
    let constants = values.map { names.constant($0.string ?? $0.json.replacing("-", with: "minus ")) }
    let entries = zip(constants, values).map { "\($0)(\(Syntax.json($1)))" }
    let decode = "entries.find { it.json == json } ?: Codecs.mismatch(\(Syntax.string(name)), json)"
    let members = [
      entries.joined(separator: ",\n") + ";",
      companion(of: name, methods(of: name, encode: "value.json", decode: decode)),
    ]
    return (Syntax.block("enum class \(name)(private val json: Json)", members), constants)
  }

  private mutating func sealedInterface(_ name: String, _ cases: [Case]) -> (
    declaration: String, classes: [CaseClass]
  ) {
    let payloads = cases.map { $0.fields.map { properties($0) } }
    // A nested class would hide a top-level one of the same name.
    var classNames = names.nested(suffix: "Case")
    let classes: [CaseClass] = zip(cases, payloads).map { (classNames.type($0.key), $1) }
    var (members, encoders, decoders): ([String], [String], [String]) = ([], [], [])
    for (member, (className, payload)) in zip(cases, classes) {
      let key = Syntax.string(member.key)
      let head = payload?.classDeclaration(className) ?? "data class \(className)(val args: Json = Json.of())"
      members.append("\(Syntax.comment(member.help))\(head) : \(name)")
      encoders.append("is \(className) -> Json.of(\(key) to \(payload?.encoding ?? "value.args"))")
      decoders.append(
        "\(key) -> \(payload?.decoding(className, from: "json[\(key)]") ?? "\(className)(json[\(key)])")")
    }
    decoders.append("else -> Codecs.mismatch(\(Syntax.string(name)), json)")
    let methods = Self.methods(
      of: name, encode: Syntax.block("when (value)", encoders, separator: "\n"),
      decode: Self.once(Syntax.block("when (Codecs.caseOf(json))", decoders, separator: "\n")))
    return (Syntax.block("sealed interface \(name)", members + [Self.companion(of: name, methods)]), classes)
  }

  private static func once(_ decode: String) -> String { Syntax.block("Codecs.once(this, json)", [decode]) }

  private static func methods(of name: String, encode: String, decode: String) -> [String] {
    [
      Syntax.definition("override fun encode(value: \(name)): Json", encode),
      Syntax.definition("override fun decode(json: Json): \(name)", decode),
    ]
  }

  private static func companion(of name: String, _ methods: [String]) -> String {
    Syntax.block("companion object : Codec<\(name)>", methods)
  }
}
