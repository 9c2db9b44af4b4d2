extension Value {
  /// A place where a value is not as expected.
  struct Difference {
    let path: String
    let expected: Value
    /// `nil` if there is no such field.
    let actual: Value?
    /// For a missing field, the one that may have been meant.
    var advice = ""
  }

  /// Where this falls short of `expected`. An object may have more fields, but a list no more elements.
  /// `null` also matches a field that is absent, as an optional one is, unless its name looks like a slip.
  ///
  /// With `globbing`, a `*` in an expected string stands for any text, and a number for its digits.
  func differences(from expected: Value, at path: String = "", globbing: Bool = false) -> [Difference] {
    switch (expected, self) {
    case (.object(let wanted), .object(let members)):
      return wanted.flatMap { key, value in
        let path = path.isEmpty ? key : "\(path).\(key)"
        if let member = members[key] { return member.differences(from: value, at: path, globbing: globbing) }
        if value.isNull, key.nearestMatch(in: members.keys) == nil { return [] }
        return [
          Difference(path: path, expected: value, actual: nil, advice: key.suggestion(from: members.keys))
        ]
      }
    case (.array(let wanted), .array(let elements)) where wanted.count == elements.count:
      return elements.indices.flatMap {
        elements[$0].differences(from: wanted[$0], at: "\(path)[\($0)]", globbing: globbing)
      }
    case (_, .string(let text)) where globbing && text.matches(glob: expected.string ?? expected.json):
      return []
    case (.string("*"), _) where globbing:
      return []
    default:
      return self == expected ? [] : [Difference(path: path, expected: expected, actual: self)]
    }
  }
}

extension String {
  /// Whether all of the text fits a pattern in which `*` is any text, and every other character is itself.
  func matches(glob: String) -> Bool {
    let parts = glob.utf8.split(separator: UInt8(ascii: "*"), omittingEmptySubsequences: false)
    guard parts.count > 1, let first = parts.first, let last = parts.last else {
      return hasSameBytes(as: glob)
    }
    var rest = Array(utf8)[...]
    guard rest.starts(with: first) else { return false }
    rest = rest.dropFirst(first.count)
    for part in parts.dropFirst().dropLast() where !part.isEmpty {
      guard let found = rest.firstRange(of: part) else { return false }
      rest = rest[found.upperBound...]
    }
    return rest.suffix(last.count).elementsEqual(last)
  }
}
