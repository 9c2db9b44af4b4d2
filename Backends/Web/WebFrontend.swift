import FacetSystem
import FacetWorkspace

/// Makes a viewer of each socket that the HTTP server lets in, and shares each turn among them.
final class WebFrontend: Frontend {
  /// For each kind of access, so that those who look cannot keep out those who control.
  static let tabLimit = 128
  /// How long all tabs together may keep the host from its other front ends.
  private static let timePerTurn = Duration.microseconds(200)

  let exitStatus: Int32? = nil

  private unowned let host: WorkspaceHost
  private let listener: Listener
  private let tokens = Tokens()
  private let server: HTTPServer
  /// Keeps the features running while no tab is open.
  private let viewer: Viewer

  /// The one that has waited longest for its turn is first.
  private var tabs: [Tab] = []
  private var isBehind = false
  private var hasAnnounced = false
  private let opensBrowser: Bool
  private var redirect: RedirectFile?

  init(serving listener: Listener, on host: WorkspaceHost, opensBrowser: Bool) throws(FacetError) {
    self.host = host
    self.listener = listener
    self.opensBrowser = opensBrowser
    server = try HTTPServer(
      listener, router: Router(names: listener.names, tokens: tokens),
      socketLimit: Self.tabLimit * Access.allCases.count, onSocket: host.wake)
    viewer = try host.makeViewer()
    viewer.isShown = false
    host.addresses = Access.allCases.map { ($0.label, address(for: $0)) }
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    if isBehind { waits.wake(at: .now) }
    for tab in tabs { tab.addWaits(to: &waits) }
  }

  func takeInput(ready: [Int32]) {
    for socket in server.takeSockets() { admit(socket) }
    guard !ready.isEmpty else { return }
    let ready = Set(ready)
    for tab in tabs where ready.contains(tab.descriptor.number) { tab.read() }
  }

  func show() throws {
    // Not at the start, when a terminal or a JSON stream may yet take standard output.
    if !exchange(&hasAnnounced, with: true) { try announce() }
    _ = viewer.takeChanged()
    viewer.takeWarnings().forEach(host.printWarning)
    guard !tabs.isEmpty else { return }

    updateTabs()
  }

  func finish() { for tab in tabs { tab.finish() } }

  func close() {
    tabs = []
    server.stop()
    redirect = nil
    host.addresses = []
  }

  private func address(for access: Access) -> String { "\(listener.origin)/#token=\(tokens[access])" }

  private func announce() throws(FacetError) {
    if !listener.isLoopback {
      host.warn(
        "\(listener.origin) has no TLS, so anyone on the network between can read the page and take its token"
      )
    }
    if !host.hasTerminal {
      do {
        try Descriptor.standardOutput.write(Access.allCases.map { address(for: $0) + "\n" }.joined())
      } catch {
        throw error.failure("cannot print the page's addresses")
      }
    }
    if opensBrowser { openBrowser() }
  }

  private func openBrowser() {
    let environment = host.factory.environment
    do {
      let file = try RedirectFile(to: address(for: .control), environment: environment)
      redirect = file
      try Browser.open(file.url, environment: environment) { [warn = host.warn] _ in
        warn("no browser could be opened; set BROWSER, or open the address yourself")
      }
    } catch {
      host.warn("cannot open a browser: \(error)")
    }
  }

  private func admit(_ socket: WebSocket) {
    guard tabs.count(where: { $0.access == socket.access }) < Self.tabLimit else {
      return socket.close(.tryAgainLater)
    }
    let tab = Tab(socket, on: host)
    if tab.access == .control { redirect = nil }
    tabs.append(tab)
  }

  /// Serves first those whose users wait for an answer. Those for which no time is left come first next turn.
  private func updateTabs() {
    let limit = ContinuousClock.now + Self.timePerTurn
    let queue = (tabs.filter(\.hasInput) + tabs.filter { !$0.hasInput }).filter { $0.hasWork() }
    var served: Set<ObjectIdentifier> = []
    for tab in queue where served.isEmpty || .now < limit {
      tab.update(until: limit)
      served.insert(ObjectIdentifier(tab))
    }
    isBehind = served.count < queue.count
    let open = tabs.filter { !$0.isDone }
    tabs =
      open.filter { !served.contains(ObjectIdentifier($0)) }
      + open.filter { served.contains(ObjectIdentifier($0)) }
  }
}
