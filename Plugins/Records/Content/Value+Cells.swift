extension ValuePath {
  /// All that it leads to. If that is nothing, the error says what is there, with no secret.
  public func values(in roots: [Value], secrets: SecretMask) throws(FacetError) -> [Value] {
    try values(in: roots) { value in
      switch value {
      case .object(let members) where !members.isEmpty: "has \(members.keys.abridgedList)"
      case .array(let all): "is a list of \(all.count)"
      default: "is \(secrets.excerpt(of: value.json.utf8))"
      }
    }
  }
}

extension [String] {
  /// The first dozen names, for a message.
  var abridgedList: String { prefix(12).joined(separator: ", ") + (count > 12 ? ", …" : "") }
}

extension Value {
  /// How it reads in a cell: a string as it is, `null` as nothing, a list with commas, and the rest as JSON.
  public var cellText: String {
    switch self {
    case .string(let text): text
    case .null: ""
    case .double(let number): NumberStyle.exact(number)
    case .array(let all): all.map { $0.array == nil ? $0.cellText : $0.json }.joined(separator: ", ")
    default: json
    }
  }
}
