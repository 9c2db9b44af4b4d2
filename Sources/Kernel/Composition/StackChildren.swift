/// A link to the screens of one kind in a ``ScreenStack``. Screens below the top keep running.
///
///     let details = StackChildren(Detail(), state: \State.path, case: Screen.detail, action: Action.detail)
///
///     case .detail(let id, let action): return details.update(&state, id: id, action)
public final class StackChildren<State: Sendable, Action: Sendable, Content: Model>: ChildLink<State, Action>,
  @unchecked Sendable
{
  package let model: Content
  package let embed: @Sendable (Int, Content.Action) -> Action
  private let access: IdentifiedAccess<State, Action, Content, Int>

  /// Links the screens that `embed`, a case of the stack's enum, makes.
  public init<Screen>(
    _ model: Content, state keyPath: WritableKeyPath<State, ScreenStack<Screen>> & Sendable,
    case embed: @escaping @Sendable (Content.State) -> Screen,
    action: @escaping @Sendable (Int, Content.Action) -> Action
  ) {
    self.model = model
    self.embed = action
    access = IdentifiedAccess(embed: action) { state, id, change in
      guard let screen = state[keyPath: keyPath][id: id],
        var child = payload(of: screen, madeBy: embed)?.value
      else { return }
      change(&child)
      state[keyPath: keyPath][id: id] = embed(child)
    }
    let entries: @Sendable (ScreenStack<Screen>) -> [(id: Int, state: Content.State)] = { stack in
      stack.entries.compactMap { entry in
        payload(of: entry.screen, madeBy: embed).map { (entry.id, $0.value) }
      }
    }
    super.init(model, at: keyPath, entries: entries, makeLift: access.makeLift)
  }

  /// Gives one screen an action, if it is still there, and returns its effect as the parent's.
  public func update(_ state: inout State, id: Int, _ action: Content.Action) -> Effect<Action> {
    update(&state, child: id, of: model, action, through: access)
  }
}
