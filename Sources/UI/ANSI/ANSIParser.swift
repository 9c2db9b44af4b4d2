/// Divides a program's output into styled spans. The shapes of sequences are those of ECMA-48.
struct ANSIParser {
  private static let escape: UInt8 = 0x1B
  /// A move is cut to this many cells, so that a few bytes cannot ask for a line of any length.
  private static let columnLimit = 256

  private var rest: Slice<UnsafeBufferPointer<UInt8>>
  private let keepsStyles: Bool
  private var rendition = Rendition()
  private var text: [UInt8] = []
  /// Where in `text` each change of rendition is. No run is empty.
  private var runs: [(start: Int, rendition: Rendition)] = []
  private var lineStart = 0
  private var hasReturned = false
  private var characterSets = CharacterSets()

  /// Whether parsing would change nothing. It has no early exit, so that the compiler can vectorize it.
  static func isPlain(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    var controls: UInt8 = 0
    for byte in bytes { controls |= isText(byte) ? 0 : 1 }
    return controls == 0
  }

  static func spans(of bytes: UnsafeBufferPointer<UInt8>) -> [Text.Span] {
    let parser = ANSIParser(bytes, keepsStyles: true)
    var (renditions, styles): ([Rendition], [Value.Object]) = ([], [])
    // A line goes back and forth among a few, and its spans then share their styles' storage.
    func style(of rendition: Rendition) -> Value.Object {
      if let known = renditions.firstIndex(of: rendition) { return styles[known] }
      let style = rendition.style
      if styles.count < 16 {
        renditions.append(rendition)
        styles.append(style)
      }
      return style
    }
    return parser.text.withUnsafeBufferPointer { [runs = parser.runs] text in
      runs.indices.map { index in
        let end = index + 1 < runs.count ? runs[index + 1].start : text.count
        let piece = UnsafeBufferPointer(rebasing: text[runs[index].start..<end])
        return Text.Span(
          text: String(decoding: piece, as: UTF8.self), style: style(of: runs[index].rendition))
      }
    }
  }

  static func text(of bytes: UnsafeBufferPointer<UInt8>) -> String {
    String(decoding: ANSIParser(bytes, keepsStyles: false).text, as: UTF8.self)
  }

  private init(_ bytes: UnsafeBufferPointer<UInt8>, keepsStyles: Bool) {
    rest = bytes[...]
    self.keepsStyles = keepsStyles
    text.reserveCapacity(bytes.count)
    while !rest.isEmpty { step() }
  }

  private static func isText(_ byte: UInt8) -> Bool { (byte >= 0x20 && byte != 0x7F) || byte == 0x09 }

  private mutating func step() {
    let shown = take(while: Self.isText)
    if !shown.isEmpty {
      if hasReturned { erase(from: lineStart) }
      hasReturned = false
      if characterSets.drawsLines {
        append(CharacterSets.lineDrawing(shown))
      } else {
        append(UnsafeBufferPointer(rebasing: shown))
      }
    }
    switch rest.popFirst() {
    case UInt8(ascii: "\n"):
      append(CollectionOfOne(UInt8(ascii: "\n")))
      lineStart = text.count
      hasReturned = false
    case UInt8(ascii: "\r"): hasReturned = true
    case 0x08: eraseScalar()
    case 0x0E: characterSets.isShiftedOut = true
    case 0x0F: characterSets.isShiftedOut = false
    case Self.escape: readSequence()
    default: break
    }
  }

  private mutating func readSequence() {
    switch rest.first.map(Unicode.Scalar.init) {
    case "[":
      rest.removeFirst()
      let parameters = take { (0x20..<0x40).contains($0) }
      if let final = takeFinal(in: 0x40...0x7E) { perform(Unicode.Scalar(final), parameters) }
    case "]", "P", "X", "^", "_":
      // A string ends at BEL or at ESC \. One that is never ended costs no more than its line.
      _ = take { $0 != 0x07 && $0 != Self.escape && $0 != UInt8(ascii: "\n") }
    default:
      let intermediates = take { (0x20..<0x30).contains($0) }
      if let final = takeFinal(in: 0x30...0x7E) { characterSets.apply(intermediates.first, final: final) }
    }
  }

  private mutating func perform(_ command: Unicode.Scalar, _ parameters: Slice<UnsafeBufferPointer<UInt8>>) {
    func number(_ index: Int) -> Int {
      let digits = parameters.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false)
        .dropFirst(index).first
      return min(Int(String(decoding: digits.map(Array.init) ?? [], as: UTF8.self)) ?? 1, Self.columnLimit)
    }
    switch command {
    case "m": if keepsStyles { rendition.apply(parameters) }
    case "C", "a": advance { _ in max(number(0), 1) }
    case "G", "`": advance { number(0) - 1 - $0 }
    case "H", "f": advance { number(1) - 1 - $0 }
    default: break
    }
  }

  /// A move to the right leaves unstyled blanks. One to the left, or after a return, is over text that stays.
  private mutating func advance(by distance: (_ column: Int) -> Int) {
    guard !hasReturned else { return }
    let column = column
    let gap = column < Self.columnLimit ? distance(column) : min(distance(column), 1)
    guard gap > 0 else { return }
    let current = rendition
    rendition = Rendition()
    append(repeatElement(UInt8(ascii: " "), count: gap))
    rendition = current
  }

  /// The cells that the current line takes. One that is surely past the limit is not measured.
  private var column: Int {
    let (line, room) = (text[lineStart...], 4 * Self.columnLimit)
    guard line.count < room else { return room }
    let pieces = line.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false)
      .map { CellWidth.of(text: String(decoding: $0, as: UTF8.self)) }
    return pieces.dropFirst().reduce(pieces[0]) { ($0 / 8 + 1) * 8 + $1 }
  }

  private mutating func take(while belongs: (UInt8) -> Bool) -> Slice<UnsafeBufferPointer<UInt8>> {
    let taken = rest.prefix(while: belongs)
    rest = rest[taken.endIndex...]
    return taken
  }

  private mutating func takeFinal(in range: ClosedRange<UInt8>) -> UInt8? {
    rest.first.map(range.contains) == true ? rest.removeFirst() : nil
  }

  private mutating func append(_ bytes: some Sequence<UInt8>) {
    if runs.last?.rendition != rendition { runs.append((text.count, rendition)) }
    text += bytes
  }

  private mutating func erase(from offset: Int) {
    text.removeSubrange(offset...)
    while let last = runs.last, last.start >= offset { runs.removeLast() }
  }

  /// Backspace, with which manual pages strike a letter twice.
  private mutating func eraseScalar() {
    guard let run = runs.last, text.count > lineStart else { return }
    // A continuation byte with no lead byte before it goes alone.
    let lead = text[run.start...].suffix(4).lastIndex { !UTF8.isContinuation($0) }
    erase(from: lead.flatMap { UTF8.isASCII(text[$0]) ? nil : $0 } ?? text.count - 1)
  }
}
