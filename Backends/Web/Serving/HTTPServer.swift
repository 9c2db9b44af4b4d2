import FacetCWeb
import FacetProtocol
import FacetSystem

/// Answers HTTP on a thread of its own, so that nobody who is not let in takes any of the host's time.
final class HTTPServer {
  /// What the host has yet to take.
  struct News {
    var arrivals: [(socket: WebSocket, claim: Claim)] = []
    /// Why requests were refused, where a setting would mend that.
    var complaints: [String] = []
  }

  /// What the server's thread uses.
  private final class Shared: Sendable {
    struct State {
      var router: Router
      /// `nil` once the host takes no more.
      var news: News? = News()
      /// By socket, between the answer to a handshake and the upgrade.
      var admissions: [Int32: Result<Router.Admission, Refusal>] = [:]
      var told: Set<String> = []
    }

    /// Anybody can cause a complaint, and must not fill a log with them.
    private static let complaintLimit = 20

    let state: ThreadShared<State>
    /// How many sockets may wait for a host that is busy.
    private let arrivalLimit: Int
    private let onNews: @Sendable () -> Void

    init(router: Router, arrivalLimit: Int, onNews: @escaping @Sendable () -> Void) {
      (state, self.arrivalLimit, self.onNews) = (ThreadShared(State(router: router)), arrivalLimit, onNews)
    }

    static func at(_ context: UnsafeMutableRawPointer) -> Shared {
      Unmanaged.fromOpaque(context).takeUnretainedValue()
    }

    func answer(_ request: OpaquePointer, method: String, path: String) {
      let asked = Router.Request(
        method: method, path: path, token: facet_http_query(request, "token").map { String(cString: $0) }
      ) { name in facet_http_header(request, name).map { String(cString: $0) } }
      let response = state.withLock { $0.router }.respond(to: asked)
      if response.status == 101 {
        let socket = facet_http_socket(request)
        state.withLock { $0.admissions[socket] = response.admission }
        facet_http_upgrade(request)
      } else {
        facet_http_respond(request, UInt32(response.status), response.body, response.body.count)
      }
      for (name, value) in response.headers { facet_http_add_header(request, name, value) }
      response.complaint.map(tell)
    }

    func takeOver(_ descriptor: Descriptor, formerly number: Int32, early: [UInt8]) {
      let admission = state.withLock { $0.admissions.removeValue(forKey: number) }
      let limit = (try? admission?.get()).map { Connection.Role.tab(of: $0.person).messageLimit } ?? 0
      guard let socket = WebSocket(descriptor, messageLimit: limit, early: early), let admission else {
        return
      }
      do {
        let claim = try admission.get().claim
        state.withLock {
          if $0.news?.arrivals.count != arrivalLimit { $0.news?.arrivals.append((socket, claim)) }
        }
        onNews()
      } catch {
        socket.close(.notLetIn, reason: error.reason)
      }
    }

    private func tell(_ complaint: String) {
      let isNew = state.withLock { $0.told.count < Self.complaintLimit && $0.told.insert(complaint).inserted }
      guard isNew else { return }
      state.withLock { $0.news?.complaints.append(complaint) }
      onNews()
    }
  }

  private let shared: Shared
  private var server: OpaquePointer?

  /// Takes the listener over. `onNews` is called on the server's thread.
  init(_ listener: Listener, router: Router, socketLimit: Int, onNews: @escaping @Sendable () -> Void)
    throws(FacetError)
  {
    if let failure = facet_web_load() {
      listener.descriptor.close()
      throw FacetError(.unavailable, String(cString: failure))
    }
    shared = Shared(router: router, arrivalLimit: socketLimit, onNews: onNews)
    let handlers = facet_http_handlers(
      context: Unmanaged.passUnretained(shared).toOpaque(),
      on_request: { context, request, method, path in
        Shared.at(context).answer(request, method: String(cString: method), path: String(cString: path))
      },
      on_upgrade: { context, former, number, bytes, count in
        Shared.at(context).takeOver(
          Descriptor(number), formerly: former,
          early: Array(UnsafeRawBufferPointer(start: bytes, count: count)))
      })
    server = facet_http_start(listener.descriptor.number, handlers)
    if server == nil { throw FacetError(.failed, "libmicrohttpd could not start a server") }
  }

  deinit { stop() }

  /// What answers the next request.
  var router: Router {
    get { shared.state.withLock { $0.router } }
    set { shared.state.withLock { ($0.router, $0.told) = (newValue, []) } }
  }

  func takeNews() -> News { shared.state.withLock { exchange(&$0.news, with: News()) } ?? News() }

  func stop() {
    shared.state.withLock { $0.news = nil }
    server.take().map(facet_http_stop)
  }
}
