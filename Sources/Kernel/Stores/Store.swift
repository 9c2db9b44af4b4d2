/// Runs a model: it holds the state, applies actions one at a time, and runs their effects.
///
/// Any thread may use a store. It has no thread of its own: the sender that finds it idle applies that action,
/// and then any that were sent meanwhile. Releasing the store cancels all of its work.
public final class Store<Root: Model>: @unchecked Sendable {
  /// What led to a state.
  package enum Cause: Sendable {
    case sent(Root.Action)
    /// An action from an effect.
    case received(Root.Action)
    case load(LoadStep)
  }

  /// Hears every action and step of a load with the state that it led to, whether or not that changed.
  package typealias Trace = @Sendable (Cause, Root.State) -> Void

  /// The model that it runs.
  public let model: Root

  // The mutex guards these. Only the thread that has claimed the store writes `current`, so it may read it unguarded.
  private let mutex = PlatformMutex()
  private var current: Root.State
  private var changes = 0
  private var listeners = Listeners<Root.State>()
  private var notifyListeners: Listeners<Root.State>.Listener?
  private var queue: [StoreMessage] = []
  private var isBusy = true

  // Only the thread that has claimed the store uses these.
  private let scheduler: Scheduler
  private let mount: Mount<Root>
  private let trace: Trace?

  /// Creates a store, and starts the model's start-up effect and subscriptions.
  ///
  /// - Parameters:
  ///   - model: The logic to run.
  ///   - state: The state to begin with, in place of the model's initial one.
  ///   - world: What answers the model's requests.
  public convenience init(_ model: Root, state: Root.State? = nil, world: World = World()) {
    self.init(model, state: state, world: world, trace: nil)
  }

  package convenience init(_ model: Root, state: Root.State?, world: World, trace: Trace?) {
    self.init(idle: model, state: state, world: world, trace: trace)
    begin()
  }

  /// Creates a store that only queues what it is sent, until ``begin()``.
  init(idle model: Root, state: Root.State?, world: World, trace: Trace?) {
    self.model = model
    self.trace = trace
    current = state ?? model.initialState
    mount = Mount(model, lifts: [])
    scheduler = Scheduler(world: world, root: mount)
    scheduler.mailbox = Mailbox(self)
  }

  func begin() {
    mount.begin(with: current, in: scheduler)
    scheduler.runPending()
    scheduler.concludeEvent()
    drain()
  }

  deinit { scheduler.stop() }

  /// The state after the last action that was applied.
  public var state: Root.State { withLock { current } }

  /// How often the state has changed, which is quicker to compare than the state.
  package var changeCount: Int { withLock { changes } }

  /// Applies an action, and starts its effects.
  ///
  /// If the store is idle, `state` shows the result when this returns. If it is busy, because another thread
  /// is sending or because this call comes from an update or a listener, the action is queued and this returns
  /// at once: `state` then shows the result of some earlier action. Either way each action is applied once,
  /// and one thread's actions are applied in the order it sent them.
  @discardableResult
  public func send(_ action: Root.Action) -> EventTask { send(action, from: nil) }

  /// Sends an action for a viewer, which is then asked first for the host requests that it leads to.
  package func send(_ action: Root.Action, from viewer: ViewerID?) -> EventTask {
    guard claim() else { return enqueue(action, from: viewer) }
    scheduler.viewer = viewer
    apply(action, isFromEffect: false)
    let progress = scheduler.concludeEvent()
    drain()
    return EventTask(progress)
  }

  /// Applies an action again and again as one change, until it has an effect, and returns how often that was.
  /// It does nothing while the store is busy, or while somebody wants to hear of each action.
  package func send(_ action: Root.Action, atMost times: Int, from viewer: ViewerID) -> Int {
    guard trace == nil, scheduler.watcher?.isTracing != true, claim() else { return 0 }
    scheduler.viewer = viewer
    var count = 0
    change(for: action, cause: .sent(action)) { state in
      while count < times {
        count += 1
        if let effect = model.update(&state, action).node { return effect }
      }
      return nil
    }
    scheduler.concludeEvent()
    drain()
    return count
  }

  /// Calls `listener` with each new state, in order, on the thread that applied the action. No lock is held,
  /// so it may send. An action that changes nothing is not reported.
  ///
  /// - Returns: A token that ends the calls. Without it they go on for as long as the store lives.
  @discardableResult
  public func listen(_ listener: @escaping @Sendable (Root.State) -> Void) -> ListenerToken {
    let id = changeListeners { $0.add(listener) }
    return ListenerToken { [weak self] in self?.changeListeners { $0.remove(id) } }
  }

  /// The current state, and then each new one. The sequence ends when the store is released.
  public func states(
    bufferingPolicy: AsyncStream<Root.State>.Continuation.BufferingPolicy = .unbounded
  ) -> AsyncStream<Root.State> {
    let (stream, continuation) = AsyncStream<Root.State>.makeStream(bufferingPolicy: bufferingPolicy)
    let feed = StreamFeed(continuation)
    let token = follow { feed.continuation.yield($0) }
    continuation.onTermination = { _ in token.cancel() }
    return stream
  }

