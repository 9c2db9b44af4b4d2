import FacetProtocol
import FacetSystem

/// One browser tab: a client of the JSON protocol, whose lines travel over a WebSocket.
final class Tab {
  /// The least time between changes that the tab's own input did not ask for.
  private static let frameInterval = Duration.milliseconds(33)
  /// Changes merge long before this, so only a tab that does not read can get here.
  private static let unsentLimit = 16 << 20

  private let socket: WebSocket
  private let connection: Connection
  private var nextFrame = ContinuousClock.now
  private var isAwaitingFrame = false

  init(_ socket: WebSocket, on host: WorkspaceHost) {
    self.socket = socket
    connection = Connection(on: host, as: socket.access.role)
    read()
  }

  var access: Access { socket.access }
  var descriptor: Descriptor { socket.descriptor }
  var hasInput: Bool { connection.hasInput }

  /// What it sent before it went is still handled.
  var isDone: Bool {
    !socket.isOpen && !hasInput || connection.outcome != nil
      || socket.wantsWrite && connection.outbox.size > Self.unsentLimit
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    if socket.wantsRead, connection.wantsInput { waits.wake(whenReadable: descriptor.number) }
    if socket.wantsWrite { waits.wake(whenWritable: descriptor.number) }
    waits.wake(at: isAwaitingFrame ? nextFrame : connection.deadline)
  }

  func read() {
    socket.flush()
    if socket.wantsRead, connection.wantsInput { connection.receive(socket.read()) }
    flush()
  }

  func hasWork() -> Bool {
    isAwaitingFrame = !hasInput && connection.hasChanges && .now < nextFrame
    return hasInput || !isAwaitingFrame && (connection.hasChanges || connection.hasNews)
  }

  func update(until limit: ContinuousClock.Instant) {
    if !hasInput, connection.hasChanges { nextFrame = .now + Self.frameInterval }
    connection.update(until: limit)
    flush()
  }

  func finish() {
    connection.finish()
    flush()
    socket.close(.goingAway)
  }

  /// While a message is on its way, the rest stays in the outbox, where changes merge.
  private func flush() {
    let unsent = connection.outbox.unsent
    guard !unsent.isEmpty, !socket.wantsWrite else { return }
    if socket.isOpen { socket.send(unsent) }
    connection.outbox.take(unsent.count)
  }
}
