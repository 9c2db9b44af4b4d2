import FacetCRescue
import FacetScreen
import FacetSystem

/// The terminal device: taking it over, and giving it back as it was found.
final class Terminal {
  /// Its own and non-blocking if it could be opened by name. One that is shared with the shell is left blocking.
  let descriptor: Descriptor
  /// Readable when something was printed; ``keepPrintedText()`` must then be called, or the printer will block.
  var printed: Descriptor { pipe.reader }

  /// `nil` if the descriptor is inherited.
  private let path: String?
  private let pipe: (reader: Descriptor, writer: Descriptor)
  private var modes = Modes.shell
  /// The row of an inline frame that the cursor is on once all is sent, and the one that a rescue would start from.
  private var cursorRow = (intended: 0, assumed: 0)
  private var unsent: ArraySlice<UInt8> = []
  private var foundSettings = termios()
  private var rawSettings = termios()

  /// Opens the terminal that input or output is connected to, or else the controlling one. After `su`, neither
  /// can be opened, but the standard descriptors still lead there.
  init() throws(FacetError) {
    let name = Descriptor.standardInput.terminalName ?? Descriptor.standardOutput.terminalName
    func open(_ path: String) -> (path: String?, descriptor: Descriptor)? {
      (try? Descriptor(opening: path, O_RDWR | O_NOCTTY | O_NONBLOCK)).map { (path, $0) }
    }
    func inherit() -> (path: String?, descriptor: Descriptor)? {
      let usable = [Descriptor.standardInput, .standardOutput, .standardError].first(
        where: \.isTwoWayTerminal)
      return (try? usable?.duplicate()).map { (nil, $0) }
    }
    guard let (path, descriptor) = name.flatMap(open) ?? open("/dev/tty") ?? inherit() else {
      throw FacetError(
        .unavailable,
        "there is no terminal to draw on; use --backend headless to print the screen, "
          + "or --backend json to drive it from a program")
    }
    self.path = path
    self.descriptor = descriptor
    do {
      pipe = try Descriptor.makePipe()
    } catch {
      descriptor.close()
      throw error.failure("cannot open a pipe")
    }
    pipe.reader.makeNonBlocking()
  }

  deinit {
    giveBack()
    for descriptor in [descriptor, pipe.reader, pipe.writer] { descriptor.close() }
  }

  /// Its size in cells, which is zero if nobody has set one. Far past any real screen, the rest is left unused.
  var size: Size {
    var size = winsize()
    _ = ioctl(descriptor.number, UInt(TIOCGWINSZ), &size)
    return Size(width: min(Int(size.ws_col), Grid.sideLimit), height: min(Int(size.ws_row), Grid.sideLimit))
  }

  /// Whether a shell has given the terminal to another job.
  var isInBackground: Bool {
    let owner = tcgetpgrp(descriptor.number)
    return owner > 0 && owner != getpgrp()
  }

  /// Opens it again, blocking, as other programs expect it.
  func openForChild() throws(FacetError) -> Descriptor {
    do {
      guard let path else { return try descriptor.duplicate() }
      return try Descriptor(opening: path, O_RDWR | O_NOCTTY)
    } catch {
      throw error.failure("cannot open the terminal")
    }
  }

  /// Turns on raw mode. The other modes follow with the next ``write(_:in:)``.
  func takeOver() throws(FacetError) {
    do throws(SystemError) {
      try systemCall { tcgetattr(descriptor.number, &foundSettings) }
      rawSettings = foundSettings
      cfmakeraw(&rawSettings)
      prepareRescue(from: .shell)
      try systemCall { tcsetattr(descriptor.number, TCSANOW, &rawSettings) }
    } catch {
      throw error.failure("cannot set up the terminal")
    }
    facet_capture_begin(pipe.reader.number, pipe.writer.number)
  }

