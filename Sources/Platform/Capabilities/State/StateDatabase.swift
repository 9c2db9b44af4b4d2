import FacetKernel

/// Saved state and storage, in one SQLite file. Creating one touches nothing. Any thread may use it.
package final class StateDatabase: Sendable {
  package enum Access: Sendable {
    /// The only writer, from ``StateDatabase/claim()`` or its first use until it is released.
    case write
    /// Beside any writer. It sees the file as it was at its first use, and its own writes stay in memory.
    case read
  }

  let file: Locked<StateFile>
  private let warning: String?

  /// `warning` is for the user of the workspace that gets it.
  package init(directory: String, access: Access = .write, warning: String? = nil) {
    self.warning = warning
    file = Locked(StateFile(directory: directory, access: access))
  }

  /// Becomes the writer now rather than on first use. The error names the process that is.
  package func claim() throws(FacetError) {
    try file.withLock { file throws(FacetError) in try file.claim() }
  }
}

extension StateDatabase: StateStore {
  package func sendWarnings(to warn: @escaping @Sendable (String) -> Void) {
    file.withLock { $0.warn = warn }
    warning.map(warn)
  }

  package func load(feature: String) throws(FacetError) -> Snapshot? {
    let row = try file.withLock { file throws(FacetError) in
      let rows = try file.read {
        try $0.run("SELECT plugin, version, json FROM state WHERE feature = ?", feature)
      }
      if let displacement = file.displacement { throw FacetError(.invalid, displacement.reason) }
      return rows.first
    }
    guard let row else { return nil }
    guard let version = Int(row[1]) else { throw FacetError(.invalid, "its version is \(row[1].quoted)") }
    do {
      return Snapshot(plugin: row[0], version: version, state: try Value(json: row[2]))
    } catch {
      throw FacetError(.invalid, error.message)
    }
  }

  package func save(_ snapshots: [String: Snapshot]) throws(FacetError) {
    guard !snapshots.isEmpty else { return }
    let rows = snapshots.map {
      (feature: $0, plugin: $1.plugin, version: "\($1.version)", json: $1.state.json)
    }
    try file.withLock { file throws(FacetError) in
      try file.write { database throws(SQLiteConnection.Failure) in
        for row in rows {
          try database.run(
            "REPLACE INTO state VALUES (?, ?, ?, ?)", row.feature, row.plugin, row.version, row.json)
        }
      }
    }
  }

  package func setAside(feature: String, reason: String) throws(FacetError) -> String {
    try file.withLock { file throws(FacetError) in
      if let displacement = file.displacement.take() { return displacement.destination }
      try file.write { database throws(SQLiteConnection.Failure) in
        try database.run(
          "INSERT INTO set_aside SELECT *, ?, datetime('now') FROM state WHERE feature = ?", reason, feature)
        try database.run("DELETE FROM state WHERE feature = ?", feature)
      }
      return file.access == .read ? "for this run" : "in the table set_aside of '\(file.path.printable)'"
    }
  }
}
