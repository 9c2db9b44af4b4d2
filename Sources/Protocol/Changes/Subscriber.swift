import FacetWorkspace

/// The client's subscription to one feature: what it holds, from which the next patch is made.
final class Subscriber {
  struct Wants {
    let state: Bool
    let view: Bool
    let snapshot: Bool
  }

  typealias Document = (state: Value?, view: Node?, snapshot: Value?)

  /// A reload may put another instance in its place.
  var feature: Pane
  /// Whether the feature has changed since the client last heard.
  var isStale = false
  private(set) var seq: Int

  private let wants: Wants

  /// Absent until the answer to `subscribe` is written, before which the client could not apply a patch.
  private(set) var known: Document?

  init(_ feature: Pane, wants: Wants, seq: Int) {
    self.feature = feature
    self.wants = wants
    self.seq = seq
  }

  /// The result of `subscribe`.
  func begin() throws -> Value {
    let (state, view, snapshot) = try current()
    known = (state, view, snapshot)
    var result: Value.Object = ["seq": .int(seq)]
    result["state"] = state
    result["view"] = view?.value
    result["snapshot"] = snapshot
    return .object(result)
  }

  /// The notification that brings the client up to date, if it is not.
  func takeChange() throws -> Message? {
    defer { isStale = false }
    guard isStale, let old = known else { return nil }
    let new = try current()
    known = new
    var patch = Patch()
    if let state = new.state, let oldState = old.state {
      patch.inside("state") { state.addChanges(since: oldState, to: &$0) }
    }
    if let view = new.view, let oldView = old.view {
      patch.inside("view") { view.addChanges(since: oldView, to: &$0) }
    }
    if let snapshot = new.snapshot, let oldSnapshot = old.snapshot {
      patch.inside("snapshot") { snapshot.addChanges(since: oldSnapshot, to: &$0) }
    }
    guard !patch.operations.isEmpty else { return nil }
    seq += 1
    return .notification(
      "changed", ["feature": .string(feature.id), "seq": .int(seq), "patch": .array(patch.operations)])
  }

  private func current() throws -> Document {
    (
      try wants.state ? feature.state : nil, wants.view ? feature.root : nil,
      try wants.snapshot ? feature.snapshotWithKey : nil
    )
  }
}
