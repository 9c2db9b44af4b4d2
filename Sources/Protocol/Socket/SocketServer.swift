import FacetSystem

/// Accepts a socket's clients, and shares each turn among them.
final class SocketServer: Frontend {
  static let clientLimit = 64
  /// How long all clients' requests together may keep the host from its other front ends.
  private static let timePerTurn = Duration.milliseconds(2)

  let exitStatus: Int32? = nil

  private unowned let host: WorkspaceHost
  private let socket: UnixSocket
  private var clients: [SocketClient] = []
  /// After a failure to accept, as for want of descriptors, which would otherwise wake the host without end.
  private var pausedUntil: ContinuousClock.Instant?

  init(_ socket: UnixSocket, on host: WorkspaceHost) {
    self.socket = socket
    self.host = host
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    if let pausedUntil {
      waits.wake(at: pausedUntil)
    } else {
      waits.wake(whenReadable: socket.descriptor.number)
    }
    for client in clients { client.addWaits(to: &waits) }
  }

  func takeInput(ready: [Int32]) {
    for client in clients where ready.contains(client.descriptor.number) { client.read() }
    if let pause = pausedUntil, pause <= .now { pausedUntil = nil }
    if ready.contains(socket.descriptor.number) { acceptClient() }
  }

  func show() {
    guard !clients.isEmpty else { return }
    let share = Self.timePerTurn / max(1, clients.count(where: \.hasWork))
    for client in clients { client.update(for: share) }
    clients.removeAll(where: \.isDone)
  }

  func finish() { for client in clients { client.finish() } }

  func close() { clients = [] }

  private func acceptClient() {
    do {
      guard let descriptor = try socket.accept() else { return }
      guard clients.count >= Self.clientLimit else {
        return clients.append(SocketClient(descriptor, on: host))
      }
      let refusal = FacetError(.unavailable, "the socket has its limit of \(Self.clientLimit) clients")
      _ = try? descriptor.sendSome(Message.response(id: .null, .failure(RPCError(refusal))).line[...])
      descriptor.close()
    } catch {
      pausedUntil = .now + .seconds(1)
    }
  }
}
