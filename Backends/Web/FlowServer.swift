import FacetProtocol
import FacetWebFlows

extension WebBackend: FlowBackend {
  /// Plays flows in a browser, for `test --on web`.
  public var flowPlayer: FlowPlayer { FlowPlayer(serving: { try FlowServer(on: $0, connect: $1) }) }
}

/// Serves the page to the browser that plays a flow. Whatever the config says, it listens on loopback, and lets in
/// only those for whom it has made an address.
final class FlowServer: PageServer {
  let exitStatus: Int32? = nil
  private let listener: Listener
  private let server: HTTPServer
  private let connect: () -> Connection?
  private var members: [WebSettings.Member] = []
  private var tabs = Tabs()

  init(on host: WorkspaceHost, connect: @escaping () -> Connection?) throws(FacetError) {
    self.connect = connect
    listener = try Listener(host: "127.0.0.1", port: 0)
    server = try HTTPServer(
      listener, router: Self.router(for: [], at: listener), socketLimit: tabs.limit, onNews: host.wake)
  }

  func address(for person: Person) -> String {
    let token = Roster.makeToken()
    members.append(WebSettings.Member(person: person, token: token))
    server.router = Self.router(for: members, at: listener)
    return "\(listener.origin)/#token=\(token)"
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) { tabs.addWaits(to: &waits) }
  func takeInput(ready: [Int32]) { tabs.read(ready: Set(ready)) }

  func show() {
    for (socket, claim) in server.takeNews().arrivals {
      guard let person = try? server.router.roster.person(for: claim), let connection = connect() else {
        socket.close(.tryAgainLater)
        continue
      }
      tabs.add(Tab(socket, of: person, claim: claim, connection: connection))
    }
    tabs.update()
  }

  func close() {
    tabs.removeAll()
    server.stop()
  }

  private static func router(for members: [WebSettings.Member], at listener: Listener) -> Router {
    Router(
      site: Site(name: listener.name, url: nil), roster: Roster(members: members), files: PageFile.forFlows)
  }
}
