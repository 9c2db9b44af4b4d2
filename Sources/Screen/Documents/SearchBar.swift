/// The last row of a document's view while it is searched: what is looked for, and which match is selected.
struct SearchBar {
  /// Present while the text is being typed.
  private(set) var field: TextFieldElement?
  private(set) var search = TextSearch("")
  /// The node's `found`.
  var found: Value?

  var isShown: Bool { field != nil || !search.text.isEmpty }

  var hasMatches: Bool { result.map { $0.count > 0 } ?? false }

  private var result: (number: Int?, count: Int)? {
    guard found?["text"] == .string(search.text), let count = found?["count"]?.offset else { return nil }
    return (found?["index"]?.offset.map { $0 + 1 }, count)
  }

  mutating func open(in owner: ScreenElement) {
    search = TextSearch("")
    field = ScreenElement.make(Node(id: "", kind: .textField), parent: owner, depth: 0) as? TextFieldElement
  }

  /// Ends the typing, and keeps the text.
  mutating func confirm() { field = nil }

  mutating func close() { (field, search) = (nil, TextSearch("")) }

  /// Accepts what the field proposes.
  mutating func accept(_ events: [Node.Event]) {
    guard let text = events.last?.value.string else { return }
    search = TextSearch(text)
    _ = field?.update(to: Node(id: "", kind: .textField, props: ["text": .string(text)]), depth: 0)
  }

  func paint(in row: Rect, _ painter: Painter) {
    guard !row.isEmpty else { return }
    let summary =
      switch field == nil ? result : nil {
      case nil: ""
      case (_, 0)?: "no match"
      case (let number?, let count)?: "\(number) of \(count)"
      case (nil, let count)?: "\(count) found"
      }
    // Half a number would be another number.
    let room = row.width > summary.utf8.count + 1 && !summary.isEmpty ? summary.utf8.count + 1 : 0
    if room > 0 {
      painter.write(summary, in: row, at: .end, style: painter.style(hasMatches ? .muted : .warning))
    }
    painter.write("/", in: row, style: painter.accent)
    let rest = row.inset(by: Insets(right: room, left: 1))
    guard let field else { return painter.write(search.text, in: rest) }
    field.place(at: rest)
    field.paint(painter)
  }
}
