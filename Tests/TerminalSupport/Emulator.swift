import FacetCVTerm
import FacetScreen

/// An independent terminal (libvterm), which says what some bytes would put on a screen.
package final class Emulator {
  /// One cell. libvterm knows neither dim text nor links.
  package struct Cell: Hashable {
    /// Empty in the right half of a wide character.
    package var text: String
    package var style: Style

    package init(text: String, style: Style) {
      self.text = text
      self.style = style
    }
  }

  package enum MouseReports: Int32 { case none, clicks, drags, motion }

  package private(set) var size: Size
  package private(set) var isCursorVisible = true
  package private(set) var isOnAlternateScreen = false
  package private(set) var mouseReports = MouseReports.none
  /// The lines that have gone off the top, without trailing spaces.
  package private(set) var scrollback: [String] = []
  package var scrolledOff: Int { scrollback.count }

  private let terminal: OpaquePointer?
  private let screen: OpaquePointer?
  private let callbacks = UnsafeMutablePointer<VTermScreenCallbacks>.allocate(capacity: 1)
  private var unfinished: [UInt8] = []

  package init(size: Size) {
    self.size = size
    terminal = vterm_new(Int32(size.height), Int32(size.width))
    vterm_set_utf8(terminal, 1)
    screen = vterm_obtain_screen(terminal)
    callbacks.initialize(to: VTermScreenCallbacks())
    callbacks.pointee.settermprop = { property, value, owner in
      if let value { Emulator.from(owner)?.set(property, to: value.pointee) }
      return 1
    }
    callbacks.pointee.sb_pushline = { count, cells, owner in
      var scalars = UnsafeBufferPointer(start: cells, count: Int(count)).compactMap {
        $0.chars.0 == 0 ? " " : Unicode.Scalar($0.chars.0)
      }
      while scalars.last == " " { scalars.removeLast() }
      Emulator.from(owner)?.scrollback.append(String(String.UnicodeScalarView(scalars)))
      return 1
    }
    vterm_screen_set_callbacks(screen, callbacks, Unmanaged.passUnretained(self).toOpaque())
    vterm_screen_enable_altscreen(screen, 1)
    vterm_screen_reset(screen, 1)
  }

  deinit {
    vterm_free(terminal)
    callbacks.deallocate()
  }

  package func feed(_ bytes: [UInt8]) {
    // libvterm can garble a character that is split between two writes.
    var whole = unfinished + bytes
    let lead = whole.indices.suffix(3).last { (~whole[$0]).leadingZeroBitCount > max(1, whole.count - $0) }
    unfinished = lead.map { Array(whole[$0...]) } ?? []
    whole.removeLast(unfinished.count)
    vterm_input_write(terminal, whole.map(CChar.init(truncatingIfNeeded:)), whole.count)
  }

  /// What it has had to say since the last call, such as where its cursor is.
  package func takeReplies() -> [UInt8] {
    var buffer = [CChar](repeating: 0, count: 256)
    let count = vterm_output_read(terminal, &buffer, buffer.count)
    return buffer.prefix(count).map(UInt8.init(truncatingIfNeeded:))
  }

  package func resize(to size: Size) {
    self.size = size
    vterm_set_size(terminal, Int32(max(size.height, 1)), Int32(max(size.width, 1)))
  }

  package var cursor: Point {
    var position = VTermPos()
    vterm_state_get_cursorpos(vterm_obtain_state(terminal), &position)
    return Point(x: Int(position.col), y: Int(position.row))
  }

  /// The text of each row, without trailing spaces.
  package var rows: [String] {
    (0..<size.height).map { y in
      var texts = (0..<size.width).map { self[$0, y].text }
      while texts.last == " " { texts.removeLast() }
      return texts.joined()
    }
  }

  /// The scrollback and the screen, down to the last row that is not blank.
  package var history: [String] { (scrollback + rows).reversed().drop(while: \.isEmpty).reversed() }

  package var text: String { rows.joined(separator: "\n") }

  /// Where `text` starts on the screen.
  package func position(of text: String) -> Point? {
    for (y, row) in rows.enumerated() {
      if let range = row.firstRange(of: text) {
        return Point(x: String(row[..<range.lowerBound]).cellWidth, y: y)
      }
    }
    return nil
  }

  package subscript(x: Int, y: Int) -> Cell {
    var cell = VTermScreenCell()
    vterm_screen_get_cell(screen, VTermPos(row: Int32(y), col: Int32(x)), &cell)
    let values = withUnsafeBytes(of: cell.chars) { Array($0.bindMemory(to: UInt32.self).prefix { $0 != 0 }) }
    let text = String(String.UnicodeScalarView(values.prefix { $0 != .max }.compactMap(Unicode.Scalar.init)))
    let flags: [(Style.Attributes, UInt32)] = [
      (.bold, cell.attrs.bold), (.italic, cell.attrs.italic), (.underline, cell.attrs.underline),
      (.inverse, cell.attrs.reverse), (.strikethrough, cell.attrs.strike),
    ]
    let attributes = Style.Attributes(flags.filter { $0.1 != 0 }.map(\.0))
    return Cell(
      text: values.isEmpty ? " " : text,
      style: Style(foreground: Ink(cell.fg), background: Ink(cell.bg), attributes: attributes))
  }

  private static func from(_ pointer: UnsafeMutableRawPointer?) -> Emulator? {
    pointer.map { Unmanaged<Emulator>.fromOpaque($0).takeUnretainedValue() }
  }

  private func set(_ property: VTermProp, to value: VTermValue) {
    switch property {
    case VTERM_PROP_CURSORVISIBLE: isCursorVisible = value.boolean != 0
    case VTERM_PROP_ALTSCREEN: isOnAlternateScreen = value.boolean != 0
    case VTERM_PROP_MOUSE: mouseReports = MouseReports(rawValue: value.number) ?? .none
    default: break
    }
  }
}

extension Ink {
  fileprivate init?(_ color: VTermColor) {
    guard UInt32(color.type) & VTERM_COLOR_DEFAULT_MASK.rawValue == 0 else { return nil }
    let isIndexed = UInt32(color.type) & VTERM_COLOR_INDEXED.rawValue != 0
    self = isIndexed ? .indexed(color.indexed.idx) : .rgb(color.rgb.red, color.rgb.green, color.rgb.blue)
  }
}
