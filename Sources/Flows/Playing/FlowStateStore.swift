import FacetKernel

/// Keeps a flow's saved state in memory. What the flow gives a feature with documents is for the first that it opens.
final class FlowStateStore: StateStore {
  private let store = MemoryStateStore()
  /// Those that no feature has asked for yet, by a saved name that has no document.
  private let given: Locked<[String: Snapshot]>

  init(_ given: [String: Snapshot]) { self.given = Locked(given) }

  func load(feature name: String) -> Snapshot? {
    if let snapshot = given.withLock({ $0.removeValue(forKey: name.withoutDocument) }) {
      store.save([name: snapshot])
    }
    return store.load(feature: name)
  }

  func save(_ changed: [String: Snapshot]) { store.save(changed) }
  func setAside(feature: String, reason: String) -> String {
    store.setAside(feature: feature, reason: reason)
  }
}

extension String {
  /// The name under which a feature's state is saved, less the line that says for which document.
  var withoutDocument: String { String(prefix { $0 != "\n" }) }
}
