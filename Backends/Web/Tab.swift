import FacetProtocol
import FacetSystem

/// One browser tab: a client of the JSON protocol, whose lines travel over a WebSocket.
final class Tab {
  /// The least time between changes that the tab's own input did not ask for.
  private static let frameInterval = Duration.milliseconds(33)
  /// Changes merge long before this, so only a tab that does not read can get here.
  private static let unsentLimit = 16 << 20

  let person: Person
  let claim: Claim
  private(set) var share = Share()

  private let socket: WebSocket
  private let connection: Connection
  private var nextFrame = ContinuousClock.now
  private var isAwaitingFrame = false

  init(_ socket: WebSocket, of person: Person, claim: Claim, on host: WorkspaceHost) {
    (self.socket, self.person, self.claim) = (socket, person, claim)
    connection = Connection(on: host, as: .tab(of: person))
    read()
  }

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
    guard !isStalled else { return }
    waits.wake(at: isAwaitingFrame ? nextFrame : connection.deadline)
  }

  func read() {
    socket.flush()
    if socket.wantsRead, connection.wantsInput { connection.receive(socket.read()) }
    flush()
  }

  func hasWork(at now: ContinuousClock.Instant) -> Bool {
    let hasChanges = !hasInput && !isStalled && connection.hasChanges
    isAwaitingFrame = hasChanges && now < nextFrame
    return hasInput || !isAwaitingFrame && (hasChanges || !isStalled && connection.hasNews)
  }

  func update(until limit: ContinuousClock.Instant) {
    let start = ContinuousClock.now
    if !hasInput, connection.hasChanges { nextFrame = start + Self.frameInterval }
    connection.update(until: limit)
    flush()
    share.charge(from: start, to: .now)
  }

  /// Sends nothing more of the workspace, which its person may no longer be allowed to see.
  func dismiss(_ status: WebSocket.CloseStatus) { socket.close(status) }

  func finish() {
    connection.finish()
    flush()
    socket.close(.goingAway)
  }

  /// Whether it has yet to read what it was sent. Nothing is drawn for it meanwhile, so it costs no time.
  private var isStalled: Bool { socket.wantsWrite && !hasInput }

  /// While a message is on its way, the rest stays in the outbox, where changes merge.
  private func flush() {
    let unsent = connection.outbox.unsent
    guard !unsent.isEmpty, !socket.wantsWrite else { return }
    if socket.isOpen { socket.send(unsent) }
    connection.outbox.take(unsent.count)
  }
}
