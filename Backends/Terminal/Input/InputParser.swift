import FacetKernel

/// Turns what a terminal sends into inputs. It does no I/O, and where the bytes are split makes no difference.
struct InputParser {
  enum Report: Hashable {
    case input(Input)
    /// A paste past ``Paste/limit``, which was dropped whole.
    case oversizedPaste
    /// The answer to where the cursor is, counted from 0.
    case cursorRow(Int)
  }

  private enum State {
    case ground
    /// Inside a UTF-8 sequence.
    case scalar
    case escape
    /// After `ESC [` or `ESC O`.
    case sequence
    /// Inside a reply such as `ESC ] … BEL`, which is skipped.
    case string(introducer: UInt8, isEmpty: Bool)
    case stringEscape
    case paste
  }

  /// How many times the terminal has yet to say where the cursor is. Unasked, the same bytes mean F3.
  var awaitedPositions = 0

  private var state = State.ground
  private var scalar = PartialScalar()
  private var scalarModifiers: Key.Modifiers = []
  private var sequence = ControlSequence(introducer: 0)
  /// Whether another Escape came just before this one. Before a key's sequence, some terminals mean Alt by it.
  private var hasExtraEscape = false
  private var paste = Paste()
  private var clicks = ClickCounter()
  private var reports: [Report] = []

  /// How long a silence must last before ``timeOut()`` is due, or `nil` if nothing is half read.
  var silenceLimit: Duration? {
    switch state {
    case .ground: nil
    // These are whole keys too, so a person is waiting.
    case .escape, .string(_, isEmpty: true): .milliseconds(50)
    case .sequence where sequence.isEmpty: .milliseconds(100)
    case .scalar, .sequence, .string, .stringEscape: .milliseconds(500)
    // Giving up early would run the rest of a paste as keys.
    case .paste: .seconds(5)
    }
  }

  /// Reads more bytes, and returns what they complete. `time` tells double clicks from single ones.
  mutating func parse(_ bytes: [UInt8], at time: ContinuousClock.Instant) -> [Report] {
    clicks.now = time
    reports.reserveCapacity(min(bytes.count, 1024))
    for byte in bytes { consume(byte) }
    return takeReports()
  }

  /// Reports what is half read, if it is a key or a paste, as no more of it is coming.
  mutating func timeOut() -> [Report] {
    reportExtraEscape()
    switch state {
    case .escape: report(Key(.escape))
    case .scalar: report(Key(typing: PartialScalar.replacement, scalarModifiers))
    case .sequence where sequence.isEmpty: report(Key(ascii: sequence.introducer, .alt))
    case .string(let introducer, isEmpty: true): report(Key(ascii: introducer, .alt))
    case .paste: endPaste()
    case .ground, .sequence, .string, .stringEscape: break
    }
    state = .ground
    return takeReports()
  }

  private mutating func consume(_ byte: UInt8) {
    switch state {
    case .ground: begin(byte, [])
    case .scalar: continueScalar(byte)
    case .escape where byte == .escape:
      reportExtraEscape()
      hasExtraEscape = true
    case .escape: continueEscape(byte)
    case .sequence: continueSequence(byte)
    case .string(let introducer, _): continueString(byte, introducer: introducer)
    case .stringEscape: if byte == UInt8(ascii: "\\") { state = .ground } else { continueEscape(byte) }
    case .paste: if paste.append(byte) { endPaste() }
    }
  }

  private mutating func begin(_ byte: UInt8, _ modifiers: Key.Modifiers) {
    state = .ground
    if byte == .escape {
      state = .escape
    } else if byte < 0x80 {
      report(Key(ascii: byte, modifiers))
    } else if let started = PartialScalar(leading: byte) {
      (state, scalar, scalarModifiers) = (.scalar, started, modifiers)
    } else {
      report(Key(typing: PartialScalar.replacement, modifiers))
    }
  }

  private mutating func continueScalar(_ byte: UInt8) {
    guard scalar.append(byte) else { return interrupt(with: byte) }
    guard let complete = scalar.complete else { return }
    report(Key(typing: complete, scalarModifiers))
    state = .ground
  }

  private mutating func continueEscape(_ byte: UInt8) {
    if byte == UInt8(ascii: "[") || byte == UInt8(ascii: "O") {
      (state, sequence) = (.sequence, ControlSequence(introducer: byte))
      return
    }
    reportExtraEscape()
    switch Unicode.Scalar(byte) {
    case "]", "P", "X", "^", "_": state = .string(introducer: byte, isEmpty: true)
    // Ctrl+C must get through, however soon after Escape it comes.
    case "\u{1B}", "\u{03}": interrupt(with: byte)
    default: begin(byte, .alt)
    }
  }

  private mutating func continueSequence(_ byte: UInt8) {
    switch sequence.append(byte) {
    case .unfinished: break
    case .refused: interrupt(with: byte)
    case .finished: endSequence()
    }
  }

  private mutating func endSequence() {
    state = sequence.startsPaste ? .paste : .ground
    if let mouse = Mouse(sequence) {
      reportExtraEscape()
      return reports.append(.input(.mouse(clicks.count(mouse))))
    }
    if awaitedPositions > 0, sequence.isCSI, sequence.final == "R", let row = sequence[0] {
      awaitedPositions -= 1
      reportExtraEscape()
      return reports.append(.cursorRow(row - 1))
    }
    var key = Key(sequence)
    // A terminal that ends keys with `u` puts Alt in the sequence.
    if hasExtraEscape, sequence.final != "u", let plain = key, !plain.modifiers.contains(.alt) {
      (key, hasExtraEscape) = (Key(plain.code, plain.modifiers.union(.alt)), false)
    }
    reportExtraEscape()
    report(key)
  }

  private mutating func reportExtraEscape() {
    if exchange(&hasExtraEscape, with: false) { report(Key(.escape)) }
  }

  private mutating func continueString(_ byte: UInt8, introducer: UInt8) {
    switch byte {
    case 0x07: state = .ground
    case .escape: state = .stringEscape
    case ..<0x20: interrupt(with: byte)
    default: state = .string(introducer: introducer, isEmpty: false)
    }
  }

  /// Ends what is half read, because `byte` cannot be a part of it, and starts afresh from that byte.
  private mutating func interrupt(with byte: UInt8) {
    reports = timeOut()
    begin(byte, [])
  }

  private mutating func endPaste() {
    reports.append(paste.text.map { .input(.paste($0)) } ?? .oversizedPaste)
    (state, paste) = (.ground, Paste())
  }

  private mutating func report(_ key: Key?) {
    if let key { reports.append(.input(.key(key))) }
  }

  private mutating func takeReports() -> [Report] {
    defer { reports = [] }
    return reports
  }
}

extension UInt8 {
  static let escape: UInt8 = 0x1B
}
