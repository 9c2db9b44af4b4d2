import FacetSystem
import FacetWorkspace

/// A running browser and its driver. Releasing it ends both.
final class BrowserSession {
  /// How long a command or a page's load may take. It only keeps a stuck browser from hanging a run.
  static let patience = Duration.seconds(90)
  /// The same for a script in the page.
  private static let scriptPatience = 30_000
  private static let sleep: @Sendable (Descriptor, ContinuousClock.Instant) -> Void = {
    _ = Descriptor.wait(toRead: [$0], timeout: $1 - .now)
  }

  /// What to do while a command is on its way, if not sleep: the page may need its server meanwhile.
  var wait: DriverLink.Wait?
  /// Whether a command has failed, after which the state of its windows is not known.
  private(set) var isSpoilt = false
  private let link: DriverLink
  private let driver: ChildProcess
  private var path = "/session"
  private var windows: [(handle: Value, size: [Int])] = []
  private var current = 0

  /// `folder` gets the browser's profile, and all else that it writes.
  init(_ engine: Engine, environment: [String: String], folder: String) throws(FacetError) {
    link = try DriverLink()
    let log = FilePath.join(folder, "driver.log")
    var environment = environment
    // As for a flow's own programs, so that clocks and numbers read alike on every machine.
    (environment["TZ"], environment["LANG"], environment["LC_ALL"]) = ("UTC", "C.UTF-8", nil)
    (environment["TMPDIR"], environment["WAYLAND_DISPLAY"]) = (folder, nil)
    driver = try Self.start(engine.command(port: link.port), environment: environment, log: log)
    ChildProcess.blockBrokenPipeSignal()
    do throws(FacetError) {
      let deadline = ContinuousClock.now + Self.patience
      while !link.isListening, driver.wait(timeout: .milliseconds(20)) == nil, ContinuousClock.now < deadline
      {}
      if let status = driver.status { throw FacetError(.failed, "its driver exited with status \(status)") }
      var wanted = engine.capabilities(along: environment["PATH"] ?? "")
      wanted["timeouts"] = ["script": .int(Self.scriptPatience)]
      path +=
        "/"
        + (try send("POST", "", ["capabilities": ["alwaysMatch": .object(wanted)]])["sessionId"]?.string ?? "")
      windows = [(try send("GET", "/window"), [])]
    } catch {
      let said = String(decoding: (try? FileSystem.read(log, limit: 1 << 20)) ?? [], as: UTF8.self)
      let lines = [
        "cannot start \(engine), whose package on Debian is \(engine.browserPackage): \(error.message)"
      ]
      throw FacetError(
        .unavailable, (lines + said.split(separator: "\n").suffix(4).map { "  " + $0 }).asLines)
    }
  }

  deinit {
    if !isSpoilt { _ = try? link.send("DELETE", path, nil, timeout: .seconds(5), wait: Self.sleep) }
    driver.end()
  }

  @discardableResult
  func send(_ method: String, _ command: String, _ body: Value? = nil) throws(FacetError) -> Value {
    do {
      return try link.send(method, path + command, body, timeout: Self.patience, wait: wait ?? Self.sleep)
    } catch {
      isSpoilt = true
      throw error
    }
  }

  /// Runs the body of a function in the page, and waits for any promise that it returns.
  func run(_ script: String, _ arguments: [Value] = []) throws(FacetError) -> Value {
    try send("POST", "/execute/sync", ["script": .string(script), "args": .array(arguments)])
  }

  func go(to address: String) throws(FacetError) { try send("POST", "/url", ["url": .string(address)]) }

  /// Makes the window with a number the one that commands are for. Opening one is slow, so they are used again.
  ///
  /// They are windows rather than tabs, as a tab that is behind another draws no frames.
  func select(window number: Int) throws(FacetError) {
    while windows.count <= number {
      windows.append((try send("POST", "/window/new", ["type": "window"])["handle"] ?? .null, []))
    }
    if exchange(&current, with: number) != number {
      try send("POST", "/window", ["handle": windows[number].handle])
    }
  }

  /// Gives the window's page a width and a height in pixels.
  func fit(_ size: [Int]) throws(FacetError) {
    guard exchange(&windows[current].size, with: size) != size else { return }
    let (inner, outer) = (
      try run("return [innerWidth, innerHeight]").array ?? [], try send("GET", "/window/rect")
    )
    var rect = Value.Object()
    for (index, (side, inner)) in zip(["width", "height"], inner).enumerated() {
      rect[side] = .int(size[index] + max((outer[side]?.int ?? 0) - (inner.int ?? 0), 0))
    }
    try send("POST", "/window/rect", .object(rect))
  }

  private static func start(_ command: [String], environment: [String: String], log: String)
    throws(FacetError) -> ChildProcess
  {
    let output: Descriptor
    do {
      output = try Descriptor(opening: log, O_WRONLY | O_CREAT | O_TRUNC, mode: 0o600)
    } catch {
      throw error.failure("cannot write \(log.quoted)")
    }
    defer { output.close() }
    var launch = Launch(command, environment: environment, output: .descriptor(output), errors: nil)
    // With a grace, the browser is ended too, though it has a process group of its own.
    launch.grace = .seconds(2)
    return try ChildProcess(launch)
  }
}
