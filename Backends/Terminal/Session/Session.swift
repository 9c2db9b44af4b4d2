import FacetChrome
import FacetSystem

/// One run of a workspace on a terminal. The main thread sleeps until something happens, handles all that has,
/// and draws once.
final class Session {
  /// The least time between frames that no input asked for.
  private static let frameInterval = Duration.milliseconds(17)

  let terminal: Terminal
  let watchdog: Watchdog
  let alarm: Alarm
  let environment: [String: String]

  private let chrome: Chrome
  private let input: InputQueue
  private let errands: Errands<Session>
  private var reload: LiveReload?
  private var encoder: FrameEncoder

  private let start = ContinuousClock.now
  private var nextBackgroundFrame = ContinuousClock.now
  /// Whether a person is waiting for the next frame.
  private var isFrameUrgent = true
  private var wantsSuspension = false
  private var isTerminalGone = false

  /// Starts the features. The screen is not touched yet, so an error leaves it as it was.
  init(_ factory: WorkspaceFactory) throws {
    terminal = try Terminal()
    alarm = try Alarm()
    input = InputQueue(reading: terminal.descriptor)
    environment = factory.environment
    let profile = TerminalProfile(environment: environment)
    encoder = FrameEncoder(profile: profile)

    let wake: @Sendable () -> Void = { [alarm] in alarm.bell.ring() }
    let chromeErrands = Errands<Chrome>(onArrival: wake)
    errands = Errands(onArrival: wake)
    var options = Workspace.Options()
    options.handlers = chromeErrands.handlers.merging(errands.handlers)
    options.monitor = FeatureTracker()
    // A recording paces the effects itself.
    if factory.journal == nil { (options.executor, options.clock) = (QuietExecutor(), QuietClock()) }
    options.onChange = { [alarm] in alarm.noteChange() }
    let size = terminal.size
    let fallback = Size(width: factory.screenSize?.columns ?? 80, height: factory.screenSize?.rows ?? 24)
    chrome = Chrome(
      try factory.makeWorkspace(options), size: size == .zero ? fallback : size, errands: chromeErrands,
      isASCII: profile.encoding != .utf8, hasColor: profile.colors != .none)
    watchdog = try Watchdog(
      input: input, printed: terminal.printed, saver: chrome.workspace.saver, onSignal: wake)

    chrome.onSuspend = { [unowned self] in wantsSuspension = true }
    reload = LiveReload(chrome)
    chrome.workspace.recording(.resize(columns: chrome.grid.size.width, rows: chrome.grid.size.height)) {}
    if let page = factory.startPage { try chrome.show(page: page) }
  }

  deinit { watchdog.note(.finished) }

  func run() throws -> Int32 {
    let outcome = Result { try runUntilAskedToEnd() }
    watchdog.note(.finishing)
    terminal.giveBack()
    chrome.workspace.factory.journal?.noteEnding(screen: chrome.rows, status: chrome.exit?.status)
    let saving = Result { try chrome.workspace.shutDown() }
    if let output = chrome.exit?.output { try? Descriptor.standardOutput.write(output) }
    try saving.get()
    return try outcome.get()
  }

  /// Set once there is a reason to end.
  var status: Int32? {
    chrome.exit?.status
      ?? (watchdog.signal ?? input.endingSignal ?? (isTerminalGone ? SIGHUP : nil)).map { 128 + $0 }
  }

  /// Gives the terminal back while `body` runs, then takes it over again and draws it afresh.
  func leavingTerminal<Outcome>(_ body: () throws -> Outcome) rethrows -> Outcome {
    watchdog.note(.away)
    terminal.giveBack()
    defer {
      waitForForeground()
      if status == nil, (try? terminal.takeOver()) == nil { isTerminalGone = true }
      watchdog.note(.working)
      redraw()
    }
    return try body()
  }

