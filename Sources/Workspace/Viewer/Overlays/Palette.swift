import FacetUI

/// A list of everything that can be done, narrowed by typing.
final class Palette: Overlay {
  struct Entry {
    let label: String
    var help = ""
    var keys: [Key] = []
    /// For an action whose arguments are not known, and so not asked for by `run`.
    var runWithArguments: ((Viewer) -> Void)?
    let run: (Viewer) -> Void
  }

  private static let steps: [Key: Int] = [
    Key(.down): 1, Key(.tab): 1, Key(.character("n"), .control): 1, Key(.up): -1, Key(.tab, .shift): -1,
    Key(.character("p"), .control): -1,
  ]

  private let entries: [Entry]
  /// What Enter does.
  private let verb: String
  private var query = ""
  /// Positions in `entries`, by which a row is known whatever has been typed since it was drawn.
  private var matches: [(index: Int, offsets: [Int])]
  private var selection = 0
  private var start = 0
  /// Until a front end says how many fit, a screenful.
  private var rows = 12
  /// How many a front end that scrolls them itself has asked for, with `window`.
  private var askedRows = 0

  init(entries: [Entry], title: String = "Actions", verb: String = "run") {
    (self.entries, self.verb) = (entries, verb)
    matches = entries.indices.map { ($0, []) }
    super.init(.palette, title: title, width: 68)
  }

  override var hints: [KeyHint] {
    let withArguments = selected?.runWithArguments.map { _ in [KeyHint("alt+enter", "with arguments")] }
    return [KeyHint("enter", verb)] + (withArguments ?? []) + [KeyHint("esc", "close")]
  }

  private var shownCount: Int { max(rows, askedRows) }
  private var selected: Entry? { matches.dropFirst(selection).first.map { entries[$0.index] } }

  override func fit(rows: Int) {
    self.rows = max(rows - 2, 1)
    select(selection)
  }

  override var keys: [Key] {
    Self.steps.keys.sorted { $0.description < $1.description } + [
      Key(.pageDown), Key(.pageUp), Key(.enter, .alt),
    ]
  }

  override func press(_ key: Key, at path: FocusPath) {
    switch key {
    case Key(.pageDown): select(selection + rows)
    case Key(.pageUp): select(selection - rows)
    case Key(.enter, .alt): run(selected?.runWithArguments)
    default: step(by: Self.steps[key] ?? 0)
    }
  }

  override var root: Node {
    let field = Node(
      id: "query", kind: .textField,
      props: [
        "text": .string(query), "placeholder": "Type to search", "autofocus": true, "events": ["submit"],
        "label": .string("Search \(title.lowercased())"), "role": "combobox",
      ])
    let labelWidth = min(
      entries.map { CellWidth.of(text: $0.label) }.max() ?? 0,
      entries.allSatisfy(\.help.isEmpty) ? width - 8 : width / 2)
    let shown = matches.indices.dropFirst(start).prefix(shownCount).map {
      row(at: $0, labelWidth: labelWidth)
    }
    let place = Node.text(
      "place", "\(min(selection + 1, matches.count))/\(matches.count)", ["color": "muted"])
    let top = Node.row("top", ["spacing": 2, "padding": [0, 1, 0, 1]], [field, place])
    let none = Node.text("none", "Nothing matches.", ["color": "muted", "padding": [0, 1, 0, 1]])
    let options = Node.column(
      "options", ["role": "listbox", "label": .string(title), "events": ["window"]], shown)
    return .column("palette", [:], [top, Node(id: "line", kind: .divider), shown.isEmpty ? none : options])
  }

  override func receive(_ event: Node.Event) throws(FacetError) {
    if let text = event.value.string, text != query { search(for: text) }
    switch event.kind {
    case .submit: run(selected?.run)
    case .window:
      askedRows = try event.value.window.count
      select(selection)
    case .click: run(entries.indices.first { "\($0)" == event.target }.map { entries[$0].run })
    default: break
    }
  }

  private func run(_ deed: ((Viewer) -> Void)?) {
    guard let deed, let viewer else { return }
    close()
    deed(viewer)
  }

  private func search(for query: String) {
    self.query = query
    let found = entries.enumerated().compactMap { index, entry -> (index: Int, match: FuzzyMatch)? in
      if let match = FuzzyMatch(query, in: entry.label) { return (index, match) }
      // Help is long enough for almost any letters to turn up in order, so there only the very text counts.
      return entry.help.lowercased().contains(query.lowercased())
        ? (index, FuzzyMatch(score: 0, offsets: [])) : nil
    }
    matches = found.sorted { $0.match.score > $1.match.score }.map { ($0.index, $0.match.offsets) }
    select(0)
  }

  private func step(by offset: Int) { select((selection + offset + matches.count) % max(matches.count, 1)) }

  private func select(_ index: Int) {
    selection = max(min(index, matches.count - 1), 0)
    start = max(min(start, selection, matches.count - shownCount), selection - shownCount + 1, 0)
  }

  private func row(at position: Int, labelWidth: Int) -> Node {
    let (index, offsets) = matches[position]
    let (entry, isSelected) = (entries[index], position == selection)
    var runs: [(text: String, isMatched: Bool)] = []
    for (offset, character) in entry.label.enumerated() {
      if runs.last?.isMatched != offsets.contains(offset) { runs.append(("", offsets.contains(offset))) }
      runs[runs.count - 1].text.append(character)
    }
    let spans: [Value] = runs.map { ["text": .string($0), "bold": .bool($1), "underline": .bool($1)] }
    let label = Node.text(
      "\(index)/label", entry.label, ["spans": .array(spans), "width": .int(labelWidth), "lineLimit": 1])
    let help = Node.text(
      "\(index)/help", entry.help, ["color": isSelected ? "accent" : "muted", "grow": 1, "lineLimit": 1])
    let key = Node.text(
      "\(index)/key", entry.keys.first?.description ?? "",
      ["color": "accent", "lineLimit": 1, "role": "keys"])
    var row = Node.row(
      "\(index)", ["spacing": 2, "padding": [0, 1, 0, 1], "events": ["click"], "role": "option"],
      [label, help, key])
    if isSelected {
      (row.props["selected"], row.props["inverse"], row.props["color"]) = (true, true, "accent")
    }
    return row
  }
}
