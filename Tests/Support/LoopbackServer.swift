import FacetKernel
import FacetSystem

/// A real HTTP server on a free port of 127.0.0.1, for as long as this object lives.
///
///     let server = try LoopbackServer { request, connection in connection.respond(body: request.target) }
///     HTTP.get(server.url("/a"))
///
/// Each connection has a thread of its own, takes one request, and is closed when the handler returns.
/// With `keepsConnections` it takes requests until the client hangs up.
package final class LoopbackServer: Sendable {
  package struct Request: Sendable {
    package let method: String
    /// The path and query, as sent.
    package let target: String
    /// By lower-case name.
    package let headers: [String: String]
    package let body: [UInt8]
  }

  package struct Connection: Sendable {
    fileprivate let socket: Descriptor
    fileprivate let isKept: Bool

    package func respond(status: Int = 200, headers: [String] = [], body: [UInt8]) {
      let head =
        [
          "HTTP/1.1 \(status) Status", "Content-Length: \(body.count)",
          "Connection: \(isKept ? "keep-alive" : "close")",
        ] + headers
      send(Array((head.joined(separator: "\r\n") + "\r\n\r\n").utf8) + body)
    }

    package func respond(status: Int = 200, headers: [String] = [], body: String = "") {
      respond(status: status, headers: headers, body: Array(body.utf8))
    }

    /// Writes bytes as they are, and returns whether the client was still there.
    @discardableResult
    package func send(_ bytes: some Sequence<UInt8>) -> Bool { (try? socket.write(Array(bytes))) != nil }

    /// Closes it with no answer.
    package func hangUp() { shutdown(socket.number, Int32(SHUT_RDWR)) }

    /// Blocks until the client closes the connection.
    package func waitForHangUp() {
      while let bytes = try? socket.read(upTo: 1 << 12), !bytes.isEmpty {}
    }
  }

  package let port: Int
  private let received = Locked<[Request]>([])
  private let accepted = Locked(0)
  private let stop: WakePipe

  package init(keepsConnections: Bool = false, _ handler: @escaping @Sendable (Request, Connection) -> Void)
    throws
  {
    let listener = try LoopbackSocket()
    try systemCall { listen(listener.descriptor.number, 128) }
    port = listener.port
    stop = try WakePipe()
    try WorkerThread.start { [stop, received, accepted] in
      while !Descriptor.wait(toRead: [listener.descriptor, stop.descriptor]).contains(stop.descriptor) {
        guard let number = try? systemCall({ accept(listener.descriptor.number, nil, nil) }) else { continue }
        accepted.withLock { $0 += 1 }
        try? WorkerThread.start {
          ChildProcess.blockBrokenPipeSignal()
          let socket = Descriptor(number)
          defer { socket.close() }
          socket.suppressBrokenPipeSignal()
          repeat {
            guard let request = Self.readRequest(from: socket) else { return }
            received.withLock { $0.append(request) }
            handler(request, Connection(socket: socket, isKept: keepsConnections))
          } while keepsConnections
        }
      }
    }
  }

  deinit { stop.wake() }

  /// What has been asked so far.
  package var requests: [Request] { received.current }

  package var connectionCount: Int { accepted.current }

  package func url(_ target: String = "/") -> String { "http://127.0.0.1:\(port)\(target)" }

  private static func readRequest(from socket: Descriptor) -> Request? {
    var bytes: [UInt8] = []
    func readMore() -> Bool {
      let more = (try? socket.read(upTo: 1 << 16)) ?? []
      bytes += more
      return !more.isEmpty
    }
    while bytes.firstRange(of: "\r\n\r\n".utf8) == nil, readMore() {}
    guard let gap = bytes.firstRange(of: "\r\n\r\n".utf8) else { return nil }
    let lines = String(decoding: bytes[..<gap.lowerBound], as: UTF8.self).split(separator: "\r\n")
    guard let words = lines.first?.split(separator: " "), words.count == 3 else { return nil }
    var headers: [String: String] = [:]
    for line in lines.dropFirst() {
      let name = line.prefix { $0 != ":" }
      headers[name.lowercased()] = String(line.dropFirst(name.count + 1).drop { $0 == " " })
    }
    while bytes.count - gap.upperBound < Int(headers["content-length"] ?? "") ?? 0, readMore() {}
    return Request(
      method: String(words[0]), target: String(words[1]), headers: headers,
      body: Array(bytes[gap.upperBound...]))
  }
}

/// A free port of 127.0.0.1, held for as long as this object lives. Unless it listens, connections are refused.
package final class LoopbackSocket: Sendable {
  package let port: Int
  fileprivate let descriptor: Descriptor

  package init() throws {
    let number = try systemCall { socket(AF_INET, streamSocketType, 0) }
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
    var length = socklen_t(MemoryLayout<sockaddr_in>.size)
    try withUnsafeMutablePointer(to: &address) {
      try $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { address in
        try systemCall { bind(number, address, length) }
        _ = try systemCall { getsockname(number, address, &length) }
      }
    }
    descriptor = Descriptor(number)
    port = Int(UInt16(bigEndian: address.sin_port))
  }

  deinit { descriptor.close() }
}
