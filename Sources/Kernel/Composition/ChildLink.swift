/// What joins a parent to the models inside it: a ``Child``, ``Children``, ``Screens`` or ``StackChildren``.
///
/// A parent lists its links in `children`. The store then starts each child when its state appears, and when
/// that state goes it cancels the child's effects and drops their late results.
public class ChildLink<State: Sendable, Action: Sendable>: @unchecked Sendable {
  package typealias PresentChild = (id: any Sendable, model: any Model, state: any Sendable)

  package let key: ChildKey.Link
  /// The children that a state has, for checks that visit them all.
  package let presentChildren: @Sendable (State) -> [PresentChild]
  /// Whether two states surely have the same children, which is quicker to tell than to list them.
  package private(set) var hasSameChildren: @Sendable (State, State) -> Bool = { _, _ in false }
  /// Every model that it may link to.
  package var childModels: [any Model] { makeModels() }

  let makeTracker: @Sendable () -> ChildTracker<State>
  private let makeModels: @Sendable () -> [any Model]

  init(
    key: ChildKey.Link, models: @escaping @Sendable () -> [any Model],
    presentChildren: @escaping @Sendable (State) -> [PresentChild],
    makeTracker: @escaping @Sendable () -> ChildTracker<State>
  ) {
    (self.key, makeModels, self.presentChildren, self.makeTracker) = (
      key, models, presentChildren, makeTracker
    )
  }

  /// Creates a link to the children that `entries` finds in the part of the state at `keyPath`.
  init<Part: Equatable & Sendable, Content: Model, ID: Hashable & Sendable>(
    _ model: Content, at keyPath: KeyPath<State, Part> & Sendable,
    entries: @escaping @Sendable (Part) -> [(id: ID, state: Content.State)],
    makeLift: @escaping @Sendable (ID) -> Lift
  ) {
    let key = ChildKey.Link(keyPath: AnyID(keyPath as AnyKeyPath), model: Content.self)
    self.key = key
    makeModels = { [model] }
    hasSameChildren = { $0[keyPath: keyPath] == $1[keyPath: keyPath] }
    presentChildren = { entries($0[keyPath: keyPath]).map { ($0.id, model, $0.state) } }
    makeTracker = {
      let roster = ChildRoster(model, link: key, makeLift: makeLift)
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
  func adopt(_ effect: EffectNode?, of id: some Hashable, lift: @autoclosure () -> Lift) -> Effect<Action> {
    Effect(.child(ChildKey(link: key, id: AnyID(id))), effect.map { [EffectNode(.map(lift()), [$0])] } ?? [])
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
