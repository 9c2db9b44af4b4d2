/// One change to the form of saved state. Adding a field needs none; renaming or retyping one does.
///
///     var migrations: [Migration] {
///       [Migration { fields in fields["count"] = fields["total"] }]
///     }
public struct Migration: Sendable {
  fileprivate let migrate: @Sendable (inout Value.Object) throws -> Void

  /// Creates a step that edits the saved fields. If it throws, the saved state is set aside unchanged.
  public init(_ migrate: @escaping @Sendable (_ fields: inout Value.Object) throws -> Void) {
    self.migrate = migrate
  }
}

extension Model {
  /// The state as it is saved: without its transient fields.
  package func snapshot(of state: State, plugin: String) throws(FacetError) -> Snapshot {
    snapshot(holding: try Value(encoding: state, omittingUnsaved: true), plugin: plugin)
  }

  package func snapshot(holding state: Value, plugin: String) -> Snapshot {
    Snapshot(plugin: plugin, version: migrations.count + 1, state: state)
  }

  /// Migrates a snapshot, and takes the fields that it lacks from the initial state.
  package func restore(_ snapshot: Snapshot) throws(FacetError) -> State {
    let current = migrations.count + 1
    guard (1...current).contains(snapshot.version) else {
      throw FacetError(.invalid, "it has version \(snapshot.version), and this build reads up to \(current)")
    }
    var saved = snapshot.state
    for (version, migration) in zip(1..., migrations).dropFirst(snapshot.version - 1) {
      do {
        guard var fields = saved.object else { throw FacetError(.invalid, "the state has no fields") }
        try migration.migrate(&fields)
        saved = .object(fields)
      } catch {
        throw FacetError(.invalid, "the migration from version \(version) failed: \(FacetError(error))")
      }
    }
    return try ValueDecoder(value: saved, defaults: Value(encoding: initialState)).decodeRoot()
  }
}
