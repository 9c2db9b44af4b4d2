import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// A real server of a test's own, which listens only on a socket in its folder, and ends with this object.
final class PostgresServer: Sendable {
  static let password = "s3cret#Word"

  /// Not a `TemporaryFolder`, whose path on macOS is too long for a socket's.
  let folder = "/tmp/facet-test-\(UUID())"
  private let process = Locked<ChildProcess?>(nil)

  var address: String { "postgresql://app:\(Self.password)@/postgres?host=\(folder)" }

  init(_ setUp: SQL.Statement = "") async throws {
    try FileSystem.createDirectory(folder)
    chmod(folder, 0o777)
    try FileSystem.write(Array(Self.password.utf8), to: "\(folder)/password")
    chmod("\(folder)/password", 0o644)
    let options = [
      "-U", "app", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-locale", "-N",
    ]
    let made = try await runProgram(Self.command("initdb") + options + ["data"], directory: folder)
    try #require(made.status == 0, "\(made.errorText)")
    try await start()
    _ = try await LiveCapabilities().ask(SQL.execute(setUp, on: address))
  }

  deinit {
    stop()
    try? FileManager.default.removeItem(atPath: folder)
  }

  func start() async throws {
    let options = ["-D", "data", "-k", folder, "-h", "", "-F", "-c", "log_min_messages=panic"]
    let launch = Launch(
      try Self.command("postgres") + options, directory: folder, environment: Self.environment)
    let child = try ChildProcess(launch)
    process.withLock { $0 = child }
    try await wait(for: "select true")
  }

  /// Ends it as a crash would.
  func stop() {
    guard let child = process.withLock({ $0.take() }) else { return }
    child.signal(SIGQUIT)
    child.wait()
  }

  /// Waits until a query gives true.
  func wait(for query: String) async throws {
    let (live, deadline) = (LiveCapabilities(), ContinuousClock.now + .seconds(120))
    while (try? await live.ask(SQL.query(SQL.Statement(query), on: address)))?.rows != [[true]] {
      try #require(ContinuousClock.now < deadline, "never true: \(query)")
      try await Task.sleep(for: .milliseconds(20))
    }
  }

  func waitForSleepers(_ count: Int) async throws {
    try await wait(for: "select count(*) = \(count) from pg_stat_activity where wait_event = 'PgSleep'")
  }

  private static var environment: [String: String] {
    ["PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "LC_ALL": "C"]
  }

  /// Debian and Homebrew keep the server's programs off the `PATH`, and they refuse to run as root.
  private static func command(_ name: String) throws -> [String] {
    let versions = (try? FileSystem.entries(of: "/usr/lib/postgresql")) ?? []
    let homes =
      versions.sorted().reversed().map { "/usr/lib/postgresql/\($0)" }
      + ["/opt/homebrew/opt/postgresql@17", "/usr/local/opt/postgresql@17"]
    let home = try #require(
      homes.first { FileSystem.exists("\($0)/bin/postgres") }, "no PostgreSQL; run Scripts/install-packages")
    let asNobody = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
    return (getuid() == 0 ? asNobody : []) + ["\(home)/bin/\(name)"]
  }
}
