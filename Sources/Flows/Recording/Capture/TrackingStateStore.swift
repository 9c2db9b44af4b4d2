import FacetWorkspace

/// A state store that says what features start from.
struct TrackingStateStore: StateStore {
  let store: any StateStore
  let onLoad: @Sendable (_ feature: String, Snapshot?) -> Void

  func load(feature: String) throws(FacetError) -> Snapshot? {
    let snapshot = try store.load(feature: feature)
    onLoad(feature, snapshot)
    return snapshot
  }

  func save(_ snapshots: [String: Snapshot]) throws(FacetError) { try store.save(snapshots) }

  func sendWarnings(to warn: @escaping @Sendable (String) -> Void) { store.sendWarnings(to: warn) }

  func setAside(feature: String, reason: String) throws(FacetError) -> String {
    try store.setAside(feature: feature, reason: reason)
  }
}
