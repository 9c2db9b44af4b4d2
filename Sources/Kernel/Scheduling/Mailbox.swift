/// An action of any model. Effects are erased, so that one scheduler serves every store.
typealias AnyAction = any Sendable

/// Turns a child's action into its parent's.
typealias Lift = @Sendable (AnyAction) -> AnyAction?

func lift<Inner, Outer: Sendable>(_ transform: @escaping @Sendable (Inner) -> Outer) -> Lift {
  { action in (action as? Inner).map { transform($0) as AnyAction } ?? action as? any AnyStateEdit }
}

/// Something for a store to do when its turn comes.
enum StoreMessage: Sendable {
  case action(AnyAction, EventProgress)
  /// An action from an effect, and who waits for it to be applied.
  case result(AnyAction, Job, CheckedContinuation<Void, Never>? = nil)
  /// An operation's `farewell`, as the root's.
  case interrupted(AnyAction)
  case finished(Job)
  case sourceChanged(SourceLink)
  /// A source has done what the job sent it.
  case sourceSettled(SourceLink, EventTask, Job)
  case cancel(EventProgress)
  case perform(@Sendable () -> Void)

  /// How many streamed messages a thread handles before it goes back to its own work, such as drawing.
  static var streamedPerTurn: Int { 64 }

  /// Whether it comes from a running effect, a topic or a source, which may never stop sending.
  var isStreamed: Bool {
    switch self {
    case .result(let action, _, let waiter): waiter != nil || action is TopicBus.Delivery
    case .sourceChanged: true
    default: false
    }
  }

  /// Whether a caller of the store posted it, who may be blocked until it is handled.
  var isFromSender: Bool {
    switch self {
    case .action, .cancel, .perform: true
    case .result, .interrupted, .finished, .sourceChanged, .sourceSettled: false
    }
  }
}

/// A store, as its effects see it.
protocol MessageQueue: AnyObject, Sendable {
  /// Takes the store for this thread if it is idle. The caller must then ``drain()``.
  func claim() -> Bool
  /// Queues a message, and handles it now if the store is idle.
  func post(_ message: StoreMessage)
  /// Handles one message. Only for the thread that has claimed the store.
  func handle(_ message: StoreMessage)
  /// Handles queued messages, and lets the store go.
  func drain()
}

/// The way to a store that does not keep it alive.
struct Mailbox: Sendable {
  private weak let store: (any MessageQueue)?

  init(_ store: any MessageQueue) { self.store = store }

  func post(_ message: StoreMessage) { store?.post(message) }

  /// Returns once the action is applied or dropped, so that a fast effect cannot outrun its store.
  func deliver(_ action: AnyAction, from job: Job) async {
    guard let store else { return }
    if store.claim() {
      store.handle(.result(action, job))
      store.drain()
    } else {
      await withCheckedContinuation { store.post(.result(action, job, $0)) }
    }
  }
}
