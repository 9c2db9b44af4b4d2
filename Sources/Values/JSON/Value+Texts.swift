extension Value {
  /// The value with each string in it changed, at any depth. Names stay.
  package func mapTexts(_ transform: (String) -> String) -> Value {
    switch self {
    case .string(let text): .string(transform(text))
    case .array(let elements): .array(elements.map { $0.mapTexts(transform) })
    case .object(let members): .object(Object(members.map { ($0.key, $0.value.mapTexts(transform)) }))
    default: self
    }
  }
}
