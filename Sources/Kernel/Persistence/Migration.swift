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

  /// Migrates a snapshot, and takes the fields that it lacks from the initial states of the model and its children.
  ///
  /// - Returns: The state, and what had to be made up or left out, if anything did.
  package func restore(_ snapshot: Snapshot) throws(FacetError) -> (state: State, repairs: String?) {
    let (saved, defaults) = (try migrate(snapshot), try Value(encoding: initialState))
    var mender = Mender()
    var state: State = try ValueDecoder(value: saved, defaults: defaults, mender: mender).decodeRoot()
    // Only a state says which models its screens have.
    var models: [ObjectIdentifier: any Model] = [:]
    gatherChildModels(in: state, into: &models)
    if !models.isEmpty {
      mender = Mender(models: models.values.sorted { "\(type(of: $0))" < "\(type(of: $1))" })
      state = try ValueDecoder(value: saved, defaults: defaults, mender: mender).decodeRoot()
    }
    let (shown, more) = (mender.repairs.prefix(3), mender.repairs.dropFirst(3).count)
    return (
      state, shown.isEmpty ? nil : shown.joined(separator: "; ") + (more > 0 ? "; and \(more) more" : "")
    )
  }

  private func gatherChildModels(in state: any Sendable, into models: inout [ObjectIdentifier: any Model]) {
    guard let state = state as? State else { return }
    for child in children.flatMap({ $0.presentChildren(state) }) {
      models[ObjectIdentifier(type(of: child.model))] = child.model
      child.model.gatherChildModels(in: child.state, into: &models)
    }
  }

  private func migrate(_ snapshot: Snapshot) throws(FacetError) -> Value {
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
    return saved
  }
}