  /// Turns raw mode on again, as a shell turns it off when it finds the process stopped. Returns whether one had.
  func reassert() -> Bool {
    var found = termios()
    tcgetattr(descriptor.number, &found)
    tcsetattr(descriptor.number, TCSANOW, &rawSettings)
    return found.c_lflag != rawSettings.c_lflag
  }

  /// Restores the terminal, and prints what was printed meanwhile.
  func giveBack() {
    // The flush would block for ever if printing had left the pipe full.
    Self.keepPrintedText()
    fflush(nil)
    // Such as what a feature copied just before it exited.
    if facet_rescue_is_armed() {
      exchange(&unsent, with: []).withUnsafeBytes {
        facet_write_patiently(descriptor.number, $0.baseAddress, $0.count)
      }
      assume(cursorRow: cursorRow.intended)
    }
    facet_rescue()
    (modes, cursorRow) = (.shell, (0, 0))
  }

  /// Whether there is more to write, for which the terminal has had no room.
  var hasUnsent: Bool { !unsent.isEmpty }

  /// Has `bytes` sent with the next write.
  func enqueue(_ bytes: [UInt8]) { if unsent.isEmpty { unsent = bytes[...] } else { unsent += bytes } }

  /// Switches to `wanted` and sends `bytes`, in one write if there is room. It never blocks.
  /// `row` is where the bytes leave the cursor in an inline frame.
  func write(_ bytes: [UInt8], in wanted: Modes, endingOn row: Int) throws(SystemError) {
    // Another thread has crashed, and its error message must stay readable.
    guard facet_rescue_is_armed() else { return unsent.removeAll() }
    // Not sooner, as leaving an alternate screen that was never entered misplaces the cursor.
    if modes == .shell, wanted.isFullScreen { prepareRescue(from: .everything) }
    if modes == .shell, wanted.isInline { try startFreshLine() }
    // In the middle of a frame the cursor may be on any row, and a rescue must never reach above the first.
    if !bytes.isEmpty { assume(cursorRow: 0) }
    cursorRow.intended = row
    enqueue(wanted == modes ? bytes : wanted.bytes(from: modes) + bytes)
    if exchange(&modes, with: wanted) == .shell, wanted.isInline { prepareRescue(from: .everythingInline) }
    try send()
    if !hasUnsent { assume(cursorRow: row) }
  }

  /// Leaves the cursor where it is if that starts a row, and else goes to the next, without asking which it is:
  /// a row's width of spaces wraps only in the second case.
  private func startFreshLine() throws(SystemError) {
    enqueue(Array(repeating: 0x20, count: size.width) + [0x0D])
    try send()
  }

  private func assume(cursorRow row: Int) {
    guard modes.isInline, exchange(&cursorRow.assumed, with: row) != row, facet_rescue_is_armed() else {
      return
    }
    prepareRescue(from: .everythingInline)
  }

  private func send() throws(SystemError) {
    while hasUnsent, case let count = try descriptor.writeSome(unsent), count > 0 {
      unsent = unsent.dropFirst(count)
    }
  }

  private func prepareRescue(from modes: Modes) {
    let undo = Modes.shell.bytes(from: modes, cursorRow: cursorRow.assumed)
    facet_rescue_arm(descriptor.number, &foundSettings, undo, undo.count)
  }

  static func keepPrintedText() { facet_capture_drain() }

  /// Stops the whole job, as Ctrl+Z does at a shell, and returns once it is continued.
  static func stopJob(with number: Int32) {
    var forwarding = sigaction()
    sigaction(number, nil, &forwarding)
    signal(number, SIG_DFL)
    kill(0, number)
    sigaction(number, &forwarding, nil)
  }
}

extension Descriptor {
  fileprivate var terminalName: String? { ttyname(number).map { String(cString: $0) } }

  fileprivate var isTwoWayTerminal: Bool {
    isatty(number) == 1 && fcntl(number, F_GETFL) & O_ACCMODE == O_RDWR
  }

  fileprivate func duplicate() throws(SystemError) -> Descriptor {
    Descriptor(try systemCall { fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1) })
  }
}
