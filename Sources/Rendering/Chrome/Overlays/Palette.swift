/// A list of everything that can be done, narrowed by typing.
final class Palette: Overlay {
  struct Entry {
    let label: String
    var help = ""
    var keys: [Key] = []
    /// For an action whose arguments are not known, and so not asked for by `run`.
    var runWithArguments: (() -> Void)?
    let run: () -> Void
  }

  let title = "Actions"
  let width = 68

  private let entries: [Entry]
  private var query = ""
  private var matches: [(entry: Entry, offsets: [Int])]
  private var selection = 0
  private var start = 0
  private var rows = 1

  init(entries: [Entry]) {
    self.entries = entries
    matches = entries.map { ($0, []) }
  }

  var hints: [KeyHint] {
    let withArguments = selected?.runWithArguments.map { _ in [KeyHint("alt+enter", "with arguments")] }
    return [KeyHint("enter", "run")] + (withArguments ?? []) + [KeyHint("esc", "close")]
  }

  private var selected: Entry? { matches.dropFirst(selection).first?.entry }

  func fit(rows: Int) {
    self.rows = max(rows - 2, 1)
    select(selection)
  }

  func handle(_ key: Key) -> Bool {
    switch key {
    case Key(.down), Key(.tab), Key(.character("n"), .control): step(by: 1)
    case Key(.up), Key(.tab, .shift), Key(.character("p"), .control): step(by: -1)
    case Key(.pageDown): select(selection + rows)
    case Key(.pageUp): select(selection - rows)
    case Key(.enter, .alt): selected?.runWithArguments?()
    default: return false
    }
    return true
  }

  var root: Node {
    let field = Node(
      id: "query", kind: .textField,
      props: [
        "text": .string(query), "placeholder": "Type to search", "autofocus": true, "events": ["submit"],
      ])
    let labelWidth = min(entries.map(\.label.cellWidth).max() ?? 0, width / 2)
    let shown = matches.indices.dropFirst(start).prefix(rows).map { row(at: $0, labelWidth: labelWidth) }
    let place = Node.text(
      "place", "\(min(selection + 1, matches.count))/\(matches.count)", ["color": "muted"])
    let top = Node.row("top", ["spacing": 2, "padding": [0, 1, 0, 1]], [field, place])
    let none = Node.text("none", "Nothing matches.", ["color": "muted", "padding": [0, 1, 0, 1]])
    return .column(
      "palette", [:], [top, Node(id: "line", kind: .divider)] + (shown.isEmpty ? [none] : shown))
  }

  func dispatch(_ event: Node.Event) {
    switch event.kind {
    case .change: search(for: event.value.string ?? "")
    case .submit: selected?.run()
    case .click: Int(event.target).flatMap { matches.dropFirst($0).first }?.entry.run()
    default: break
    }
  }

  private func search(for query: String) {
    self.query = query
    let found = entries.compactMap { entry -> (entry: Entry, match: FuzzyMatch)? in
      if let match = FuzzyMatch(query, in: entry.label) { return (entry, match) }
      // Help is long enough for almost any letters to turn up in order, so there only the very text counts.
      return entry.help.lowercased().contains(query.lowercased())
        ? (entry, FuzzyMatch(score: 0, offsets: [])) : nil
    }
    matches = found.sorted { $0.match.score > $1.match.score }.map { ($0.entry, $0.match.offsets) }
    select(0)
  }

  private func step(by offset: Int) { select((selection + offset + matches.count) % max(matches.count, 1)) }

  private func select(_ index: Int) {
    selection = max(min(index, matches.count - 1), 0)
    start = max(min(start, selection, matches.count - rows), selection - rows + 1, 0)
  }

  private func row(at index: Int, labelWidth: Int) -> Node {
    let (entry, offsets) = matches[index]
    let isSelected = index == selection
    let spans: [Value] = entry.label.enumerated().map { offset, character in
      let isMatched = Value.bool(offsets.contains(offset))
      return ["text": .string(String(character)), "bold": isMatched, "underline": isMatched]
    }
    let label = Node.text(
      "\(index)/label", entry.label, ["spans": .array(spans), "width": .int(labelWidth), "lineLimit": 1])
    let help = Node.text(
      "\(index)/help", entry.help, ["color": isSelected ? "accent" : "muted", "grow": 1, "lineLimit": 1])
    let key = Node.text(
      "\(index)/key", entry.keys.first?.description ?? "", ["color": "accent", "lineLimit": 1])
    var row = Node.row(
      "\(index)", ["spacing": 2, "padding": [0, 1, 0, 1], "events": ["click"]], [label, help, key])
    if isSelected { (row.props["inverse"], row.props["color"]) = (true, "accent") }
    return row
  }
}
