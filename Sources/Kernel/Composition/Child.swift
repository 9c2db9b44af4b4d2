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
  /// Runs the child's update in place, and returns its effect and who it then is.
  private typealias Update =
    @Sendable (inout State, Content.Action) -> (Effect<Content.Action>, ChildIdentity)?

  package let model: Content
  package let embed: @Sendable (Content.Action) -> Action
  private let updateInPlace: Update

  /// Links a child that is always there.
  public convenience init(
    _ model: Content, state keyPath: WritableKeyPath<State, Content.State> & Sendable,
    action: @escaping @Sendable (Content.Action) -> Action
  ) {
    self.init(model, at: keyPath, action: action, entry: { (ChildIdentity($0), $0) }) { state, action in
      (model.update(&state[keyPath: keyPath], action), ChildIdentity(state[keyPath: keyPath]))
    }
  }

  /// Links a child that comes and goes.
  public convenience init(
    _ model: Content, state keyPath: WritableKeyPath<State, Content.State?> & Sendable,
    action: @escaping @Sendable (Content.Action) -> Action
  ) {
    self.init(model, at: keyPath, action: action, entry: { $0.map { (ChildIdentity($0), $0) } }) {
      state, action in
      guard var child = state[keyPath: keyPath] else { return nil }
      defer { state[keyPath: keyPath] = child }
      return (model.update(&child, action), ChildIdentity(child))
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
      destination.flatMap { payload(of: $0, madeBy: embed) }.map {
        (ChildIdentity($0.value, in: $0.name), $0.value)
      }
    }
    self.init(model, at: keyPath, action: action, entry: entry) { state, action in
      guard var (identity, child) = entry(state[keyPath: keyPath]) else { return nil }
      let effect = model.update(&child, action)
      state[keyPath: keyPath] = embed(child)
      identity = ChildIdentity(child, in: identity.caseName)
      return (effect, identity)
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
    super.init(model, at: keyPath, entries: { entry($0).map { [$0] } ?? [] }, action: { action($1) })
  }

  /// Gives the child an action, if it is there, and returns its effect as the parent's.
  public func update(_ state: inout State, _ action: Content.Action) -> Effect<Action> {
    guard let (effect, identity) = updateInPlace(&state, action) else { return .none }
    return adopt(effect, of: identity, as: embed)
  }
}

/// What tells a child from one that has taken its place.
package struct ChildIdentity: Hashable, Sendable {
  let caseName: String?
  package let id: AnyID?

  package init(_ state: some Sendable, in caseName: String? = nil) {
    self.caseName = caseName
    id = (state as? any Identifiable)?.erasedID
  }
}

extension Identifiable {
  fileprivate var erasedID: AnyID { AnyID(id) }
}

/// The value in an enum's case, if `embed` is what makes that case.
func payload<Whole, Part>(of whole: Whole, madeBy embed: (Part) -> Whole)
  -> (name: String?, value: Part)?
{
  guard let (name, content) = Mirror(reflecting: whole).children.first else { return nil }
  // A labelled value is reflected as a tuple of one.
  let part = content as? Part ?? Mirror(reflecting: content).children.first?.value as? Part
  guard let part, Mirror(reflecting: embed(part)).children.first?.label == name else { return nil }
  return (name, part)
}
