/// A link to a list of children, each known by its id.
///
///     let rows = Children(Row(), state: \State.rows, action: Action.row)
///     var children: [ChildLink<State, Action>] { [rows] }
///
///     case .row(let id, let action): return rows.update(&state, id: id, action)
public final class Children<State: Sendable, Action: Sendable, Content: Model>: ChildLink<State, Action>,
  @unchecked Sendable
where Content.State: Identifiable, Content.State.ID: Sendable {
  package let model: Content
  package let embed: @Sendable (Content.State.ID, Content.Action) -> Action
  private let access: IdentifiedAccess<State, Action, Content, Content.State.ID>

  /// Links the elements of an array.
  public init(
    _ model: Content, state keyPath: WritableKeyPath<State, [Content.State]> & Sendable,
    action: @escaping @Sendable (Content.State.ID, Content.Action) -> Action
  ) {
    self.model = model
    embed = action
    access = IdentifiedAccess(embed: action) { state, id, change in
      guard let position = state[keyPath: keyPath].firstIndex(where: { $0.id == id }) else { return }
      change(&state[keyPath: keyPath][position])
    }
    super.init(model, at: keyPath, entries: { $0.map { ($0.id, $0) } }, makeLift: access.makeLift)
  }

  /// Gives one child an action, if it is still there, and returns its effect as the parent's.
  public func update(_ state: inout State, id: Content.State.ID, _ action: Content.Action) -> Effect<Action> {
    update(&state, child: id, of: model, action, through: access)
  }
}
