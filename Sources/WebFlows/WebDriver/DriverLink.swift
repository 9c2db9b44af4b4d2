import FacetCWeb
import FacetSystem
import FacetWorkspace

/// JSON over HTTP to a WebDriver server on this machine, with a connection for each command.
struct DriverLink {
  /// Sleeps until a descriptor can be read or a moment has come, and may return sooner.
  typealias Wait = (Descriptor, _ deadline: ContinuousClock.Instant) -> Void

  private static let endOfHead = Array("\r\n\r\n".utf8)

  let port: Int

  /// Takes a port that is free just now. Not every driver can choose one and say which.
  init() throws(FacetError) {
    var failure: UnsafePointer<CChar>?
    let listener = Descriptor(facet_tcp_listen("127.0.0.1", 0, &failure))
    if let failure { throw FacetError(.unavailable, "cannot find a free port: \(String(cString: failure))") }
    port = Int(facet_tcp_local_address(listener.number).port)
    listener.close()
  }

  var isListening: Bool { (try? connect().close()) != nil }

  /// Returns the `value` of the answer. The driver's own refusal has the code `failed`, and a broken link another.
  func send(_ method: String, _ path: String, _ body: Value?, timeout: Duration, wait: Wait)
    throws(FacetError) -> Value
  {
    let (deadline, content) = (ContinuousClock.now + timeout, body?.json ?? "")
    let head = [
      "\(method) \(path) HTTP/1.1", "Host: 127.0.0.1:\(port)", "Connection: close",
      "Content-Type: application/json; charset=utf-8", "Content-Length: \(content.utf8.count)",
    ]
    var received: [UInt8] = []
    do throws(SystemError) {
      let socket = try connect()
      defer { socket.close() }
      try socket.write(head.joined(separator: "\r\n") + "\r\n\r\n" + content)
      socket.makeNonBlocking()
      while Self.body(of: received) == nil, ContinuousClock.now < deadline {
        guard let bytes = try socket.read(upTo: 1 << 20) else {
          wait(socket, deadline)
          continue
        }
        guard !bytes.isEmpty else { throw SystemError(ECONNRESET) }
        received += bytes
      }
    } catch {
      throw FacetError(.unavailable, error.failure("cannot reach the browser's driver").message)
    }
    guard let bytes = Self.body(of: received) else {
      throw FacetError(.timedOut, "the browser did not answer within \(timeout.spelled)")
    }
    guard let value = (try? Value(json: Array(bytes)))?["value"] else {
      throw FacetError(.invalid, "the browser's driver gave an answer that is not WebDriver's")
    }
    guard received.dropFirst("HTTP/1.1 ".utf8.count).starts(with: "200".utf8) else {
      let message = [value["message"], value["error"]].compactMap { $0?.string }.first { !$0.isEmpty } ?? ""
      throw FacetError(
        .failed, "the browser says: \(message.split(separator: "\n").prefix(2).joined(separator: " "))")
    }
    return value
  }

  private func connect() throws(SystemError) -> Descriptor {
    let socket = Descriptor(try systemCall { facet_tcp_connect_to_loopback(Int32(port)) })
    socket.suppressBrokenPipeSignal()
    return socket
  }

  /// Absent until all of it has come.
  private static func body(of response: [UInt8]) -> ArraySlice<UInt8>? {
    guard let gap = response.firstRange(of: endOfHead) else { return nil }
    let lines = String(decoding: response[..<gap.lowerBound], as: UTF8.self).lowercased().split(
      separator: "\r\n")
    let length = lines.first { $0.hasPrefix("content-length:") }.flatMap { Int($0.filter(\.isNumber)) } ?? 0
    return response.count - gap.upperBound >= length ? response[gap.upperBound...] : nil
  }
}
