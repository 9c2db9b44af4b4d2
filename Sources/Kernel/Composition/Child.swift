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
  private typealias Update = @Sendable (inout State, Content.Action) -> Effect<Content.Action>?

  package let model: Content
  package let embed: @Sendable (Content.Action) -> Action
  // Two closures, so that the copies which one makes are not on the stack while the other runs nested updates.
  private let updateInPlace: Update
  private let identify: @Sendable (State) -> ChildIdentity?

  /// Links a child that is always there.
  public convenience init(
    _ model: Content, state keyPath: WritableKeyPath<State, Content.State> & Sendable,
    action: @escaping @Sendable (Content.Action) -> Action
  ) {
    self.init(model, at: keyPath, action: action, entry: { (ChildIdentity($0), $0) }) { state, action in
      model.update(&state[keyPath: keyPath], action)
    }
  }

  /// Links a child that comes and goes.
  public convenience init(
    _ model: Content, state keyPath: WritableKeyPath<State, Content.State?> & Sendable,
    action: @escaping @Sendable (Content.Action) -> Action
  ) {
    self.init(model, at: keyPath, action: action, entry: { $0.map { (ChildIdentity($0), $0) } }) {
      state, action in
      state[keyPath: keyPath]?.update(with: model, action)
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
    self.init(model, at: keyPath, action: action, entry: entry) { state, action in
      guard var child = entry(state[keyPath: keyPath])?.state else { return nil }
      defer { state[keyPath: keyPath] = embed(child) }
      return model.update(&child, action)
    }
  }

  private init<Part: Equatable & Sendable>(
    _ model: Content, at keyPath: KeyPath<State, Part> & Sendable,
    action: @escaping @Sendable (Content.Action) -> Action,
    entry: @escaping @Sendable (Part) -> (id: ChildIdentity, state: Content.State)?, update: @escaping Update
  ) {
    self.model = model
    embed = action
    updateInPlace = update
    identify = { entry($0[keyPath: keyPath])?.id }
    super.init(model, at: keyPath, entries: { entry($0).map { [$0] } ?? [] }, action: { action($1) })
  }

  /// Gives the child an action, if it is there, and returns its effect as the parent's.
  public func update(_ state: inout State, _ action: Content.Action) -> Effect<Action> {
    guard let effect = updateInPlace(&state, action), let identity = identify(state) else { return .none }
    return adopt(effect, of: identity, as: embed)
  }
}

extension Equatable {
  /// A method, so that optional chaining can update a child where it lies.
  fileprivate mutating func update<Content: Model>(with model: Content, _ action: Content.Action) -> Effect<
    Content.Action
  >
  where Content.State == Self {
    model.update(&self, action)
  }
}
