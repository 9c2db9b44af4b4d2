import FacetScreen

/// Bytes for a terminal. It follows the cursor and the pen, so as to say only what changes, in the shortest way.
struct EscapeWriter {
  /// Each attribute with the SGR codes that turn it on and off. Bold and dim go off together.
  private static let attributeCodes: [(attribute: Style.Attributes, on: Int, off: Int)] = [
    (.bold, 1, 22), (.dim, 2, 22), (.italic, 3, 23), (.underline, 4, 24), (.inverse, 7, 27),
    (.strikethrough, 9, 29),
  ]

  let profile: TerminalProfile
  /// Whether the frame's place on the screen is unknown, so that every move is relative.
  let isInline: Bool
  var bytes: [UInt8] = []
  /// `nil` where terminals could disagree.
  var cursor: Point?
  /// The cursor's row, on which they agree even then, as nothing wraps.
  var row = 0
  private(set) var pen = Style()

  init(profile: TerminalProfile, isInline: Bool) { (self.profile, self.isInline) = (profile, isInline) }

  mutating func append(_ text: StaticString) { text.withUTF8Buffer { bytes.append(contentsOf: $0) } }

  /// Writes `ESC [ count final`, leaving out a count of one.
  mutating func command(_ count: Int, _ final: Unicode.Scalar) {
    append("\u{1B}[")
    if count != 1 { append(number: count) }
    bytes.append(UInt8(ascii: final))
  }

  /// Blanks the screen, whatever state the terminal was in. Inline, it makes room for `rows` by scrolling.
  mutating func clearScreen(rows: Int) {
    append("\u{1B}[m")
    if isInline {
      step(to: Point(x: 0, y: 0))
      bytes += Modes.eraseDownwards.utf8
      step(to: Point(x: 0, y: rows - 1))
      step(to: Point(x: 0, y: 0))
    } else {
      append("\u{1B}[H\u{1B}[J")
    }
    (cursor, pen) = (Point(x: 0, y: 0), Style())
  }

  mutating func move(to target: Point) {
    defer { cursor = target }
    if isInline, cursor?.y != target.y { return step(to: target) }
    guard let cursor else { return jump(to: target) }
    switch (target.x - cursor.x, target.y - cursor.y) {
    case (0, 0): break
    case (_, 0) where target.x == 0: append("\r")
    case (_, 1) where target.x == 0: append("\r\n")
    case (-1, 0): append("\u{8}")
    case (-2, 0): append("\u{8}\u{8}")
    case (let columns, 0): command(abs(columns), columns > 0 ? "C" : "D")
    case (0, let rows): command(abs(rows), rows > 0 ? "B" : "A")
    default: jump(to: target)
    }
  }

  /// Moves the contents of `rows` up by `count`, or down if it is negative, and blanks what that uncovers.
  mutating func scroll(_ rows: Range<Int>, by count: Int) {
    append("\u{1B}[")
    append(number: rows.lowerBound + 1)
    append(";")
    append(number: rows.upperBound)
    append("r")
    // Stepping over the region's edge works everywhere; the commands that scroll by a count do not.
    jump(to: Point(x: 0, y: count > 0 ? rows.upperBound - 1 : rows.lowerBound))
    for _ in 0..<abs(count) { append(count > 0 ? "\n" : "\u{1B}M") }
    append("\u{1B}[r")
    cursor = nil
  }

  @inline(__always)
  mutating func use(_ style: Style, of grid: Grid) {
    if !haveSameBits(style, pen) { change(to: style, of: grid) }
  }

  private mutating func change(to style: Style, of grid: Grid) {
    defer { pen = style }
    if style.link != pen.link, profile.showsLinks {
      append("\u{1B}]8;;")
      bytes += (grid.link(of: style) ?? "").utf8
      append("\u{1B}\\")
    }
    let (old, new) = (shown(pen), shown(style))
    guard old != new else { return }
    guard new != Style() else { return append("\u{1B}[m") }
    append("\u{1B}[")
    // Writes both the difference and a fresh start, and keeps the shorter.
    let start = bytes.count
    appendCodes(from: old, to: new)
    let middle = bytes.count
    append("0;")
    appendCodes(from: Style(), to: new)
    bytes.removeSubrange(middle - start <= bytes.count - middle ? middle..<bytes.count : start..<middle)
    bytes[bytes.count - 1] = UInt8(ascii: "m")
  }

  private func shown(_ style: Style) -> Style {
    Style(
      foreground: profile.colors.nearest(to: style.foreground),
      background: profile.colors.nearest(to: style.background), attributes: style.attributes)
  }

  private mutating func appendCodes(from old: Style, to new: Style) {
    var current = old.attributes
    for (attribute, _, off) in Self.attributeCodes
    where current.contains(attribute) && !new.attributes.contains(attribute) {
      append(code: off)
      current.subtract(off == 22 ? [.bold, .dim] : attribute)
    }
    for (attribute, on, _) in Self.attributeCodes
    where new.attributes.contains(attribute) && !current.contains(attribute) {
      append(code: on)
    }
    if old.foreground != new.foreground { append(new.foreground, base: 30) }
    if old.background != new.background { append(new.background, base: 40) }
  }

  private mutating func append(_ color: CellColor?, base: Int) {
    switch color {
    case nil: append(code: base + 9)
    case .indexed(let index) where index < 8: append(code: base + Int(index))
    case .indexed(let index) where index < 16: append(code: base + 52 + Int(index))
    case .indexed(let index): for code in [base + 8, 5, Int(index)] { append(code: code) }
    case .rgb(let red, let green, let blue):
      for code in [base + 8, 2, Int(red), Int(green), Int(blue)] { append(code: code) }
    }
  }

  /// Goes down by line feeds, which scroll where a command would stop. So the way back up is right even if the
  /// terminal has shrunk meanwhile.
  private mutating func step(to target: Point) {
    append("\r")
    if target.y < row {
      command(row - target.y, "A")
    } else {
      bytes += repeatElement(0x0A, count: target.y - row)
    }
    if target.x > 0 { command(target.x, "C") }
    row = target.y
  }

  private mutating func jump(to target: Point) {
    append("\u{1B}[")
    if target.x > 0 || target.y > 0 { append(number: target.y + 1) }
    if target.x > 0 {
      append(";")
      append(number: target.x + 1)
    }
    append("H")
  }

  private mutating func append(code: Int) {
    append(number: code)
    append(";")
  }

  private mutating func append(number: Int) {
    if number >= 10 { append(number: number / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }
}
