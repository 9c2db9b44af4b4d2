import FacetProtocol
import FacetSystem
import FacetWorkspace

/// Makes a tab of each socket that the HTTP server lets in, and keeps who may come in as the config says.
final class WebFrontend: Frontend {
  let exitStatus: Int32? = nil

  private unowned let host: WorkspaceHost
  private let listener: Listener
  private let server: HTTPServer
  /// Keeps the features running while no tab is open.
  private let viewer: Viewer

  private var settings: WebSettings
  /// The viewer's, when the settings were last read.
  private var revision: Int
  private var tabs = Tabs()
  private var hasAnnounced = false
  private var redirect: RedirectFile?

  init(on host: WorkspaceHost) throws(FacetError) {
    self.host = host
    settings = WebSettings(host.settings(of: WebBackend()))
    // An open tab finds the next build of a tool at the same address.
    let kept = host.notesForNextBuild[WebBackend().name]
    listener = try Listener(
      host: settings.host, port: settings.port == 0 ? kept?["port"]?.int ?? 0 : settings.port)
    let roster = Roster(settings, keeping: kept?["tokens"]?.array?.compactMap(\.string) ?? [])
    let router = Router(site: Site(name: listener.name, url: settings.url), roster: roster)
    server = try HTTPServer(listener, router: router, socketLimit: tabs.limit, onNews: host.wake)
    viewer = try host.makeViewer()
    viewer.isShown = false
    revision = viewer.revision
    hasAnnounced = kept?["port"] == .int(listener.port)
    host.addresses = addresses
    noteAddress()
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) { tabs.addWaits(to: &waits) }

  func takeInput(ready: [Int32]) { if !ready.isEmpty { tabs.read(ready: Set(ready)) } }

  func show() throws {
    // Not at the start, when a terminal or a JSON stream may yet take standard output.
    if !exchange(&hasAnnounced, with: true) { try announce() }
    followReload()
    let news = server.takeNews()
    for (socket, claim) in news.arrivals { admit(socket, claim: claim) }
    for complaint in news.complaints { host.printWarning("a request was refused: \(complaint)") }
    _ = viewer.takeChanged()
    viewer.takeWarnings().forEach(host.printWarning)
    tabs.update()
  }

  func finish() { tabs.finish() }

  func close() {
    tabs.removeAll()
    server.stop()
    redirect = nil
    host.addresses = []
  }

  /// None has a token from the config.
  private var addresses: [(label: String, url: String)] {
    let own = listener.origin + "/"
    let page = settings.url?.text ?? own
    let withTokens = server.router.roster.runMembers.map { member in
      (
        member.person.access == .control ? "To control it" : "To look only",
        "\(page)#token=\(member.token ?? "")"
      )
    }
    let team = settings.proxy == nil ? "For the team, each with their #token=…" : "For the team"
    return (settings.isForTeam ? [(team, page)] : withTokens) + (page == own ? [] : [("For the proxy", own)])
  }

  private func noteAddress() {
    host.notesForNextBuild[WebBackend().name] = [
      "port": .int(listener.port), "tokens": .array(server.router.roster.runTokens.map(Value.string)),
    ]
  }

  private func announce() throws(FacetError) {
    if !listener.isLoopback, settings.url?.origin.hasPrefix("https:") != true {
      host.warn(
        "\(listener.origin) has no TLS, so anyone on the network between can read the page and take its token"
      )
    }
    try printAddresses()
    if settings.opensBrowser { openBrowser() }
  }

  /// The labels go to standard error, so that a script reads only addresses. Where both streams go to one place,
  /// each address is still one line, or a script that takes the second to look would get the one that controls.
  private func printAddresses() throws(FacetError) {
    guard !host.hasTerminal else { return }
    var (output, errors) = (stat(), stat())
    let isOnePlace =
      fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0
      && (output.st_dev, output.st_ino) == (errors.st_dev, errors.st_ino)
    do {
      for (label, url) in addresses {
        try? Descriptor.standardError.write(label + (isOnePlace ? ": " : ":\n"))
        try Descriptor.standardOutput.write(url + "\n")
      }
    } catch {
      throw error.failure("cannot print the page's addresses")
    }
  }

  private func openBrowser() {
    let environment = host.factory.environment
    do {
      let file = try RedirectFile(to: addresses[0].url, environment: environment)
      redirect = file
      try Browser.open(file.url, environment: environment) { [warn = host.warn] _ in
        warn("no browser could be opened; set BROWSER, or open the address yourself")
      }
    } catch {
      host.warn("cannot open a browser: \(error)")
    }
  }

  /// It comes before any tab is served, so nobody who was taken out gets anything of the new config.
  private func followReload() {
    guard exchange(&revision, with: viewer.revision) != viewer.revision,
      case let old = exchange(&settings, with: WebSettings(host.settings(of: WebBackend()))), old != settings
    else { return }
    let roster = Roster(settings, keeping: server.router.roster.runTokens)
    server.router = Router(site: Site(name: listener.name, url: settings.url), roster: roster)
    tabs.judge(by: roster)
    noteAddress()
    if exchange(&host.addresses, with: addresses).map(\.url) != addresses.map(\.url) { try? printAddresses() }
    if (old.host, old.port) != (settings.host, settings.port) {
      host.warn("the page stays at \(listener.origin) until the next start")
    }
  }

  /// The claim is judged again, as the config may have been reloaded since the handshake.
  private func admit(_ socket: WebSocket, claim: Claim) {
    guard let person = try? server.router.roster.person(for: claim) else { return socket.close(.notLetIn) }
    guard tabs.hasRoom(for: person) else { return socket.close(.tryAgainLater) }
    if person == .owner { redirect = nil }
    tabs.add(Tab(socket, of: person, claim: claim, connection: Connection(on: host, as: .tab(of: person))))
  }
}
