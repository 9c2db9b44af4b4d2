extension Value {
  /// `true`, or nothing: a prop at its default is left out.
  package static func flag(_ isSet: Bool) -> Value? { isSet ? true : nil }

  /// The text, or nothing if it is empty.
  package static func nonEmpty(_ text: String) -> Value? { text.isEmpty ? nil : .string(text) }

  /// The number, or nothing if it is absent or not finite.
  package static func finite(_ number: Double?) -> Value? {
    number.flatMap { $0.isFinite ? .double($0) : nil }
  }
}

extension Value.Object {
  /// Creates props from those of the given values that are present.
  package init(present members: KeyValuePairs<String, Value?>) {
    self.init()
    reserveCapacity(members.count)
    for case (let name, let value?) in members { self[name] = value }
  }
}
