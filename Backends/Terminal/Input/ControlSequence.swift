/// A sequence that starts with `ESC [` or `ESC O`, read a byte at a time without allocating.
struct ControlSequence {
  enum Progress {
    case unfinished, finished
    /// The byte cannot be a part of any sequence.
    case refused
  }

  /// Dialects whose sequences do not end where the standard says.
  enum Dialect {
    case standard
    /// `ESC [ [` and a letter: the Linux console's function keys.
    case console
    /// `ESC [ M` and three raw bytes, which become the first three parameters.
    case legacyMouse
  }

  private static let parameterLimit = 3
  private static let partLimit = 4

  let introducer: UInt8
  private(set) var dialect = Dialect.standard
  /// A leading `<`, `=`, `>` or `?`.
  private(set) var marker: Unicode.Scalar?
  private(set) var final: Unicode.Scalar = "\0"
  private(set) var isEmpty = true
  /// False once it holds anything that no key or mouse report does.
  private(set) var isPlain = true

  private var numbers = SIMD16<Int32>(repeating: -1)
  private var parameter = 0
  private var part = 0

  init(introducer: UInt8) { self.introducer = introducer }

  var isCSI: Bool { introducer == UInt8(ascii: "[") }

  var startsPaste: Bool { isCSI && isPlain && marker == nil && final == "~" && self[0] == 200 }

  /// A number, if it was given. Semicolons divide parameters, and colons divide their parts.
  subscript(parameter: Int, part part: Int = 0) -> Int? {
    let number = numbers[parameter * Self.partLimit + part]
    return number < 0 ? nil : Int(number)
  }

  mutating func append(_ byte: UInt8) -> Progress {
    if dialect == .legacyMouse { return appendRaw(byte) }
    guard (0x20...0x7E).contains(byte) else { return .refused }
    defer { isEmpty = false }
    switch Unicode.Scalar(byte) {
    case "M" where isEmpty && isCSI: dialect = .legacyMouse
    case "[" where isEmpty && isCSI: dialect = .console
    case "0"..."9": appendDigit(Int32(byte - 0x30))
    case ";": (parameter, part) = (parameter + 1, 0)
    case ":": part += 1
    case "<"..."?" where isEmpty: marker = Unicode.Scalar(byte)
    // rxvt ends a shifted key with `$`, which elsewhere comes before the end, as in `ESC [ ? 2026 ; 2 $ y`.
    case "$" where marker == nil && parameter == 0 && !isEmpty, "@"..."~":
      final = Unicode.Scalar(byte)
      return .finished
    default: isPlain = false
    }
    return .unfinished
  }

  private mutating func appendDigit(_ digit: Int32) {
    guard parameter < Self.parameterLimit, part < Self.partLimit else {
      isPlain = false
      return
    }
    let index = parameter * Self.partLimit + part
    guard numbers[index] < 10_000_000 else {
      isPlain = false
      return
    }
    numbers[index] = max(numbers[index], 0) * 10 + digit
  }

  private mutating func appendRaw(_ byte: UInt8) -> Progress {
    numbers[parameter * Self.partLimit] = Int32(byte) - 32
    parameter += 1
    return parameter == 3 ? .finished : .unfinished
  }
}
