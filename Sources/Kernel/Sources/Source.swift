/// A model that runs once for all the instances of a feature that want it, as a poll or a followed file should.
///
///     func subscriptions(_ state: State) -> [Subscription<Action>] {
///       [.source(Prices(symbol: settings.symbol), send: Action.pricesChanged)]
///     }
///
/// Sources of one feature that are equal are the same source. It starts when the first instance subscribes to it,
/// and ends when the last lets go. It belongs to no viewer, so its notices reach them all. Its state is not saved.
public protocol Source: Model, Equatable {}

extension Subscription {
  /// Joins a source, and sends an action with its view state: at once, and whenever that has changed.
  /// A subscriber that is busy skips to the latest.
  ///
  /// - Parameters:
  ///   - source: The source, which is started unless an equal one is running.
  ///   - state: What it starts from in that case, in place of its initial state.
  ///   - action: Makes the action.
  public static func source<Joined: Source>(
    _ source: Joined, startingFrom state: @autoclosure @escaping @Sendable () -> Joined.State? = nil,
    send action: @escaping @Sendable (Joined.ViewState) -> Action
  ) -> Subscription {
    let id = SourceID(source)
    let joining = EffectNode(.join(id) { SourceStore(source, state: state(), world: $0) })
    return Subscription(identity: .source(id), source: joining) { ($0 as? Joined.ViewState).map(action) }
  }
}

extension Effect {
  /// Sends an action to a source that this model subscribes to.
  ///
  /// It lasts until the source has done that action's work and this model has taken in the result. The source's reply
  /// or failure is passed on. Cancelling it ends the wait, but not the work, which others may be waiting for.
  public static func send<Joined: Source>(_ action: Joined.Action, to source: Joined) -> Effect {
    Effect(.tell(SourceID(source), action))
  }
}

/// A source with its type erased, as a key. It is hashed by its type alone, since each action looks it up.
struct SourceID: Hashable, Sendable {
  private let source: any Source

  init(_ source: some Source) { self.source = source }

  var typeName: String { "\(type(of: source))" }

  static func == (left: SourceID, right: SourceID) -> Bool { left.source.isEqual(to: right.source) }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(type(of: source))) }
}
