/// What ``Store/savedState()`` writes.
private struct SavedForm: Codable {
  let version: Int
  let state: Value
}

extension Store {
  /// Creates a store from what ``savedState()`` gave, in this build or an earlier one, whose migrations then run.
  ///
  /// A part that cannot be read costs only itself, and the world's `report` is told. If none of it can, this throws.
  public convenience init(_ model: Root, restoring saved: Data, world: World = World()) throws(FacetError) {
    let form: SavedForm
    do { form = try Value(json: Array(saved)).decoded() } catch {
      throw FacetError(.invalid, "this is no saved state: \(FacetError(error))")
    }
    let (state, repairs) = try model.restore(Snapshot(plugin: "", version: form.version, state: form.state))
    if let repairs { world.report("the saved state does not fit this build: \(repairs)") }
    self.init(model, state: state, world: world)
  }

  /// The state as JSON, with its version and without its transient fields.
  public func savedState() throws(FacetError) -> Data {
    let snapshot = try model.snapshot(of: state, plugin: "")
    try snapshot.state.checkIsSavable()
    return Data(try Value(encoding: SavedForm(version: snapshot.version, state: snapshot.state)).json.utf8)
  }
}
