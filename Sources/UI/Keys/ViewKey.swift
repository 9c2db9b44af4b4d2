/// One of a node's `keys`.
package struct ViewKey: Hashable, Sendable {
  package let key: Key
  /// As the node spells it.
  let name: String
  let label: String

  package init?(_ props: Value.Object) {
    (name, label) = (props["key"]?.string ?? props["key"]?.json ?? "", props["label"]?.string ?? "")
    guard let key = try? Key(parsing: name), key != .interrupt else { return nil }
    self.key = key
  }
}

extension [ViewKey] {
  /// The keys that have labels, with those of one label together.
  package var byLabel: [(label: String, keys: [Key])] {
    var seen: Set<String> = [""]
    return map(\.label).filter { seen.insert($0).inserted }.map { label in
      (label, filter { $0.label == label }.map(\.key))
    }
  }
}
