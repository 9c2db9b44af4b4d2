import FacetScreen
import FacetSystem
import FacetWorkspace

/// A viewer on a terminal. It handles all the input that has come, and then draws once.
final class TerminalFrontend: Frontend {
  /// The least time between frames that no input asked for.
  private static let frameInterval = Duration.milliseconds(17)
  /// They are also at least so many times as far apart as the last one took.
  private static let sleepRatio = 5

  let terminal: Terminal
  let environment: [String: String]
  /// The programs that have asked for the terminal. The first has it.
  var loans: [TerminalLoan] = []

  unowned let host: WorkspaceHost
  private let screen: ViewerScreen
  private let input: InputQueue
  private let signals: WakePipe
  private var encoder: FrameEncoder
  /// The most rows that it takes below the prompt, or `nil` for the whole screen. A reload does not change it.
  private let inlineRows: Int?
  private var inlineMouse = InlineMouse()
  private var heldKeys = HeldKeyFilter()

  private let start = ContinuousClock.now
  private var nextBackgroundFrame = ContinuousClock.now
  /// Whether a person is waiting for the next frame.
  private var isFrameUrgent = true
  private var hasTakenOver = false
  private var wantsSuspension = false
  /// However many have asked since the last frame, it rings once.
  private var wantsBell = false

  init(on host: WorkspaceHost) throws {
    self.host = host
    terminal = try Terminal()
    signals = try WakePipe(signals: [SIGWINCH, SIGTSTP, SIGCONT])
    input = InputQueue(reading: terminal.descriptor, printed: terminal.printed)
    environment = host.factory.environment
    let profile = TerminalProfile(environment: environment)
    let viewer = try host.makeViewer()
    inlineRows = viewer.inlineRows
    encoder = FrameEncoder(profile: profile, isInline: inlineRows != nil)

    var size = terminal.size
    let asked = host.factory.screenSize
    if size == .zero { size = Size(width: asked?.columns ?? 80, height: asked?.rows ?? 24) }
    screen = ViewerScreen(
      viewer, size: size.limited(toRows: inlineRows),
      isASCII: profile.encoding != .utf8, hasColor: profile.colors != .none)
    screen.onSuspend = { [unowned self] in wantsSuspension = true }
    screen.onBell = { [unowned self] in wantsBell = true }
    screen.onCopy = { [unowned self] text, _ in _ = try copy(text) }
    host.hasTerminal = true
    screen.findAddresses = { [unowned host] in host.addresses }
    answerRequests(of: viewer)
    if let page = host.factory.startPage { try viewer.show(page: page) }
  }

