import FacetProtocol

/// The program that the library is in, as far as it can be reached. The header says which threads may do so.
struct EmbeddingClient: @unchecked Sendable {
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

/// Carries a connection's lines from a queue, and to a callback.
final class EmbeddedFrontend: Frontend {
  /// Output is delivered this often, so that a backlog is answered as it goes.
  private static let timePerTurn = Duration.milliseconds(1)

  private(set) var exitStatus: Int32?

  private let connection: Connection
  private let client: EmbeddingClient
  private let takeQueued: () -> (input: [UInt8], hasEnded: Bool)

  init(on host: WorkspaceHost, client: EmbeddingClient, takeQueued: @escaping () -> ([UInt8], Bool)) {
    connection = Connection(on: host, as: .owner)
    self.client = client
    self.takeQueued = takeQueued
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) { waits.wake(at: connection.deadline) }

  func show() throws {
    let (input, hasEnded) = takeQueued()
    connection.receive(input)
    if hasEnded { connection.endInput() }
    connection.update(until: .now + Self.timePerTurn)
    let lines = connection.outbox.unsent
    client.deliver(lines)
    connection.outbox.take(lines.count)
    exitStatus = try connection.outcome?.get()
  }
}
