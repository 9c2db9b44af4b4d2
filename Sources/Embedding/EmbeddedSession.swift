import FacetProtocol
import FacetSystem

/// A host on a thread of its own, for one client whose transport is function calls. Any thread may use it.
final class EmbeddedSession: Sendable {
  private struct Shared {
    var input: [UInt8] = []
    var isClosing = false
    var thread: ThreadIdentity?
    var status: Int32?
  }

  /// It is only ever compared.
  private struct ThreadIdentity: @unchecked Sendable { let id = pthread_self() }

  private let shared = Condition(Shared())
  private let wake: @Sendable () -> Void

  init(_ factory: WorkspaceFactory, client: EmbeddingClient) throws(FacetError) {
    // Made here so that a failure can be reported, and from then on used by the new thread alone.
    let host = try WorkspaceHost(factory, ownsProcess: false)
    wake = host.wake
    try WorkerThread.start { [self, handedOver = Locked<WorkspaceHost?>(host)] in
      shared.withLock { $0.thread = ThreadIdentity() }
      let status = handedOver.withLock { $0.take() }.flatMap { try? run($0, for: client) }
      shared.withLock { ($0.thread, $0.status) = (nil, status ?? 1) }
    }
  }

  private func run(_ host: WorkspaceHost, for client: EmbeddingClient) throws -> Int32 {
    let frontend = EmbeddedFrontend(on: host, client: client) { [shared] in
      shared.withLock { (exchange(&$0.input, with: []), $0.isClosing) }
    }
    return try host.run { host.add(frontend) }
  }

  func send(_ line: UnsafeRawBufferPointer) {
    shared.withLock { shared in
      guard shared.status == nil, !shared.isClosing else { return }
      shared.input += line
      shared.input.append(0x0A)
    }
    wake()
  }

  /// Waits for the end and returns the status; or `nil` on the session's own thread, which cannot wait for itself.
  func close() -> Int32? {
    guard shared.read(\.thread?.id) != pthread_self() else { return nil }
    shared.withLock { $0.isClosing = true }
    wake()
    shared.wait { $0.status != nil }
    return shared.read(\.status)
  }
}