  var exitStatus: Int32? { screen.viewer.exitStatus }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    waits.wake(whenReadable: signals.descriptor.number)
    if let child = loans.first?.child { return waits.wake(whenReadable: child.exited.number) }
    waits.wake(whenReadable: terminal.descriptor.number)
    waits.wake(at: input.deadline)
    waits.wake(at: inlineMouse.deadline)
    waits.wake(at: heldKeys.deadline)
    if terminal.hasUnsent {
      waits.wake(whenWritable: terminal.descriptor.number)
    } else {
      waits.wake(at: nextFrame)
    }
  }

  func takeInput(ready: [Int32]) {
    let signals = ready.contains(signals.descriptor.number) ? signals.reset() : []
    guard loans.first?.child == nil else { return followLoan(signals: signals) }
    signals.forEach(respond(toSignal:))
    if ready.contains(terminal.descriptor.number) || input.deadline != nil { input.fill() }
    handle(input.take())
  }

  func show() throws {
    if !exchange(&hasTakenOver, with: true) {
      try terminal.takeOver()
      host.watch(input)
    }
    if exchange(&wantsSuspension, with: false), !isEnding {
      host.save(patience: .milliseconds(200))
      giveTerminalBack()
      Terminal.stopJob(with: SIGTSTP)
      takeTerminalAgain()
    }
    startNextLoan()
    if loans.isEmpty { screen.releaseHeldInputs() }
    guard loans.isEmpty, !isEnding else { return }
    // While the terminal takes no more, changes gather in the grid, and nothing else is held up.
    if terminal.hasUnsent { write([]) }
    if !terminal.hasUnsent, isFrameUrgent || nextFrame.map({ $0 <= .now }) == true { draw() }
  }

  func finish() {
    if hasTakenOver, loans.first?.child == nil, inlineRows != nil, screen.viewer.keepsFrame {
      draw(isLast: true)
      write(encoder.leaveFrame())
    }
    for loan in exchange(&loans, with: []) { loan.cancel() }
    if hasTakenOver { screen.finish() }
  }

  func close() {
    input.isPaused = true
    terminal.giveBack()
    host.watch(nil)
  }

  // MARK: The terminal

  var isEnding: Bool { exitStatus != nil || host.signal != nil }

  /// Writes to the terminal, in the modes that the screen now needs.
  func write(_ bytes: [UInt8]) {
    let mouse: Modes.MouseReports = !screen.usesMouse ? .none : screen.wantsHover ? .motion : .buttons
    let modes = Modes(isFullScreen: inlineRows == nil, isInline: inlineRows != nil, mouse: mouse)
    if (try? terminal.write(bytes, in: modes, endingOn: encoder.cursorRow)) == nil { input.noteHangUp() }
  }

  func giveTerminalBack() {
    input.isPaused = true
    encoder.forgetPlace()
    terminal.giveBack()
  }

  func takeTerminalAgain() {
    // After `bg`, it stays stopped until `fg`. A shell's `kill` continues the job too, and must be able to end it.
    while terminal.isInBackground, !isEnding {
      usleep(100_000)
      if terminal.isInBackground, !isEnding { Terminal.stopJob(with: SIGTTOU) }
    }
    guard !isEnding else { return }
    if (try? terminal.takeOver()) == nil { input.noteHangUp() }
    input.isPaused = false
    redraw()
  }

  // MARK: Input

  private func respond(toSignal signal: Int32) {
    guard signal != SIGTSTP else {
      wantsSuspension = true
      return
    }
    if signal == SIGWINCH { resize(to: terminal.size) } else if terminal.reassert() { encoder.forgetPlace() }
    redraw()
  }

  private func handle(_ reports: [InputParser.Report]) {
    guard !reports.isEmpty || inlineMouse.deadline != nil || heldKeys.deadline != nil else { return }
    isFrameUrgent = true
    var inputs: [Input] = []
    inputs.reserveCapacity(reports.count)
    for report in reports {
      switch report {
      case .input(let input): inputs.append(input)
      case .cursorRow(let row): inlineMouse.receive(cursorRow: row)
      case .oversizedPaste:
        screen.viewer.warn("the paste is larger than the limit of \(Paste.limit >> 20) MiB")
      }
    }
    if inlineRows != nil { inputs = placedInFrame(inputs) }
    if inputs.last == .key(Key(.character("l"), .control)) { redraw() }
    screen.handle(heldKeys.pass(inputs, isAsking: screen.viewer.overlay?.kind == .question, at: .now))
    // The viewer has asked about a running job.
    if exitStatus == nil, screen.viewer.overlay?.kind == .question { input.forgetInterrupt() }
  }

  private func placedInFrame(_ inputs: [Input]) -> [Input] {
    inlineMouse.hold(inputs)
    if inlineMouse.ask(cursorRow: encoder.cursorRow, at: .now) {
      input.expectPosition()
      write(InlineMouse.question)
    }
    return inlineMouse.take(rows: screen.grid.size.height, at: .now)
  }

  // MARK: Drawing

  /// When the screen is next worth drawing with no input, if ever.
  private var nextFrame: ContinuousClock.Instant? {
    screen.needsDrawing || isFrameUrgent
      ? nextBackgroundFrame : screen.nextFrame.map { max(start + $0, nextBackgroundFrame) }
  }

  /// Makes the next frame a whole one, at the terminal's present size.
  private func redraw() {
    if terminal.size != .zero { resize(to: terminal.size) }
    encoder.invalidate()
    inlineMouse.noteFrameMayHaveMoved()
    isFrameUrgent = true
  }

  private func resize(to size: Size) {
    let size = size.limited(toRows: inlineRows)
    if size != screen.grid.size { screen.resize(to: size) }
  }

  private func draw(isLast: Bool = false) {
    let now = ContinuousClock.now
    let isUrgent = exchange(&isFrameUrgent, with: false)
    defer {
      // However large a view that keeps changing, most keys then find the thread asleep.
      if !isUrgent { nextBackgroundFrame = now + max(Self.frameInterval, (.now - now) * Self.sleepRatio) }
    }
    screen.draw(at: now - start, isUrgent: isUrgent && !isLast)
    if exchange(&wantsBell, with: false) { terminal.enqueue([0x07]) }
    let cursor = isLast ? nil : screen.cursor
    // Inline, the real cursor has to stay at the frame's start, unless a screen reader is following it.
    let isReal = inlineRows == nil || screen.viewer.cursorFollowsFocus
    write(encoder.encode(screen.grid, cursor: isReal ? cursor : nil, mark: isReal ? nil : cursor))
  }
}
