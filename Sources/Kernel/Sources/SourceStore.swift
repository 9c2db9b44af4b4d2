/// A source's store, with its types erased.
protocol RunningSource: AnyObject, Sendable {
  var viewState: any Equatable & Sendable { get }

  func begin()
  func listen(_ listener: @escaping @Sendable () -> Void) -> ListenerToken
  func send(_ action: AnyAction, from viewer: ViewerID?) -> EventTask
  func stop()
}

final class SourceStore<Running: Source>: RunningSource {
  private let store: Store<Running>

  /// Creates it idle, in the world of its first subscriber.
  init(_ source: Running, state: Running.State?, world: World) {
    var shared = world
    shared.respond = world.respondToSources ?? world.respond
    store = Store(idle: source, state: state, world: shared, trace: nil)
  }

  var viewState: any Equatable & Sendable { store.model.present(store.state) }

  func begin() { store.begin() }

  func listen(_ listener: @escaping @Sendable () -> Void) -> ListenerToken {
    store.listen { _ in listener() }
  }

  func send(_ action: AnyAction, from viewer: ViewerID?) -> EventTask {
    (action as? Running.Action).map { store.send($0, from: viewer) } ?? .done
  }

  func stop() { store.stop() }
}
