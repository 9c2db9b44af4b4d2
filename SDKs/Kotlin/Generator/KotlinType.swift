/// How Kotlin spells a type, and an expression for its `Codec`.
struct KotlinType: Equatable {
  static let json = KotlinType("Json", codec: "Codecs.json")

  private let name: String
  fileprivate let plainCodec: String
  var isNullable = false

  /// A generated type is its own codec, through its companion.
  init(_ name: String, codec: String? = nil) {
    self.name = name
    plainCodec = codec ?? name
  }

  var spelling: String { isNullable ? name + "?" : name }
  var codec: String { isNullable ? "Codecs.nullable(\(plainCodec))" : plainCodec }
  var list: KotlinType { KotlinType("List<\(spelling)>", codec: "Codecs.list(\(codec))") }
  var map: KotlinType { KotlinType("Map<String, \(spelling)>", codec: "Codecs.map(\(codec))") }
}

/// A field of a class, or a parameter of a method.
struct Property {
  /// Its name in JSON.
  let key: String
  let name: String
  let type: KotlinType
  /// A setting's default. Such a value is not sent, so that Facet resolves it as it would for a config.
  var fallback: String?

  var declaration: String {
    "\(name): \(type.spelling)" + ((fallback ?? (type.isNullable ? "null" : nil)).map { " = \($0)" } ?? "")
  }

  /// An expression for `Json.of`, which leaves out a member that is null.
  fileprivate func encoding(_ value: String) -> String {
    let given = fallback.map { "\(value).takeIf { it != \($0) }" } ?? (type.isNullable ? value : nil)
    return given.map { "\($0)?.let { \(type.plainCodec).encode(it) }" } ?? "\(type.codec).encode(\(value))"
  }

  fileprivate func decoding(_ json: String) -> String {
    fallback.map { "Codecs.nullable(\(type.codec)).decode(\(json)) ?: \($0)" }
      ?? "\(type.codec).decode(\(json))"
  }
}

extension [Property] {
  /// An expression for the JSON object of these, each read from `value`.
  var encoding: String {
    Syntax.list("Json.of", map { "\(Syntax.string($0.key)) to \($0.encoding("value." + $0.name))" })
  }

  /// An expression that makes a `type` of these, from the JSON object `source`.
  func decoding(_ type: String, from source: String) -> String {
    isEmpty
      ? type
      : Syntax.list(type, map { "\($0.name) = " + $0.decoding("\(source)[\(Syntax.string($0.key))]") })
  }

  func classDeclaration(_ name: String) -> String {
    isEmpty ? "data object \(name)" : Syntax.list("data class \(name)", map { "val \($0.declaration)" })
  }
}
