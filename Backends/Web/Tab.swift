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
  /// Until when the work that it has is put off.
  private var postponement: ContinuousClock.Instant?

  init(_ socket: WebSocket, of person: Person, claim: Claim, connection: Connection) {
    (self.socket, self.person, self.claim, self.connection) = (socket, person, claim, connection)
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
    waits.wake(at: postponement ?? connection.deadline)
  }

  func read() {
    socket.flush()
    if socket.wantsRead, connection.wantsInput { connection.receive(socket.read()) }
    flush()
  }

  /// Whether to update it now. One that `isAlone` keeps no other waiting, and so need not rest.
  func hasWork(at now: ContinuousClock.Instant, isAlone: Bool) -> Bool {
    postponement = nil
    guard !isStalled else { return false }
    guard hasInput || connection.hasChanges else { return connection.hasNews }
    let due = hasInput ? (isAlone ? now : share.rested) : nextFrame
    if now < due { postponement = due }
    return due <= now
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
    guard !connection.outbox.unsent.isEmpty, !socket.wantsWrite else { return }
    let unsent = connection.outbox.takeAll()
    if socket.isOpen { socket.send(unsent) }
  }
}
