/// How Kotlin spells a type, and an expression for its `Codec`.
struct KotlinType: Equatable {
  static let json = KotlinType("Json", codec: "Codecs.json")

  private let name: String
  private let plainCodec: String
  var isNullable = false

  /// A generated type is its own codec, through its companion.
  init(_ name: String, codec: String? = nil) {
    self.name = name
    plainCodec = codec ?? name
  }

  var spelling: String { isNullable ? name + "?" : name }
  var codec: String { isNullable ? "Codecs.nullable(\(plainCodec))" : plainCodec }

  /// An expression for `Json.of`, which leaves out a member that is null.
  func member(encoding expression: String) -> String {
    isNullable ? "\(expression)?.let { \(plainCodec).encode(it) }" : "\(plainCodec).encode(\(expression))"
  }
}

/// A field of a class, or a parameter of a method.
struct Property {
  /// Its name in JSON.
  let key: String
  let name: String
  let type: KotlinType

  var declaration: String { "\(name): \(type.spelling)\(type.isNullable ? " = null" : "")" }
}

extension [Property] {
  /// An expression for the JSON object of these, each read as `owner` plus its name.
  func encoding(owner: String = "") -> String {
    Syntax.list("Json.of", map { "\(Syntax.string($0.key)) to \($0.type.member(encoding: owner + $0.name))" })
  }

  /// An expression that makes a `type` of these, from the JSON object `source`.
  func decoding(_ type: String, from source: String) -> String {
    isEmpty
      ? type
      : Syntax.list(type, map { "\($0.name) = \($0.type.codec).decode(\(source)[\(Syntax.string($0.key))])" })
  }

  func classDeclaration(_ name: String) -> String {
    isEmpty ? "data object \(name)" : Syntax.list("data class \(name)", map { "val \($0.declaration)" })
  }
}
