extension Grid {
  /// Writes one line of text, and returns the column after it, or one past the clip if it was cut there.
  ///
  /// Tabs stop every 8 cells from the text's start, a line break is a space, and other control characters
  /// are shown by symbols. A wide glyph that `clip` would cut is a space.
  @discardableResult
  package func write(_ text: String, at point: Point, style: Style, clip: Rect? = nil) -> Int {
    write(text, bytes: 0..<text.utf8.count, at: point, lineStart: point.x, style: style, clip: clip ?? bounds)
  }

  /// Writes part of a line whose tab stops count from the column `lineStart`.
  func write(_ text: String, bytes: Range<Int>, at point: Point, lineStart: Int, style: Style, clip: Rect)
    -> Int
  {
    let clip = clip.intersection(bounds).intersection(bounds.row(point.y))
    guard !clip.isEmpty else { return point.x }
    return text.withBytes { utf8 in
      var (offset, x) = (bytes.lowerBound, point.x)
      while offset < bytes.upperBound, x < clip.maxX {
        let run = utf8.plainRun(from: offset, limit: min(bytes.upperBound - offset, clip.maxX - x))
        if run > 0 {
          let skipped = max(0, clip.x - x)
          if skipped < run {
            let shown = utf8[(offset + skipped)...]
            overwrite((x + skipped)..<(x + run), inRow: point.y) { $0.fill(withASCII: shown, style: style) }
          }
          (offset, x) = (offset + run, x + run)
        } else {
          let grapheme = Grapheme(in: text, utf8: utf8, at: offset, column: x - lineStart)
          put(grapheme, of: text, at: Point(x: x, y: point.y), style: style, clip: clip)
          (offset, x) = (grapheme.bytes.upperBound, x + grapheme.width)
        }
      }
      return x
    }
  }

  private func put(_ grapheme: Grapheme, of text: String, at point: Point, style: Style, clip: Rect) {
    let place = Rect(origin: point, size: Size(width: grapheme.width, height: 1)).intersection(clip)
    guard !place.isEmpty else { return }
    let glyph: Glyph =
      switch grapheme.content {
      case .scalar(let scalar) where place.width == grapheme.width: Glyph(scalar, isWide: place.width == 2)
      case .cluster where place.width == grapheme.width:
        Glyph(cluster: clusterNumber(for: grapheme.shown(in: text)), isWide: place.width == 2)
      default: .space
      }
    overwrite(place.x..<place.maxX, inRow: point.y) { row in
      row.fill(with: Cell(glyph: glyph, style: style))
      if glyph.width == 2 { row[1].glyph = .continuation }
    }
  }

  /// A style that links to an address, for the next writes only. An address too long for terminals is ignored.
  package func style(_ style: Style, linkedTo address: String) -> Style {
    guard (1...2048).contains(address.utf8.count) else { return style }
    let escaped = address.utf8.reduce(into: "") { text, byte in
      let isPlain = (0x21...0x7E).contains(byte)
      text += isPlain ? String(Unicode.Scalar(byte)) : "%" + byte.hex(digits: 2, uppercase: true)
    }
    var linked = style
    linked.link = linkNumber(for: escaped)
    return linked
  }
}
