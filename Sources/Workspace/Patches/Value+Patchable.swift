import FacetKernel

extension Value: Patchable {
  /// A row with an `id` is known by it, and anything else by its content.
  package var identity: Value { self["id"] ?? self }

  package var value: Value { self }

  package func addChanges(since old: Value, to patch: inout Patch) {
    switch (old, self) {
    case (.object(let old), .object(let new)): patch.compare(old, new)
    case (.array(let old), .array(let new)): if old != new { patch.compare(old, new) }
    default: if old != self { patch.replace(with: self) }
    }
  }

  /// Roughly the length of its JSON. Counting stops once it is past `limit`.
  func size(upTo limit: Int) -> Int {
    var size = 2
    switch self {
    case .string(let text): size += text.utf8.count
    case .array(let elements):
      for element in elements {
        guard size <= limit else { break }
        size += 1 + element.size(upTo: limit - size)
      }
    case .object(let members):
      for (name, value) in members {
        guard size <= limit else { break }
        size += 4 + name.utf8.count + value.size(upTo: limit - size)
      }
    default: size += 2
    }
    return size
  }
}
