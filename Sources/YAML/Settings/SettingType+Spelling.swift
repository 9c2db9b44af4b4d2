import FacetValues

extension Setting {
  /// Whether its value can be `null`.
  package var isOptional: Bool { defaultValue == nil && !isRequired }
}

extension SettingType {
  /// A resolved value as a config would have it: each duration with its unit.
  package func written(_ value: Value) -> Value {
    mapLeaves(of: value) { type, leaf in
      guard type == .duration, let duration = leaf.double.flatMap(Duration.init(seconds:)) else {
        return leaf
      }
      return .string(duration.spelled)
    }
  }

  /// A resolved value as a message shows it.
  package func spelling(of value: Value) -> String {
    let written = written(value)
    return written.string.flatMap { $0.isEmpty ? nil : $0.printable } ?? written.json
  }

  /// Replaces each part of a value that is not a list, a map or an object.
  func mapLeaves(of value: Value, _ transform: (SettingType, Value) -> Value) -> Value {
    switch (self, value) {
    case (.list(let type), .array(let elements)):
      .array(elements.map { type.mapLeaves(of: $0, transform) })
    case (.map(let type), .object(let members)):
      .object(Value.Object(members.map { ($0.key, type.mapLeaves(of: $0.value, transform)) }))
    case (.object(let fields), .object(let members)):
      .object(
        Value.Object(
          members.map { key, value in
            (key, fields.first { $0.name == key }?.type.mapLeaves(of: value, transform) ?? value)
          }))
    default: transform(self, value)
    }
  }
}
