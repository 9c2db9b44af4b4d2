import FacetKernel
import FacetWire

/// What other threads have for the server.
final class Inbox: Sendable {
  enum Notice {
    case message(Message)
    /// The effects of a `send` have ended.
    case settled(number: Int)
    case exit(HostApp.Exit)
  }

  private let shared = Locked<(notices: [Notice], isAwake: Bool)>(([], false))
  private let wakeTransport: @Sendable () -> Void

  init(wake: @escaping @Sendable () -> Void) { wakeTransport = wake }

  /// Has the server look again. The transport is woken once for any number of posts, as that is a system call.
  func post(_ notice: Notice? = nil) {
    let wasAwake = shared.withLock { shared in
      if let notice { shared.notices.append(notice) }
      return exchange(&shared.isAwake, with: true)
    }
    if !wasAwake { wakeTransport() }
  }

  func take() -> [Notice] { shared.withLock { exchange(&$0, with: ([], false)).notices } }
}
