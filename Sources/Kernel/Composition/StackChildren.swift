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
  private let updateInPlace: @Sendable (inout State, Int, Content.Action) -> Effect<Content.Action>?

  /// Links the screens that `embed`, a case of the stack's enum, makes.
  public init<Screen>(
    _ model: Content, state keyPath: WritableKeyPath<State, ScreenStack<Screen>> & Sendable,
    case embed: @escaping @Sendable (Content.State) -> Screen,
    action: @escaping @Sendable (Int, Content.Action) -> Action
  ) {
    self.model = model
    self.embed = action
    updateInPlace = { state, id, action in
      guard let screen = state[keyPath: keyPath][id: id],
        var child = payload(of: screen, madeBy: embed)?.value
      else { return nil }
      defer { state[keyPath: keyPath][id: id] = embed(child) }
      return model.update(&child, action)
    }
    let entries: @Sendable (ScreenStack<Screen>) -> [(id: Int, state: Content.State)] = { stack in
      stack.entries.compactMap { entry in
        payload(of: entry.screen, madeBy: embed).map { (entry.id, $0.value) }
      }
    }
    super.init(model, at: keyPath, entries: entries, action: action)
  }

  /// Gives one screen an action, if it is still there, and returns its effect as the parent's.
  public func update(_ state: inout State, id: Int, _ action: Content.Action) -> Effect<Action> {
    guard let effect = updateInPlace(&state, id, action) else { return .none }
    return adopt(effect, of: id) { [embed] in embed(id, $0) }
  }
}
