import FacetKernel

/// Turns the schemas of one plugin into Kotlin types, and declares the classes that they need.
struct TypeWriter {
  /// What generated code says without qualification, and so no generated class may be called.
  static let namesInUse = [
    "Boolean", "Bytes", "Codec", "Codecs", "Companion", "Connection", "Double", "FeatureViewModel",
    "Instance", "Int", "Json", "List", "Long", "Map", "String", "ULong",
  ]

  private(set) var declarations: [String] = []
  /// The top-level names of the whole package.
  private(set) var names: Names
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
    case .date: return KotlinType("java.time.Instant", codec: "Codecs.instant")
    case .duration: return KotlinType("kotlin.time.Duration", codec: "Codecs.duration")
    case .data: return KotlinType("Bytes", codec: "Codecs.bytes")
    case .optional(let wrapped):
      var type = type(of: wrapped)
      type.isNullable = true
      return type
    case .array(let element):
      let element = type(of: element)
      return KotlinType("List<\(element.spelling)>", codec: "Codecs.list(\(element.codec))")
    case .map(let element):
      let element = type(of: element)
      return KotlinType("Map<String, \(element.spelling)>", codec: "Codecs.map(\(element.codec))")
    case .reference(let swiftName): return enclosing[swiftName] ?? .json
    case .object(let swiftName, let fields):
      return declare(swiftName, fields.map(\.name), as: name) { $0.dataClass($1, fields) }
    case .choice(let swiftName, let values):
      return declare(swiftName, values.map(\.json), as: name) { Self.enumClass($1, values) }
    case .union(let swiftName, let cases):
      guard !cases.isEmpty else { return .json }
      return declare(swiftName, cases.map(\.name), as: name) { $0.sealedInterface($1, cases) }
    }
  }

  mutating func properties(_ fields: [Schema.Field]) -> [Property] {
    var members = Names()
    return fields.map { Property(key: $0.name, name: members.member($0.name), type: type(of: $0.schema)) }
  }

  private mutating func declare(
    _ swiftName: Schema.TypeName, _ members: [String], as given: String?,
    write: (inout Self, String) -> String
  ) -> KotlinType {
    if let type = declared[[swiftName, members]] { return type }
    let parts = swiftName.map(Names.capitalized).joined()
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

  private mutating func dataClass(_ name: String, _ fields: [Schema.Field]) -> String {
    let properties = properties(fields)
    let methods = Self.methods(
      of: name, encode: properties.encoding(owner: "value."), decode: properties.decoding(name, from: "json"))
    let head = properties.classDeclaration(name)
    return properties.isEmpty
      ? Syntax.block("\(head) : Codec<\(name)>", methods)
      : Syntax.block(head, [Self.companion(of: name, methods)])
  }

  private static func enumClass(_ name: String, _ values: [Value]) -> String {
    var constants = Names()
    let entries = values.map { value in
      let json =
        value.string.map { "Json.Text(\(Syntax.string($0)))" } ?? "Json.parse(\(Syntax.string(value.json)))"
      return "\(constants.constant(value.string ?? value.json.replacing("-", with: "minus ")))(\(json))"
    }
    let decode = "entries.find { it.json == json } ?: Codecs.mismatch(\(Syntax.string(name)), json)"
    return Syntax.block(
      "enum class \(name)(private val json: Json)",
      [
        entries.joined(separator: ",\n") + ";",
        companion(of: name, methods(of: name, encode: "value.json", decode: decode)),
      ])
  }

  private mutating func sealedInterface(_ name: String, _ cases: [Schema.Case]) -> String {
    let payloads = cases.map { properties($0.fields) }
    // A nested class would hide a top-level one of the same name.
    var classNames = names.nested(suffix: "Case")
    var (classes, encoders, decoders): ([String], [String], [String]) = ([], [], [])
    for (member, payload) in zip(cases, payloads) {
      let (className, key) = (classNames.type(member.name), Syntax.string(member.name))
      classes.append("\(payload.classDeclaration(className)) : \(name)")
      encoders.append("is \(className) -> Json.of(\(key) to \(payload.encoding(owner: "value.")))")
      decoders.append("\(key) -> \(payload.decoding(className, from: "json[\(key)]"))")
    }
    decoders.append("else -> Codecs.mismatch(\(Syntax.string(name)), json)")
    let methods = Self.methods(
      of: name, encode: Syntax.block("when (value)", encoders, separator: "\n"),
      decode: Syntax.block("when (Codecs.caseOf(json))", decoders, separator: "\n"))
    return Syntax.block("sealed interface \(name)", classes + [Self.companion(of: name, methods)])
  }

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
