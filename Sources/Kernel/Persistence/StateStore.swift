/// A feature's state as it is kept between runs.
package struct Snapshot: Codable, Hashable, Sendable {
  /// The plugin that wrote it: an instance id can be given to another plugin later.
  package var plugin: String
  /// One more than the number of migrations that its model had.
  package var version: Int
  package var state: Value

  package init(plugin: String, version: Int, state: Value) {
    self.plugin = plugin
    self.version = version
    self.state = state
  }
}

/// Where snapshots are kept, by feature instance id. Any thread may call it.
package protocol StateStore: Sendable {
  /// The feature's snapshot. Throws `invalid` if there is one that cannot be read.
  func load(feature: String) throws(FacetError) -> Snapshot?

  /// Writes all of the snapshots or none, and returns once they are durable.
  func save(_ snapshots: [String: Snapshot]) throws(FacetError)

  /// Moves the feature's snapshot to where no save overwrites it, and returns words that say where.
  func setAside(feature: String, reason: String) throws(FacetError) -> String

  /// Names who hears of a mishap that the store has made good, such as the deletion of its file.
  func sendWarnings(to warn: @escaping @Sendable (String) -> Void)
}

extension StateStore {
  package func sendWarnings(to warn: @escaping @Sendable (String) -> Void) {}
}

/// Snapshots that last as long as this object does.
package final class MemoryStateStore: StateStore {
  private let snapshots: Locked<[String: Snapshot]>

  package init(_ snapshots: [String: Snapshot] = [:]) { self.snapshots = Locked(snapshots) }

  package func load(feature: String) -> Snapshot? { snapshots.withLock { $0[feature] } }

  package func save(_ changed: [String: Snapshot]) {
    snapshots.withLock { $0.merge(changed) { $1 } }
  }

  package func setAside(feature: String, reason: String) -> String {
    snapshots.withLock { $0[feature] = nil }
    return "for this run"
  }
}
