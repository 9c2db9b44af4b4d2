/// What one build of a tool leaves to the next, under `facet dev`.
package struct Handover: Codable, Sendable {
  /// A feature's snapshot as JSON, which may be nested as deeply as any document can.
  struct State: Codable {
    let plugin: String
    let version: Int
    let json: String
    /// What it would be saved under, which tells one document's state from another's.
    let name: String
  }

  /// By the id of the feature.
  typealias States = [String: State]

  /// Where the person at this machine was. A tab knows that by itself.
  struct Place: Codable {
    var address: String
    var focusedFeature: String?
    var isZoomed: Bool
    /// By the id of the feature.
    var controls: [String: ControlMark]
  }

  var first: States = [:]
  /// Those of the viewers with features of their own, by the keys with which they resume.
  var others: [String: States] = [:]
  var place: Place?
  var notes: Value = [:]
  var warnings: [String] = []
}

extension Handover {
  /// Takes the states of features, be they running or stopped.
  mutating func states(of instances: [FeatureInstance]) -> States {
    var states = States()
    for instance in instances {
      // Saved state is never older, as it is after a crash, so nothing must take its place.
      let isSaved =
        instance.entry.persists && instance.scope === instance.scope.workspace.firstScope
        && instance.scope.workspace.factory.stateStore != nil
      guard instance.owner == nil, !isSaved else { continue }
      do {
        states[instance.id] = try instance.stateForNextBuild()
      } catch {
        warnings.append("the state of \(instance.id.quoted) was not kept: \(error)")
      }
    }
    return states
  }
}

extension [String: Handover.State] {
  /// In the form in which a feature leaves its state to the one that replaces it.
  var carried: LeftStates.States { mapValues { ($0.plugin, $0) } }
}

extension FeatureInstance {
  /// A feature that says what to go on from after a restart is taken at its word.
  fileprivate func stateForNextBuild() throws(FacetError) -> Handover.State? {
    guard var snapshot = try running.snapshot() else { return carriedState as? Handover.State }
    if let state = running.stateAfterRestart as? any Encodable {
      snapshot.state = try Value(encoding: state, omittingUnsaved: true)
    }
    try snapshot.state.checkIsSavable()
    return Handover.State(
      plugin: snapshot.plugin, version: snapshot.version, json: snapshot.state.json,
      name: savedName(with: settings))
  }

  /// What the last build left it, for its first start only.
  func takeHandedOverState(savedAs name: String) -> Snapshot? {
    guard let state = carriedState as? Handover.State else { return nil }
    carriedState = nil
    guard state.name == name, let value = try? Value(json: state.json) else { return nil }
    return Snapshot(plugin: state.plugin, version: state.version, state: value)
  }
}
