/// A step of a load, as traces and tests name it.
package enum LoadStep: Codable, Sendable {
  case loadBegan, loadEnded, loadFailed, loadCancelled
}

/// A ``StateEdit`` of any state.
protocol AnyStateEdit: Sendable {
  var stateType: Any.Type { get }
}

/// A change that a load makes to its own field. It travels as an action does, but no `update` need handle it.
struct StateEdit<State>: AnyStateEdit {
  let step: LoadStep
  let apply: @Sendable (inout State) -> Void

  var stateType: Any.Type { State.self }
}

/// Lends a child's state to a closure where it lies in its parent's, if the child is still there.
typealias ChildAccess<State, Inner> = @Sendable (inout State, (inout Inner) -> Void) -> Void

/// Turns a child's actions, and the edits of its loads, into its parent's.
func lift<State, Action: Sendable, Content: Model>(
  child: Content.Type, action embed: @escaping @Sendable (Content.Action) -> Action,
  access: @escaping ChildAccess<State, Content.State>
) -> Lift {
  let liftAction = lift(embed)
  return { action in
    guard let edit = action as? StateEdit<Content.State> else { return liftAction(action) }
    return StateEdit<State>(step: edit.step) { access(&$0, edit.apply) }
  }
}
