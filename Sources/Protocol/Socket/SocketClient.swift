import FacetSystem

/// Carries one connection's lines over a socket, and never blocks. Releasing it closes the socket.
final class SocketClient {
  /// Its own requests stop well before this. Only features that go on calling it can get here.
  private static let unsentLimit = 64 << 20

  let descriptor: Descriptor
  private let connection: Connection
  /// Once it has gone, what it sent before is still handled, and the answers are dropped.
  private var isReading = true

  init(_ descriptor: Descriptor, on host: WorkspaceHost) {
    self.descriptor = descriptor
    connection = Connection(on: host, as: .guest)
  }

  deinit { descriptor.close() }

  var hasWork: Bool { connection.deadline != nil }

  var isDone: Bool { connection.outcome != nil && (connection.outbox.size == 0 || !isReading) }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    if connection.wantsInput { waits.wake(whenReadable: descriptor.number) }
    if !connection.outbox.unsent.isEmpty { waits.wake(whenWritable: descriptor.number) }
    waits.wake(at: connection.deadline)
  }

  func read() { if connection.wantsInput { connection.read(from: descriptor.number) } }

  func update(for share: Duration) {
    connection.update(until: hasWork ? .now + share : nil)
    flush()
    guard connection.outbox.size > Self.unsentLimit else { return }
    isReading = false
    connection.finish()
  }

  func finish() {
    connection.finish()
    flush()
  }

  private func flush() {
    while !connection.outbox.unsent.isEmpty {
      let sent = isReading ? try? descriptor.sendSome(connection.outbox.unsent) : nil
      guard sent != 0 else { return }
      isReading = sent != nil
      connection.outbox.take(sent ?? connection.outbox.unsent.count)
    }
  }
}
