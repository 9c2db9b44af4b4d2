/// The titles of a picker or of tabs, and the one that is chosen.
struct Options {
  let titles: [String]
  let widths: [Int]
  let selection: Int?

  init(_ props: Value.Object = [:]) {
    titles = props.texts("options")
    widths = titles.map(\.cellWidth)
    selection = props["selection"]?.index(below: titles.count)
  }

  /// The one that is `steps` further on, round the ends.
  func index(after steps: Int) -> Int? {
    guard !titles.isEmpty else { return nil }
    return selection.map { ($0 + steps + titles.count) % titles.count } ?? 0
  }

  /// The one that a key asks for, if it is a key that chooses.
  func index(for key: Key) -> Int? {
    guard key.modifiers.isEmpty, !titles.isEmpty else { return nil }
    switch key.code {
    case .left: return index(after: -1)
    case .right: return index(after: 1)
    case .home: return 0
    case .end: return titles.count - 1
    default: return nil
    }
  }

  /// The columns that each takes in a row, with `padding` cells more than its title, and `gap` between them.
  func spans(from start: Int, padding: Int, gap: Int) -> [Range<Int>] {
    var x = start
    return widths.map { width in
      defer { x += width + padding + gap }
      return x..<(x + width + padding)
    }
  }

  func events(choosing index: Int?, in element: ScreenElement) -> [Node.Event]? {
    index.map { $0 == selection ? [] : [element.event(.select, .int($0))] }
  }
}
