import FacetProtocol
import FacetSystem

/// Carries a connection's lines to and from the program that draws the window.
final class DesktopFrontend: Frontend {
  /// The least time between changes that the window's own input did not ask for.
  private static let frameInterval = Duration.milliseconds(16)
  /// How long its requests may keep the host from its other front ends.
  private static let timePerTurn = Duration.milliseconds(2)

  private(set) var exitStatus: Int32?

  private let renderer: Companion
  private let connection: Connection
  private var nextFrame = ContinuousClock.now
  /// The end of what it wrote to standard error. GTK's warnings would spoil a terminal, so this shows only if it fails.
  private var complaints: [UInt8] = []
  private var isComplaining = true
  private var hasGone = false

  init(on host: WorkspaceHost) throws(FacetError) {
    do {
      renderer = try Companion("facet-desktop", environment: host.factory.environment)
    } catch {
      guard error.code == .notFound else { throw error }
      throw FacetError(.notFound, "\(error.message); to get it, run `make desktop install` in Facet's source")
    }
    connection = Connection(on: host, as: .window(on: host))
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    if connection.wantsInput, !hasGone { waits.wake(whenReadable: renderer.output.number) }
    if isComplaining { waits.wake(whenReadable: renderer.errors.number) }
    if hasUnsent { waits.wake(whenWritable: renderer.input.number) }
    if !isStalled { waits.wake(at: connection.deadline ?? (connection.hasChanges ? nextFrame : nil)) }
  }

  func takeInput(ready: [Int32]) {
    if ready.contains(renderer.errors.number) { readComplaints() }
    guard ready.contains(renderer.output.number), connection.wantsInput else { return }
    guard let bytes = renderer.output.readWhatHasCome() else { return }
    hasGone = bytes.isEmpty
    // All that it sent before it went is still handled.
    if hasGone { connection.endInput() } else { connection.receive(bytes) }
  }

  func show() throws {
    flush()
    let now = ContinuousClock.now
    guard !isStalled, connection.deadline != nil || !connection.hasChanges || nextFrame <= now else { return }
    if !connection.hasInput, connection.hasChanges { nextFrame = now + Self.frameInterval }
    connection.update(until: now + Self.timePerTurn)
    flush()
    guard let status = try connection.outcome?.get() else { return }
    if hasGone, renderer.end() != 0 { throw failure }
    exitStatus = status
  }

  func finish() {
    connection.finish()
    flush()
  }

  func close() { renderer.end() }

  private var hasUnsent: Bool { !connection.outbox.unsent.isEmpty }

  /// Whether it has yet to read what it was sent. Changes merge meanwhile.
  private var isStalled: Bool { hasUnsent && !connection.hasInput && !hasGone }

  private var failure: FacetError {
    readComplaints()
    let last = String(decoding: complaints, as: UTF8.self).split(separator: "\n").suffix(3)
    let cause = last.isEmpty ? "" : ": " + last.joined(separator: "; ")
    return FacetError(.failed, "the window's program ended with status \(renderer.end())\(cause)")
  }

  private func readComplaints() {
    guard isComplaining, let bytes = renderer.errors.readWhatHasCome() else { return }
    (complaints, isComplaining) = ((complaints + bytes).suffix(1024), !bytes.isEmpty)
  }

  /// What cannot be written as the renderer has gone is dropped. Its output is about to end.
  private func flush() {
    while hasUnsent {
      let count = (try? renderer.input.writeSome(connection.outbox.unsent)) ?? connection.outbox.unsent.count
      guard count > 0 else { return }
      connection.outbox.take(count)
    }
  }
}

extension Descriptor {
  /// Empty at the end, which a failure is too.
  fileprivate func readWhatHasCome() -> [UInt8]? {
    do { return try read(upTo: 1 << 16) } catch { return [] }
  }
}
