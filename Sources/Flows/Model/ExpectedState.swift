import FacetConfig

/// The fields that a `state` step expects. As in a config, the type that a field really has decides how its
/// scalar is read: `1.10` stays as typed for a string, and `"5"` and `no` are taken for a number and a bool.
package struct ExpectedState: Sendable {
  let bySchema: Value
  private let asTyped: Value

  init?(_ field: Field) {
    guard let bySchema = field.value(), let asTyped = field.value(asTyped: true) else { return nil }
    self.bySchema = bySchema
    self.asTyped = asTyped
  }

  var checksNothing: Bool { bySchema == [:] || bySchema.isNull }

  func fields(toCompareWith actual: Value) -> Value { Self.read(bySchema, asTyped, like: actual) }

  private static func read(_ value: Value, _ typed: Value, like actual: Value?) -> Value {
    switch (value, typed, actual) {
    case (.object(let members), _, _):
      .object(
        Value.Object(members.map { ($0.key, read($0.value, typed[$0.key] ?? .null, like: actual?[$0.key])) }))
    case (.array(let elements), .array(let texts), .array(let actuals)) where elements.count == actuals.count:
      .array(elements.indices.map { read(elements[$0], texts[$0], like: actuals[$0]) })
    case (_, .string, .string):
      typed
    case (_, .string(let text), .bool):
      Bool(word: text).map(Value.bool) ?? value
    case (.string(let text), _, .int), (.string(let text), _, .uint), (.string(let text), _, .double):
      (try? Value(json: text)) ?? value
    default:
      value
    }
  }
}
