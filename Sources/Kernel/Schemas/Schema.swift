/// The form of a Codable type's `Value`.
package indirect enum Schema: Hashable, Sendable {
  /// A Swift type's name with the types around it, but without its module: `["Todo", "Item"]`.
  package typealias TypeName = [String]

  package struct Field: Hashable, Sendable {
    package let name: String
    package let schema: Schema

    package init(name: String, schema: Schema) {
      self.name = name
      self.schema = schema
    }
  }

  /// A case of an enum, which travels as `{name: {field: value}}`. Unlabelled fields are `_0`, `_1` and so on.
  package struct Case: Hashable, Sendable {
    package let name: String
    package let fields: [Field]
    /// Present if the enum is a ``ViewAction``.
    package let isEffectOnly: Bool?

    package init(name: String, fields: [Field], isEffectOnly: Bool? = nil) {
      self.name = name
      self.fields = fields
      self.isEffectOnly = isEffectOnly
    }
  }

  /// A `Value`, or a type whose own decoding hides its form.
  case any
  case bool, number, string
  case integer(bits: Int, isSigned: Bool)
  /// Numbers of seconds.
  case date, duration
  /// Strings; `data` is Base64.
  case uuid, url, data
  case optional(Schema)
  case array(Schema)
  case map(Schema)
  case object(TypeName, [Field])
  /// An enum with raw values.
  case choice(TypeName, [Value])
  /// An enum without raw values.
  case union(TypeName, [Case])
  /// An object or a union, from inside itself.
  case reference(TypeName)

  /// Derives a type's schema by watching it decode.
  package init(of type: any Decodable.Type) { self = Prober().schema(of: type) }

  /// The emptiest value of a type, if it accepts one.
  package static func blank<Blank: Decodable>(_ type: Blank.Type) -> Blank? { try? Prober().blank(type) }
}

extension [Schema.Case] {
  /// The fields of the case with a name, such as an action's arguments.
  package func fields(of name: String) -> [Schema.Field]? { first { $0.name == name }?.fields }
}
