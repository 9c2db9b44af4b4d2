import FacetKernel
import FacetProtocol
import FacetSystem

/// A workspace on virtual time, whose page is served only while somebody waits for the browser.
final class ServedWorkspace {
  /// Wakes the host for the answer that is awaited.
  private final class Waiter: Frontend {
    let exitStatus: Int32? = nil
    var descriptor: Descriptor?
    /// The role of the tab that is being opened, and then its connection.
    var expected: Connection.Role?
    var connection: Connection?

    func addWaits(to waits: inout WorkspaceHost.Waits) {
      descriptor.map { waits.wake(whenReadable: $0.number) }
    }
    func show() {}
  }

  /// It stands in until the first tab has come, and is shown to nobody.
  let placeholder: Viewer
  private let host: WorkspaceHost
  private let simulation: Simulation
  private let server: any PageServer
  private let waiter = Waiter()
  /// Why the effects did not come to rest during a wait.
  private var failure: FacetError?

  init(
    _ factory: WorkspaceFactory, simulation: Simulation, options: Workspace.Options,
    startServer: PageServer.Start
  ) throws {
    let host = try WorkspaceHost(factory, ownsProcess: false)
    var options = options
    simulation.adopt(&options)
    options.onChange = host.wake
    (host.options, host.leavesExitToFrontend) = (options, true)
    server = try startServer(host) { [waiter, unowned host] in
      // A page that has lost its connection must not come back as a new viewer.
      guard let role = waiter.expected.take() else { return nil }
      waiter.connection = Connection(on: host, as: role)
      return waiter.connection
    }
    host.add(waiter)
    host.add(server)
    placeholder = try host.makeViewer(.besideFirst)
    placeholder.isShown = false
    (self.host, self.simulation) = (host, simulation)
  }

  /// Has `open` load an address in the browser, and returns that tab's connection, unless it never comes.
  ///
  /// A driver's answer does not show that the page is there: WebKit's may come before the page's script has run.
  func admit(_ participant: Participant, open: (_ address: String) throws -> Void) throws -> Connection? {
    (waiter.expected, waiter.connection) = (
      participant == .first ? .firstTab : .tab(of: participant.person), nil
    )
    try open(server.address(for: participant.person))
    let deadline = ContinuousClock.now + BrowserSession.patience
    while waiter.connection == nil, ContinuousClock.now < deadline { serve(until: nil, or: deadline) }
    return waiter.connection
  }

  /// Takes one turn of the host, and runs the effects that its input has started.
  func serve(until descriptor: Descriptor?, or deadline: ContinuousClock.Instant) {
    waiter.descriptor = descriptor
    host.takeTurn(by: deadline)
    do { try runEffects() } catch { failure = error }
  }

  func runEffects() throws(FacetError) {
    if let failure { throw failure }
    try simulation.runEffects(of: placeholder.workspace)
  }

  func advance(by duration: Duration) throws(FacetError) {
    try simulation.advance(placeholder.workspace, by: duration)
  }

  /// Stops the features and saves their state, and then closes the tabs' sockets.
  func shutDown() throws(FacetError) {
    defer { server.close() }
    try placeholder.shutDown()
  }
}
