import FacetKernel

/// What other threads have for a connection.
final class Inbox: Sendable {
  enum Notice {
    case message(Message)
    /// The effects of a `send` have ended.
    case settled(number: Int)
  }

  private let notices = Locked<[Notice]>([])
  private let wake: @Sendable () -> Void

  init(wake: @escaping @Sendable () -> Void) { self.wake = wake }

  var isEmpty: Bool { notices.withLock { $0.isEmpty } }

  func post(_ notice: Notice) {
    notices.withLock { $0.append(notice) }
    wake()
  }

  func take() -> [Notice] { notices.withLock { exchange(&$0, with: []) } }
}
