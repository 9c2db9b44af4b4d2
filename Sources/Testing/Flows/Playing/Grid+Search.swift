import FacetChrome
import FacetSystem

extension Grid {
  func shows(_ matcher: ScreenMatcher) -> Bool {
    switch matcher {
    case .text(let text) where text.utf8.contains(UInt8(ascii: "\n")): rows.asLines.contains(text)
    case .text(let text): (0..<size.height).contains { shows(text, inRow: $0) }
    case .styled(let text, let wanted):
      places(of: text).contains { attributes(throughout: $0).contains(wanted) }
    case .regex(let regex, _): rows.joined(separator: "\n").contains(regex)
    }
  }

  /// The cells that each occurrence of one line of text takes, in reading order.
  func places(of text: String) -> [Rect] {
    let width = text.cellWidth
    return (0..<size.height).filter { shows(text, inRow: $0) }.flatMap { y in
      (0..<size.width).map { Rect(x: $0, y: y, width: width, height: 1) }.filter { place in
        place.maxX <= size.width
          && (place.x..<place.maxX).map { self.text(of: self[$0, y].glyph) }.joined() == text
      }
    }
  }

  /// The attributes that every cell of a part of a row has.
  func attributes(throughout place: Rect) -> Style.Attributes {
    (place.x..<place.maxX).reduce(Style.Attributes(rawValue: .max)) {
      $0.intersection(self[$1, place.y].style.attributes)
    }
  }

  private func shows(_ text: String, inRow y: Int) -> Bool {
    var row = self.text(in: bounds.row(y))
    // The blank cells at the end of a row are on the screen too.
    if text.utf8.last == UInt8(ascii: " ") {
      row += String(repeating: " ", count: max(0, size.width - row.cellWidth))
    }
    // Comparing characters is far slower, and is needed only for text that can be composed in two ways.
    guard text.utf8.allSatisfy({ $0 < 0x80 }) else { return row.contains(text) }
    return row.withCString { strstr($0, text) != nil }
  }
}
