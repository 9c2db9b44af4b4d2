import FacetKernel
import FacetScreen
import FacetSystem

/// One browser for all the flows of a command. It is started by the process that plays them, and again if that fails.
final class BrowserVenue: Venue {
  let medium = Medium.web
  private let engine: Engine
  private let environment: [String: String]
  private let startServer: PageServer.Start
  /// The command's own process removes it, so nothing is left even by a worker that crashes.
  private let folder: String
  private var session: BrowserSession?

  init(_ browser: String?, environment: [String: String], startServer: @escaping PageServer.Start)
    throws(FacetError)
  {
    let name = browser ?? Engine.chromium.rawValue
    guard let engine = Engine(rawValue: name.lowercased()) else {
      throw FacetError(.invalid, "unknown browser \(name.quoted); there are chromium, firefox and webkit")
    }
    try engine.checkInstalled(along: environment["PATH"] ?? "")
    (self.engine, self.environment, self.startServer) = (engine, environment, startServer)
    // Short, as Chromium puts a socket in it.
    var template = Array(FilePath.join(environment["TMPDIR"] ?? "/tmp", "facet-XXXXXX").utf8CString)
    guard
      let made = template.withUnsafeMutableBufferPointer({
        $0.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
      })
    else { throw SystemError(errno).failure("cannot make a folder for the browser") }
    folder = made
  }

  var name: String { engine.rawValue }

  func prepare() throws {
    guard session?.isSpoilt ?? true else { return }
    session = nil
    session = try BrowserSession(engine, environment: environment, folder: folder)
  }

  func makeStage(_ factory: WorkspaceFactory, size: Size, simulation: Simulation, options: Workspace.Options)
    throws -> any Stage
  {
    guard let session else { throw FacetError(.unavailable, "the browser has not been started") }
    let served = try ServedWorkspace(
      factory, simulation: simulation, options: options, startServer: startServer)
    return BrowserStage(served, in: session, size: size)
  }

  func close() {
    session = nil
    try? FileManager.default.removeItem(atPath: folder)
  }
}
