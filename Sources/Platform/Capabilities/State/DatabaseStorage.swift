import FacetKernel

/// Storage in the state database.
struct DatabaseStorage: KeyValueStore {
  let database: StateDatabase
  let worker: BlockingQueue

  func value(feature: String, key: String) async throws -> Value? {
    try await read { try $0.run("SELECT json FROM storage WHERE feature = ? AND key = ?", feature, key) }
      .first.map { try Value(json: $0) }
  }

  func keys(feature: String) async throws -> [String] {
    try await read { try $0.run("SELECT key FROM storage WHERE feature = ?", feature) }
  }

  func setValue(_ value: Value?, feature: String, key: String) async throws {
    try await worker.runToEnd {
      try value?.checkIsSavable()
      let json = value?.json
      try database.file.withLock { file in
        try file.write { database throws(SQLiteConnection.Failure) in
          if let json {
            try database.run("REPLACE INTO storage VALUES (?, ?, ?)", feature, key, json)
          } else {
            try database.run("DELETE FROM storage WHERE feature = ? AND key = ?", feature, key)
          }
        }
      }
    }
  }

  private func read(_ query: @escaping @Sendable (SQLiteConnection) throws -> [[String]]) async throws
    -> [String]
  {
    try await worker.runToEnd {
      try database.file.withLock { file in
        let rows = try file.read(query)
        guard let displacement = file.displacement.take() else { return Array(rows.joined()) }
        throw FacetError(.invalid, "\(displacement.reason), and was set aside \(displacement.destination)")
      }
    }
  }
}
