import FacetKernel

extension YAMLDocument {
  /// The keys of a config that belong to its user rather than to what it runs.
  private static let preferences = ["theme", "themes", "keys", "mouse", "focus_cursor"]

  /// Takes those keys from another config, in place of its own.
  package mutating func adoptPreferences(of other: YAMLDocument) {
    guard case .mapping(var entries) = root.content, case .mapping(let others) = other.root.content else {
      return
    }
    for entry in others where Self.preferences.index(ofName: entry.key) != nil {
      entries.removeAll { [entry.key].index(ofName: $0.key) != nil }
      entries.append(entry)
    }
    root.content = .mapping(entries)
  }
}
