/// A link to one child: always there, optional, or one case of an enum.
///
///     let editor = Child(Editor(), state: \State.editor, action: Action.editor)
///     var children: [ChildLink<State, Action>] { [editor] }
///
///     case .editor(let action): return editor.update(&state, action)
///
/// If the child's state is `Identifiable`, a new id means a new child: the old one's effects are cancelled, and
/// the new one is started. Give an id to any child that its parent may replace without first removing it.
public final class Child<State: Sendable, Action: Sendable, Content: Model>: ChildLink<State, Action>,
  @unchecked Sendable
{
  package let model: Content
  package let embed: @Sendable (Content.Action) -> Action
  // Two closures, so that the copies which one makes are not on the stack while the other runs nested updates.
  private let access: ChildAccess<State, Content.State>
  private let identify: @Sendable (State) -> ChildIdentity?

  /// Links a child that is always there.
  public convenience init(
    _ model: Content, state keyPath: WritableKeyPath<State, Content.State> & Sendable,
    action: @escaping @Sendable (Content.Action) -> Action
  ) {
    self.init(model, at: keyPath, action: action, entry: { (ChildIdentity($0), $0) }) { state, change in
      change(&state[keyPath: keyPath])
    }
  }

  /// Links a child that comes and goes.
  public convenience init(
    _ model: Content, state keyPath: WritableKeyPath<State, Content.State?> & Sendable,
    action: @escaping @Sendable (Content.Action) -> Action
  ) {
    self.init(model, at: keyPath, action: action, entry: { $0.map { (ChildIdentity($0), $0) } }) {
      state, change in
      state[keyPath: keyPath]?.lend(to: change)
    }
  }

  /// Links the child in one case of an optional enum of destinations.
  ///
  ///     Child(Editor(), state: \State.destination, case: Destination.editor, action: Action.editor)
  public convenience init<Destination: Equatable & Sendable>(
    _ model: Content, state keyPath: WritableKeyPath<State, Destination?> & Sendable,
    case embed: @escaping @Sendable (Content.State) -> Destination,
    action: @escaping @Sendable (Content.Action) -> Action
  ) {
    let entry: @Sendable (Destination?) -> (id: ChildIdentity, state: Content.State)? = { destination in
      guard let destination, let (name, child) = payload(of: destination, madeBy: embed) else { return nil }
      return (ChildIdentity(child, in: name), child)
    }
    self.init(model, at: keyPath, action: action, entry: entry) { state, change in
      guard var child = entry(state[keyPath: keyPath])?.state else { return }
      change(&child)
      state[keyPath: keyPath] = embed(child)
    }
  }

  private init<Part: Equatable & Sendable>(
    _ model: Content, at keyPath: KeyPath<State, Part> & Sendable,
    action: @escaping @Sendable (Content.Action) -> Action,
    entry: @escaping @Sendable (Part) -> (id: ChildIdentity, state: Content.State)?,
    access: @escaping ChildAccess<State, Content.State>
  ) {
    self.model = model
    embed = action
    self.access = access
    identify = { entry($0[keyPath: keyPath])?.id }
    super.init(model, at: keyPath, entries: { entry($0).map { [$0] } ?? [] }) { _ in
      lift(child: Content.self, action: action, access: access)
    }
  }

  /// Gives the child an action, if it is there, and returns its effect as the parent's.
  public func update(_ state: inout State, _ action: Content.Action) -> Effect<Action> {
    var effect: EffectNode?
    access(&state) { effect = model.update(&$0, action).node }
    guard let identity = identify(state) else { return .none }
    return adopt(effect, of: identity, lift: lift(child: Content.self, action: embed, access: access))
  }
}

extension Equatable {
  /// A method, so that optional chaining can change a child where it lies.
  fileprivate mutating func lend(to change: (inout Self) -> Void) { change(&self) }
}
