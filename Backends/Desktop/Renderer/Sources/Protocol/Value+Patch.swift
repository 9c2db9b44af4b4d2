extension Value {
  /// Applies the operations of RFC 6902 that Facet sends. What they leave alone keeps its storage, and so compares at once.
  mutating func apply(_ patch: [Value]) {
    for operation in patch {
      let (kind, path) = (operation.text("op"), Self.steps(operation.text("path")))
      let value =
        kind == "move"
        ? splice(nil, at: Self.steps(operation.text("from")), removes: true) : operation["value"]
      splice(value, at: path, removes: kind == "remove" || kind == "replace")
    }
  }

  private static func steps(_ pointer: String) -> ArraySlice<String> {
    pointer.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self).replacing("~1", with: "/").replacing("~0", with: "~")
    }.dropFirst()
  }

  /// Takes out what is at a path, puts a value there, or both. Returns what it took out.
  @discardableResult
  private mutating func splice(_ value: Value?, at path: ArraySlice<String>, removes: Bool) -> Value? {
    guard let step = path.first else {
      defer { self = value ?? .null }
      return self
    }
    let old = self
    self = .null
    switch consume old {
    case .object(var members):
      defer { self = .object(members) }
      if path.count > 1 { return members[step]?.splice(value, at: path.dropFirst(), removes: removes) }
      defer { members[step] = value }
      return members[step]
    case .array(var items):
      defer { self = .array(items) }
      let index = Int(step) ?? items.count
      guard (0..<items.count + (removes || path.count > 1 ? 0 : 1)).contains(index) else { break }
      if path.count > 1 { return items[index].splice(value, at: path.dropFirst(), removes: removes) }
      let removed = removes ? items.remove(at: index) : nil
      if let value { items.insert(value, at: index) }
      return removed
    default: break
    }
    fail("a change from Facet does not fit what it sent before")
  }
}
