/// A link to all the screens of a ``ScreenStack``, with one action for them all. Those below the top keep running.
///
///     var screens: Screens<Self, Screen> {
///       Screens(\.path, action: Action.screen) { screen in
///         switch screen {
///         case .rows(let rows): .feature(Rows(), rows, as: Screen.rows, title: rows.table)
///         }
///       }
///     }
///
/// Another screen is then a case of the enum, a line here, and the `push` that leads to it.
///
/// Going back restores a screen's scrolling, focus and hooks. A browser's Forward opens the screen that was
/// left, as a restart would bring it back, unless the feature has pushed or popped since.
public final class Screens<Parent: Model, Screen: Codable & Equatable & Sendable>: ChildLink<
  Parent.State, Parent.Action
>, @unchecked Sendable
{
  /// What runs a screen, and what it is called.
  public struct Route: Sendable {
    package struct Child: Sendable {
      package let model: any Model
      package let state: any Sendable
      fileprivate let embed: @Sendable (any Sendable) -> Screen?
    }

    package let title: String
    package var child: Child?
    /// The view of a screen that is no feature, of a type that only the module of views knows.
    package var view: (any Sendable)?

    package init(title: String) { self.title = title }

    /// A screen with a model of its own.
    ///
    /// - Parameters:
    ///   - model: What runs it.
    ///   - state: Its state, from the screen.
    ///   - embed: The case that holds that state.
    ///   - title: What the stack's view calls it.
    /// - Returns: The route.
    public static func feature<Content: Model>(
      _ model: Content, _ state: Content.State, as embed: @escaping @Sendable (Content.State) -> Screen,
      title: String
    ) -> Route {
      var route = Route(title: title)
      route.child = Child(model: model, state: state) { ($0 as? Content.State).map(embed) }
      return route
    }
  }

  package typealias Path = WritableKeyPath<Parent.State, ScreenStack<Screen>> & Sendable

  package var keyPath: Path { routing.keyPath }
  package var embed: @Sendable (ScreenAction<Screen>) -> Parent.Action { routing.embed }
  package var route: @Sendable (Screen) -> Route { routing.route }

  private let routing: Routing

  /// Links the stack at a key path. `route` says what runs each screen, and is asked whenever that is needed.
  public init(
    _ keyPath: WritableKeyPath<Parent.State, ScreenStack<Screen>> & Sendable,
    action: @escaping @Sendable (ScreenAction<Screen>) -> Parent.Action,
    route: @escaping @Sendable (Screen) -> Route
  ) {
    let key = ChildKey.Link(keyPath: AnyID(keyPath as AnyKeyPath), model: Parent.self)
    let routing = Routing(key: key, keyPath: keyPath, embed: action, route: route)
    self.routing = routing
    super.init(
      key: key, models: { Prober().blankCases(of: Screen.self).compactMap { route($0).child?.model } },
      presentChildren: { routing.children(in: $0[keyPath: keyPath]).map { ($0.id, $1.model, $1.state) } },
      makeTracker: routing.makeTracker)
  }

  /// Goes back, or gives a screen its action if it is still there, and returns the effect as the parent's.
  public func update(_ state: inout Parent.State, _ action: ScreenAction<Screen>) -> Effect<Parent.Action> {
    if case .goTo(let depth) = action.content {
      state[keyPath: keyPath].go(toDepth: max(depth, 0), reopen: reopened)
    }
    guard let id = action.id, let child = state[keyPath: keyPath][id: id].map(route)?.child else {
      return .none
    }
    return update(&state, screen: id, of: child.model, action)
  }

  private func update<Content: Model>(
    _ state: inout Parent.State, screen id: Int, of model: Content, _ action: ScreenAction<Screen>
  ) -> Effect<Parent.Action> {
    guard let own = action.of(Content.self) else {
      return .fail(
        FacetError(.invalid, "the screen \(id), a \(Content.self), has no action \(action.leaf.json)"))
    }
    return update(&state, child: id, of: model, own, through: routing.access(to: Content.self))
  }

  /// A screen as a restart would bring it back, since its loads ended when it was left.
  private func reopened(_ screen: Screen) -> Screen? {
    let mender = Mender(models: route(screen).child.map { [$0.model] } ?? [])
    return try? ValueDecoder(value: Value(encoding: screen, omittingUnsaved: true), mender: mender)
      .decodeRoot()
  }
}

extension Screens {
  /// What the link's closures share.
  private struct Routing: Sendable {
    /// A screen that is replaced by one of another feature is a new child.
    struct Identity: Hashable {
      let id: Int
      let model: ObjectIdentifier
    }

    /// Follows one screen's state, which is `nil` once it has gone.
    typealias Follower = ((any Sendable)?, Owner, Scheduler) -> Void

    let key: ChildKey.Link
    let keyPath: Path
    let embed: @Sendable (ScreenAction<Screen>) -> Parent.Action
    let route: @Sendable (Screen) -> Route

    func children(in stack: ScreenStack<Screen>) -> [(Identity, Route.Child)] {
      stack.entries.compactMap { entry in
        route(entry.screen).child.map {
          (Identity(id: entry.id, model: ObjectIdentifier(type(of: $0.model))), $0)
        }
      }
    }

    func access<Content: Model>(to: Content.Type) -> IdentifiedAccess<
      Parent.State, Parent.Action, Content, Int
    > {
      IdentifiedAccess(embed: { embed(ScreenAction($0, $1)) }) { state, id, change in
        guard let child = state[keyPath: keyPath][id: id].map(route)?.child,
          var inner = child.state as? Content.State
        else { return }
        change(&inner)
        state[keyPath: keyPath][id: id] = child.embed(inner)
      }
    }

    @Sendable func makeTracker() -> ChildTracker<Parent.State> {
      var last: ScreenStack<Screen>?
      var followers: [Identity: Follower] = [:]
      return { state, parent, scheduler in
        let stack = state[keyPath: keyPath]
        guard exchange(&last, with: stack) != stack else { return }
        let present = children(in: stack)
        for identity in followers.keys where !present.contains(where: { $0.0 == identity }) {
          followers.removeValue(forKey: identity)?(nil, parent, scheduler)
        }
        for (identity, child) in present {
          let follow = followers[identity] ?? makeFollower(of: child.model, id: identity.id)
          followers[identity] = follow
          follow(child.state, parent, scheduler)
        }
      }
    }

    private func makeFollower<Content: Model>(of model: Content, id: Int) -> Follower {
      let roster = ChildRoster(model, link: key, makeLift: access(to: Content.self).makeLift)
      return { state, parent, scheduler in
        roster.follow(
          state.flatMap { $0 as? Content.State }.map { [(id, $0)] } ?? [], under: parent, in: scheduler)
      }
    }
  }
}
