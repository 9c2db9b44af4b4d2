import FacetJSONStream
import FacetSystem
import FacetWorkspace

/// The program that the library is in, as far as it can be reached. The header says which threads may do so.
struct Host: @unchecked Sendable {
  let callback: Embedding.Callback
  let context: UnsafeMutableRawPointer?

  /// Calls back with each of some whole lines.
  func deliver(_ lines: ArraySlice<UInt8>) {
    for line in lines.split(separator: 0x0A) {
      (Array(line) + [0]).withUnsafeBytes { text in
        callback(context, text.assumingMemoryBound(to: CChar.self).baseAddress, line.count)
      }
    }
  }
}

/// A server on a thread of its own, whose transport is function calls.
final class EmbeddedSession: @unchecked Sendable {
  private struct Shared {
    var input: [UInt8] = []
    var isAwake = false
    var isClosing = false
    var thread: pthread_t?
    var status: Int32?
  }

  /// Output is delivered between blocks of this much input, so that a backlog is answered as it goes.
  private static let blockSize = 1 << 12

  private let shared = Condition(Shared())

  init(_ factory: WorkspaceFactory, host: Host) throws(FacetError) {
    try WorkerThread.start { [self] in
      shared.withLock { $0.thread = pthread_self() }
      let status = serve(factory, host: host)
      shared.withLock { ($0.thread, $0.status) = (nil, status) }
    }
  }

  func send(_ line: UnsafeRawBufferPointer) {
    shared.withLock { shared in
      guard shared.status == nil, !shared.isClosing else { return }
      shared.input += line
      shared.input.append(0x0A)
      shared.isAwake = true
    }
  }

  /// Waits for the end and returns the status; or `nil` on the session's own thread, which cannot wait for itself.
  func close() -> Int32? {
    guard shared.read(\.thread) != pthread_self() else { return nil }
    shared.withLock { ($0.isClosing, $0.isAwake) = (true, true) }
    shared.wait { $0.status != nil }
    return shared.read(\.status)
  }

  private func serve(_ factory: WorkspaceFactory, host: Host) -> Int32 {
    let server = Server(factory: factory) { [shared] in shared.withLock { $0.isAwake = true } }
    func deliverOutput() {
      server.update()
      while case let lines = server.outbox.unsent, !lines.isEmpty {
        host.deliver(lines)
        server.outbox.take(lines.count)
        server.update()
      }
    }
    while true {
      shared.wait(timeout: server.patience, until: \.isAwake)
      let (input, isClosing) = shared.withLock { shared in
        shared.isAwake = false
        return (exchange(&shared.input, with: []), shared.isClosing)
      }
      for start in stride(from: 0, to: input.count, by: Self.blockSize) {
        server.receive(Array(input[start...].prefix(Self.blockSize)))
        deliverOutput()
      }
      if isClosing { server.endInput() }
      deliverOutput()
      if let outcome = server.outcome { return (try? outcome.get()) ?? 1 }
    }
  }
}
