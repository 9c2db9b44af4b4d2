import FacetKernel
import FacetProtocol
import FacetSystem
import FacetTestSupport
import FacetWireSupport

/// A client of a socket, which reads only while it waits for something.
final class SocketPeer {
  private(set) var unread: [Value] = []
  private(set) var hasEnded = false

  private let socket: Descriptor
  private var framer = LineFramer()
  private var lastID = 0

  init(_ path: String) throws { socket = try UnixSocket.connect(to: path) }

  deinit { socket.close() }

  func write(_ text: String) throws { try socket.write(text) }

  /// Writes as much as there is room for, and returns how much that was.
  func writeSome(_ text: String) throws -> Int { try socket.sendSome(Array(text.utf8)[...]) }

  func endInput() { shutdown(socket.number, Int32(SHUT_WR)) }

  /// The result of a request, or else its error.
  @discardableResult
  func call(_ method: String, _ params: Value = [:]) async throws -> Value {
    lastID += 1
    try write(TestClient.request(.int(lastID), method, params).json + "\n")
    let answer = try await next { $0["id"] == .int(lastID) && $0["method"] == nil }
    return answer["result"] ?? answer["error"] ?? .null
  }

  func next(where matches: (Value) -> Bool = { _ in true }) async throws -> Value {
    _ = try await eventually { try read().contains(where: matches) || hasEnded }
    guard let position = unread.firstIndex(where: matches) else {
      throw FacetError(.timedOut, "no such message came, only \(unread.suffix(3))")
    }
    return unread.remove(at: position)
  }

  @discardableResult
  func read() throws -> [Value] {
    while !hasEnded, let bytes = try socket.read(upTo: 1 << 16) {
      hasEnded = bytes.isEmpty
      framer.feed(bytes) { unread.append((try? $0.get()) ?? .null) }
    }
    return unread
  }
}