  /// Like `listen`, but the first call brings the current state, with no change missed or heard twice.
  package func follow(_ listener: @escaping @Sendable (Root.State) -> Void) -> ListenerToken {
    let registration = Locked<(token: ListenerToken?, isCancelled: Bool)>((nil, false))
    post(
      .perform { [self] in
        let token = listen(listener)
        let isCancelled = registration.withLock {
          $0.token = token
          return $0.isCancelled
        }
        if isCancelled { token.cancel() } else { listener(current) }
      })
    return ListenerToken {
      registration.withLock {
        $0.isCancelled = true
        return $0.token
      }?.cancel()
    }
  }

  /// Cancels all work, and ignores every later action.
  package func stop() { post(.perform { [self] in scheduler.stop() }) }

  /// Blocks until all that is queued has been applied, and returns false if `timeout` passes first.
  /// Never call it from inside the store.
  package func waitForQueue(timeout: Duration) -> Bool {
    let isReached = Condition(false)
    post(.perform { isReached.withLock { $0 = true } })
    return isReached.wait(timeout: timeout) { $0 }
  }

  @inline(never)
  private func enqueue(_ action: Root.Action, from viewer: ViewerID?) -> EventTask {
    let progress = EventProgress(mailbox: Mailbox(self), viewer: viewer)
    post(.action(action, progress))
    return EventTask(progress)
  }

  private func changeListeners<Result>(_ change: (inout Listeners<Root.State>) -> Result) -> Result {
    let (result, earlier) = withLock {
      (change(&listeners), exchange(&notifyListeners, with: listeners.combined))
    }
    // Released outside the lock, as what a listener captured may use the store on its way out.
    return withExtendedLifetime(earlier) { result }
  }

  @inline(__always)
  private func withLock<Result>(_ body: () -> Result) -> Result {
    mutex.lock()
    defer { mutex.unlock() }
    return body()
  }

  private func apply(_ action: Root.Action, isFromEffect: Bool) {
    change(for: action, cause: isFromEffect ? .received(action) : .sent(action)) {
      model.update(&$0, action).node
    }
  }

  @inline(never)
  private func apply(_ edit: any AnyStateEdit) {
    guard let edit = edit as? StateEdit<Root.State> else {
      return scheduler.world.report(
        "a load cannot reach the \(String(reflecting: edit.stateType)) that it is to fill; "
          + "update that model through a link in its parent's 'children', and not with 'map'")
    }
    change(for: edit.step, cause: .load(edit.step)) { state in
      edit.apply(&state)
      return nil
    }
  }

  @inline(__always)
  private func change(
    for action: some Codable & Sendable, cause: @autoclosure () -> Cause,
    update: (inout Root.State) -> EffectNode?
  ) {
    let watcher = scheduler.watcher
    guard !scheduler.isStopped, watcher?.enter(ifAdmitting: action) != false else { return }
    let previous = current
    var next = previous
    let effect = update(&next)
    let hasChanged = next != previous
    // Not `withLock`, whose generic result would cost a look-up of its type on every action.
    mutex.lock()
    current = next
    if hasChanged { changes &+= 1 }
    let tell = notifyListeners
    mutex.unlock()
    watcher?.trace(action, from: previous, to: next)
    if hasChanged { mount.follow(next, in: scheduler) }
    scheduler.start(effect)
    watcher?.leave()
    if let trace { Self.tell(trace, of: cause, leadingTo: next) }
    if hasChanged, let tell { tell(next) }
  }

  // Out of line, or the type of a cause would be looked up on every action.
  @inline(never)
  private static func tell(_ trace: Trace, of cause: () -> Cause, leadingTo state: Root.State) {
    trace(cause(), state)
  }
}

extension Store: MessageQueue {
  func claim() -> Bool {
    withLock {
      // What an earlier turn left in the queue comes first.
      guard !isBusy, queue.isEmpty else { return false }
      isBusy = true
      return true
    }
  }

  func post(_ message: StoreMessage) {
    let wasIdle = withLock {
      defer { isBusy = true }
      queue.append(message)
      return !isBusy
    }
    if wasIdle { drain() }
  }

  func handle(_ message: StoreMessage) {
    scheduler.handle(message) { action, isFromEffect in
      if let action = action as? Root.Action {
        apply(action, isFromEffect: isFromEffect)
      } else if let edit = action as? any AnyStateEdit {
        apply(edit)
      }
    }
  }

  func drain() {
    var streamedCount = 0
    while let batch = takeQueue(mayYield: streamedCount >= StoreMessage.streamedPerTurn) {
      for message in batch {
        if message.isStreamed { streamedCount += 1 }
        handle(message)
      }
    }
  }

  /// The next messages, or `nil` once the store has been let go: because there are none, or because this
  /// thread has done its share and no sender waits for the rest, which a task then takes on.
  private func takeQueue(mayYield: Bool) -> [StoreMessage]? {
    mutex.lock()
    let hasRest = !queue.isEmpty
    isBusy = hasRest && !(mayYield && !queue.contains(where: \.isFromSender))
    let batch = isBusy ? exchange(&queue, with: []) : nil
    mutex.unlock()
    if hasRest, batch == nil { resumeInTask() }
    return batch
  }

  @inline(never)
  private func resumeInTask() {
    Task.detached(executorPreference: scheduler.world.executor) { [self] in post(.perform {}) }
  }
}

/// Ends a stream when the listener that feeds it is released.
private final class StreamFeed<Element: Sendable>: Sendable {
  let continuation: AsyncStream<Element>.Continuation

  init(_ continuation: AsyncStream<Element>.Continuation) { self.continuation = continuation }

  deinit { continuation.finish() }
}
