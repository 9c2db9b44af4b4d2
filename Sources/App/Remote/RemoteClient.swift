import FacetProtocol
import FacetSystem

/// A client of a run's socket that makes one request, and blocks.
struct RemoteClient: ~Copyable {
  private let socket: Descriptor
  // An answer holds a whole view, which may be longer than a request.
  private var framer = LineFramer(limit: 1 << 30)
  private var unread: ArraySlice<UInt8> = []

  init(path: String) throws(FacetError) {
    do {
      socket = try UnixSocket.connect(to: path)
    } catch {
      throw FacetError(error.code, "\(error); is it running, with --listen?")
    }
  }

  deinit { socket.close() }

  /// The request's result. A mistake in it is a ``UsageError``.
  mutating func call(_ method: String, _ params: Value) throws -> Value {
    var rest = Message.request(id: 1, method: method, params: params).line[...]
    // A server that turns us away has said why, so a failure to write is left for the read to explain.
    while !rest.isEmpty, let count = try? socket.sendSome(rest) {
      if count == 0 { _ = Descriptor.wait(toWrite: [socket]) }
      rest = rest.dropFirst(count)
    }
    while let message = try next() {
      switch message {
      case .response(_, .success(let result)): return result
      case .response(_, .failure(let error)):
        throw error.code == .invalidParams ? UsageError(error.cause.message) : error.cause
      case .request: continue
      }
    }
    throw FacetError(.unavailable, "the run ended before it answered")
  }

  /// Returns `nil` once the run has ended.
  mutating func nextTraceLine() throws -> String? {
    while let message = try next() {
      if case .request(_, "traced", let params) = message { return params["line"]?.string }
    }
    return nil
  }

  private mutating func next() throws -> Message? {
    while true {
      while unread.isEmpty {
        _ = Descriptor.wait(toRead: [socket])
        do {
          guard let bytes = try socket.read(upTo: 1 << 16) else { continue }
          guard !bytes.isEmpty else { return nil }
          unread = bytes[...]
        } catch {
          return nil
        }
      }
      guard let line = framer.takeLine(from: &unread) else { continue }
      guard let message = try? Message(line.get()) else {
        throw FacetError(.invalid, "what listens on the socket does not speak Facet's protocol")
      }
      return message
    }
  }
}
