/// What joins a parent to the models inside it: a ``Child``, ``Children`` or ``StackChildren``.
///
/// A parent lists its links in `children`. The store then starts each child when its state appears, and when
/// that state goes it cancels the child's effects and drops their late results.
public class ChildLink<State: Sendable, Action: Sendable>: @unchecked Sendable {
  package let key: ChildKey.Link
  package let childModel: any Model
  /// The children that a state has, for checks that visit them all.
  package let presentChildren: @Sendable (State) -> [(id: any Sendable, state: any Sendable)]
  let makeTracker: @Sendable () -> ChildTracker<State>

  /// Creates a link to the children that `entries` finds in the part of the state at `keyPath`.
  init<Part: Equatable & Sendable, Content: Model, ID: Hashable & Sendable>(
    _ model: Content, at keyPath: KeyPath<State, Part> & Sendable,
    entries: @escaping @Sendable (Part) -> [(id: ID, state: Content.State)],
    action: @escaping @Sendable (ID, Content.Action) -> Action
  ) {
    let key = ChildKey.Link(keyPath: AnyID(keyPath as AnyKeyPath), model: Content.self)
    self.key = key
    childModel = model
    presentChildren = { entries($0[keyPath: keyPath]).map { ($0.id, $0.state) } }
    makeTracker = {
      let roster = ChildRoster(model, link: key) { id in lift { action(id, $0) } }
      var last: Part?
      return { state, parent, scheduler in
        let part = state[keyPath: keyPath]
        // For a collection that was not touched, this compares two pointers.
        guard last != .some(part) else { return }
        last = .some(part)
        roster.follow(entries(part), under: parent, in: scheduler)
      }
    }
  }

  /// Marks an effect as one child's, and turns its actions into the parent's.
  func adopt<Inner>(
    _ effect: Effect<Inner>, of id: some Hashable, as action: @escaping @Sendable (Inner) -> Action
  ) -> Effect<Action> {
    Effect(.child(ChildKey(link: key, id: AnyID(id))), effect.map(action).node.map { [$0] } ?? [])
  }
}

/// Follows one link through the parent's states.
typealias ChildTracker<State> = (State, _ parent: Owner, Scheduler) -> Void

/// Which child of its parent a model is.
package struct ChildKey: Hashable, Sendable {
  package struct Link: Hashable, Sendable {
    let keyPath: AnyID
    let model: any Model.Type

    var modelName: String { "\(model)" }

    package static func == (left: Link, right: Link) -> Bool {
      left.keyPath == right.keyPath && left.model == right.model
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(keyPath) }
  }

  let link: Link
  let id: AnyID

  package init(link: Link, id: AnyID) {
    self.link = link
    self.id = id
  }
}
