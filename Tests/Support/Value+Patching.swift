import FacetKernel

extension Value {
  /// The result of RFC 6902's `add`, `remove`, `replace` and `move`, which are all that Facet sends.
  package func applying(patch operations: [Value]) throws -> Value {
    try operations.reduce(into: self) { document, operation in
      let path = try Self.steps(of: operation["path"])
      switch operation["op"] {
      case "add": try document.splice(at: path, removing: false, inserting: Self.required(operation["value"]))
      case "remove": try document.splice(at: path, removing: true, inserting: nil)
      case "replace":
        try document.splice(at: path, removing: true, inserting: Self.required(operation["value"]))
      case "move":
        let moved = try document.splice(at: Self.steps(of: operation["from"]), removing: true, inserting: nil)
        try document.splice(at: path, removing: false, inserting: moved)
      default: throw FacetError(.invalid, "unknown operation \(operation)")
      }
    }
  }

  /// Returns what was removed.
  @discardableResult
  private mutating func splice(at path: ArraySlice<String>, removing: Bool, inserting new: Value?) throws
    -> Value?
  {
    guard let step = path.first else {
      defer { self = new ?? .null }
      return self
    }
    if var members = object {
      defer { self = .object(members) }
      guard path.count == 1 else {
        var member = try Self.required(members[step])
        defer { members[step] = member }
        return try member.splice(at: path.dropFirst(), removing: removing, inserting: new)
      }
      defer { members[step] = new }
      return removing ? try Self.required(members[step]) : nil
    }
    var elements = try Self.required(array)
    self = .null
    defer { self = .array(elements) }
    let end = elements.count + (path.count == 1 && !removing ? 1 : 0)
    let index = try Self.required(
      Int(step).flatMap { String($0) == step && (0..<end).contains($0) ? $0 : nil })
    guard path.count == 1 else {
      return try elements[index].splice(at: path.dropFirst(), removing: removing, inserting: new)
    }
    defer { if let new { elements.insert(new, at: index) } }
    return removing ? elements.remove(at: index) : nil
  }

  private static func steps(of pointer: Value?) throws -> ArraySlice<String> {
    try required(pointer?.string).unicodeScalars.split(separator: "/", omittingEmptySubsequences: false)
      .map { String($0).replacingBytes(of: "~1", with: "/").replacingBytes(of: "~0", with: "~") }
      .dropFirst()
  }

  private static func required<Wrapped>(_ wrapped: Wrapped?) throws -> Wrapped {
    guard let wrapped else { throw FacetError(.invalid, "the patch does not fit the document") }
    return wrapped
  }
}
