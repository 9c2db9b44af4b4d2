import FacetCWeb
import FacetKernel
import FacetSystem

/// Answers HTTP on a thread of its own, so that nobody without a token takes any of the host's time.
final class HTTPServer {
  /// What the server's thread uses.
  private final class Shared: Sendable {
    let router: Router
    let onSocket: @Sendable () -> Void
    /// The sockets that the host has yet to take, or `nil` once it takes no more.
    let sockets = ThreadShared<[WebSocket]?>([])

    init(router: Router, onSocket: @escaping @Sendable () -> Void) {
      self.router = router
      self.onSocket = onSocket
    }

    static func at(_ context: UnsafeMutableRawPointer) -> Shared {
      Unmanaged.fromOpaque(context).takeUnretainedValue()
    }
  }

  private let shared: Shared
  private var server: OpaquePointer?

  /// Takes the listener over. `onSocket` is called on the server's thread.
  init(_ listener: Listener, router: Router, socketLimit: Int, onSocket: @escaping @Sendable () -> Void)
    throws(FacetError)
  {
    if let failure = facet_web_load() {
      listener.descriptor.close()
      throw FacetError(.unavailable, String(cString: failure))
    }
    shared = Shared(router: router, onSocket: onSocket)
    let handlers = facet_http_handlers(
      context: Unmanaged.passUnretained(shared).toOpaque(),
      on_request: { context, request, method, path in
        HTTPServer.answer(
          request, String(cString: method), String(cString: path), by: Shared.at(context).router)
      },
      on_upgrade: { context, tag, number, upgraded, bytes, count in
        let early = Array(UnsafeRawBufferPointer(start: bytes, count: count))
        guard let socket = WebSocket(number, upgraded, access: Access(rawValue: tag) ?? .view, early: early)
        else { return }
        Shared.at(context).sockets.withLock { $0?.append(socket) }
        Shared.at(context).onSocket()
      })
    server = facet_http_start(listener.descriptor.number, UInt32(socketLimit), handlers)
    if server == nil { throw FacetError(.failed, "libmicrohttpd could not start a server") }
  }

  deinit { stop() }

  func takeSockets() -> [WebSocket] { shared.sockets.withLock { exchange(&$0, with: []) } ?? [] }

  /// The sockets that were taken must have been released.
  func stop() {
    shared.sockets.withLock { $0 = nil }
    server.take().map(facet_http_stop)
  }

  private static func answer(_ request: OpaquePointer, _ method: String, _ path: String, by router: Router) {
    let asked = Router.Request(
      method: method, path: path, token: facet_http_query(request, "token").map { String(cString: $0) },
      localName: Listener.localName(of: facet_http_socket(request))
    ) { name in facet_http_header(request, name).map { String(cString: $0) } }
    let headers: [String: String]
    switch router.respond(to: asked) {
    case .content(let status, let body, let fields):
      facet_http_respond(request, UInt32(status), body, body.count)
      headers = fields
    case .upgrade(let access, let fields):
      facet_http_upgrade(request, access.rawValue)
      headers = fields
    }
    for (name, value) in headers { facet_http_add_header(request, name, value) }
  }
}