  /// Writes to the terminal, in the modes that the screen now needs.
  func write(_ bytes: [UInt8]) {
    let mouse: Modes.MouseReports = !chrome.usesMouse ? .none : chrome.wantsHover ? .motion : .buttons
    if (try? terminal.write(bytes, in: Modes(isFullScreen: true, mouse: mouse))) == nil {
      isTerminalGone = true
    }
  }

  private func runUntilAskedToEnd() throws -> Int32 {
    try terminal.takeOver()
    draw()
    while true {
      respond(to: sleep())
      if let status { return status }
      if isFrameUrgent || isBackgroundFrameDue { draw() }
    }
  }

  // MARK: One turn

  /// When the screen is next worth drawing with no input, if ever.
  private func backgroundFrameTime() -> ContinuousClock.Instant? {
    alarm.listen() ? nextBackgroundFrame : chrome.nextFrame.map { max(start + $0, nextBackgroundFrame) }
  }

  private var isBackgroundFrameDue: Bool {
    defer { alarm.stopListening() }
    return backgroundFrameTime().map { $0 <= .now } ?? false
  }

  private func sleep() -> [Descriptor] {
    watchdog.note(.sleeping)
    defer {
      alarm.stopListening()
      watchdog.note(.working)
    }
    let deadline = [backgroundFrameTime(), input.deadline, reload?.deadline].compactMap(\.self).min()
    return Descriptor.wait(
      toRead: [terminal.descriptor, alarm.bell.descriptor] + (reload.map { [$0.descriptor] } ?? []),
      timeout: isTerminalGone ? .zero : deadline.map { $0 - .now })
  }

  private func respond(to ready: [Descriptor]) {
    let isRung = ready.contains(alarm.bell.descriptor)
    for signal in isRung ? alarm.bell.answer() : [] { respond(toSignal: signal) }
    if ready.contains(terminal.descriptor) || input.deadline != nil { input.fill() }
    handle(input.take())
    if isRung, [chrome.runErrands(), errands.run(by: self)].contains(true) { alarm.noteChange() }
    if reload?.respond(to: ready) == true { isFrameUrgent = true }
    if exchange(&wantsSuspension, with: false), status == nil {
      leavingTerminal { Terminal.stopJob(with: SIGTSTP) }
    }
  }

  private func respond(toSignal signal: Int32) {
    guard signal != SIGTSTP else {
      wantsSuspension = true
      return
    }
    if signal == SIGCONT { terminal.reassert() } else { resize(to: terminal.size) }
    redraw()
  }

  private func handle(_ reports: [InputParser.Report]) {
    guard !reports.isEmpty else { return }
    isFrameUrgent = true
    var inputs: [Input] = []
    inputs.reserveCapacity(reports.count)
    for report in reports {
      switch report {
      case .input(let input): inputs.append(input)
      case .oversizedPaste: chrome.warn("the paste is larger than the limit of \(Paste.limit >> 20) MiB")
      }
    }
    if inputs.last == .key(Key(.character("l"), .control)) { redraw() }
    chrome.handle(inputs)
  }

  /// Makes the next frame a whole one, at the terminal's present size.
  private func redraw() {
    if terminal.size != .zero { resize(to: terminal.size) }
    encoder.invalidate()
    isFrameUrgent = true
  }

  private func resize(to size: Size) {
    guard size != chrome.grid.size else { return }
    chrome.workspace.recording(.resize(columns: size.width, rows: size.height)) { chrome.resize(to: size) }
  }

  private func draw() {
    let now = ContinuousClock.now
    if !exchange(&isFrameUrgent, with: false) { nextBackgroundFrame = now + Self.frameInterval }
    alarm.clear()
    chrome.draw(at: now - start)
    write(encoder.encode(chrome.grid, cursor: chrome.cursor))
  }

  /// After `bg`, stays stopped until `fg`. A shell's `kill` continues the job too, and must be able to end it.
  private func waitForForeground() {
    while terminal.isInBackground {
      usleep(100_000)
      guard status == nil else { return }
      if terminal.isInBackground { Terminal.stopJob(with: SIGTTOU) }
    }
  }
}
