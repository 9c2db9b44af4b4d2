/// The way to each of a link's children, by its id.
struct IdentifiedAccess<State, Action: Sendable, Content: Model, ID: Hashable & Sendable>: Sendable {
  let embed: @Sendable (ID, Content.Action) -> Action
  /// Lends a child's state to a closure, if the child is still there.
  let lend: @Sendable (inout State, ID, (inout Content.State) -> Void) -> Void

  func makeLift(for id: ID) -> Lift {
    lift(child: Content.self, action: { embed(id, $0) }, access: { lend(&$0, id, $1) })
  }
}

extension ChildLink {
  /// Gives one child an action, if it is still there, and returns its effect as the parent's.
  func update<Content, ID>(
    _ state: inout State, child id: ID, of model: Content, _ action: Content.Action,
    through access: IdentifiedAccess<State, Action, Content, ID>
  ) -> Effect<Action> {
    var effect: Effect<Content.Action>?
    access.lend(&state, id) { effect = model.update(&$0, action) }
    return effect.map { adopt($0.node, of: id, lift: access.makeLift(for: id)) } ?? .none
  }
}
