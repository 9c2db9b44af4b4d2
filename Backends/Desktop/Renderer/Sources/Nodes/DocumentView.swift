/// A `textViewer` or a `documentEditor`. The buffer holds the bytes of a window of rows, and a scroll bar of its own
/// stands for all of them. The feature's side keeps the history, and searches.
final class DocumentView: View, Windowed {
  private(set) lazy var window = RowWindow(of: self)

  private let area = TextArea()
  /// Counts rows.
  private let range = Object(gtk_adjustment_get_type())
  private let query = Object(gtk_search_entry_get_type(), ["hexpand": true])
  private let tally = Object.label(style: "dim-label numeric")
  private lazy var finder = Object.box(style: "toolbar", [query, tally])
  private lazy var scrollbar = Object(gtk_scrollbar_get_type(), ["orientation": 1, "adjustment": range])
  /// The offset of the buffer's start, and the position of each row in it.
  private var offset = 0
  private var rowPositions: [Int] = []
  /// The buffer's selection as it was last set or sent. One past the window is cut short there.
  private var known: Selection?
  private var shownSelection: Selection?
  /// A row to scroll to, until it has been painted.
  private var goal: (row: Int, isCursor: Bool)?
  /// An edit that GTK is making. One that `isElsewhere` is meant for a selection that is not all in the buffer.
  private var draft: (range: Range<Int>, text: String, isElsewhere: Bool)?
  private var isPreediting = false

  override var control: Object? { area.view }
  override var isTyping: Bool { wants("edit") || hasOwnField }
  override var isComposing: Bool { isPreediting }
  override var hasOwnField: Bool { finder.holdsFocus }

  override func build() -> Object {
    area.buffer.set(["enable-undo": false])
    area.scroller.set([
      "vscrollbar-policy": GTK_POLICY_EXTERNAL, "hexpand": true, "vexpand": true,
      "min-content-height": Cell.height,
    ])
    finder.set(["visible": false])
    query.setName("Find")
    listen(query, "changed") { [self] _ in find(from: sourceRange.lowerBound) }
    listen(area.buffer, "insert-text") { [self] in
      edit(
        $0[0], $0[0],
        text: String(
          decoding: UnsafeRawBufferPointer(start: $0[1].pointer?.raw, count: Int($0[2].number)), as: UTF8.self
        ))
    }
    listen(area.buffer, "delete-range") { [self] in edit($0[0], $0[1], text: "") }
    listen(area.buffer, "mark-set") { [self] _ in sendSelection() }
    listen(area.view, "preedit-changed") { [self] in
      isPreediting = $0[0].pointer.map { strlen(UnsafePointer($0)) > 0 } ?? false
    }
    for (signal, cuts) in [("copy-clipboard", false), ("cut-clipboard", true)] {
      listen(area.view, signal) { [self] _ in
        guard isPastWindow, wants("copy") else { return }
        g_signal_stop_emission_by_name(area.view.raw, signal)
        copy(cuts: cuts && wants("edit"))
      }
    }
    listen(range, "value-changed") { [self] _ in
      goal = (Int(range["value"]), false)
      follow()
    }
    watchPainting()
    return .box(
      isColumn: true, spacing: 0, style: "editor", [.box(spacing: 0, [area.scroller, scrollbar]), finder])
  }

  override func show() {
    area.view.set(["editable": wants("edit"), "cursor-visible": wants("edit")])
    area.configure(props, lineCount: props.whole("lineCount") ?? window.count)
    let found = props["found"]
    tally.set([
      "label": found.map { "\($0.whole("index").map { "\($0 + 1) of " } ?? "")\($0.whole("count") ?? 0)" }
        ?? ""
    ])
    guard pending == 0, draft == nil, !isComposing else { return }
    let (text, selection) = (showRows(), Selection(props["selection"]))
    if let selection, case let local = selection.map({ text.characters(before: $0 - offset) }),
      local != area.selection
    {
      area.selection = local
    }
    known = area.selection
    if selection != shownSelection, let row = props["selection"]?.whole("row") {
      goal = (min(row, window.count - 1), true)
    }
    shownSelection = selection
    if goal != nil { follow() }
  }

  override func use(of key: String) -> Use {
    guard !hasOwnField else { return useInFinder(key) }
    let length = props.whole("length") ?? 0
    if let ends = ["ctrl+a": (0, length), "ctrl+home": (0, 0), "ctrl+end": (length, length)][key],
      wants("select")
    {
      shownSelection = nil
      propose("select", Selection(anchor: ends.0, cursor: ends.1).value, steers: true)
    } else if let step = ["ctrl+z": "undo", "ctrl+shift+z": "redo", "ctrl+y": "redo"][key], wants(step) {
      propose(step, steers: true)
    } else if key == "ctrl+f" || key == "/" && !isTyping, wants("find") {
      finder.set(["visible": true])
      gtk_widget_grab_focus(query())
    } else if let isBackward =
      (isTyping ? ["f3": false, "shift+f3": true] : ["n": false, "N": true, "f3": false])[key],
      props["found"] != nil
    {
      findNext(isBackward: isBackward)
    } else if isTyping, isPastWindow, sourceRange.isEmpty, key.edits(isMultiline: true), !key.isCharacter,
      key != "ctrl+v", key != "enter"
    {
      // The buffer has no text around the cursor to move in, so the key only brings that back.
      goal = (props["selection"]?.whole("row") ?? 0, true)
      follow()
    } else if isTyping {
      return key.edits(isMultiline: true) ? .native : .none
    } else if key == "y", wants("copy") {
      copy(cuts: false)
    } else if let row = key.move(
      from: Int(range["value"]), among: window.count, page: Int(range["page-size"]))
    {
      if window.count > window.heldCount, key == "home" || key == "end" {
        range.set(["value": row])
      } else {
        _ = area.scroller.scroll(by: key)
      }
    } else {
      return key.movesInText(isMultiline: true) ? .native : .none
    }
    return .taken
  }

  private func useInFinder(_ key: String) -> Use {
    switch key {
    case "enter", "down", "up", "shift+enter": findNext(isBackward: key == "up" || key == "shift+enter")
    case "esc":
      gtk_widget_grab_focus(area.view())
      finder.set(["visible": false])
    default: return key.edits(isMultiline: false) ? .native : .none
    }
    return .taken
  }

  private var sourceRange: Range<Int> {
    Selection(props["selection"]).map { min($0.anchor, $0.cursor)..<max($0.anchor, $0.cursor) } ?? 0..<0
  }

  /// Whether the selection, or the cursor, is not all in the buffer.
  private var isPastWindow: Bool {
    pending == 0 && props["selection"] != nil
      && (sourceRange.lowerBound < offset || sourceRange.upperBound > offset + area.text.utf8.count)
  }

  /// GTK replaces a selection in two steps, which must be one edit, or they would be undone one at a time.
  private func edit(_ start: GValue, _ end: GValue, text: String) {
    let whole = area.text
    let ends = [start, end].map {
      offset + whole.bytes(before: Int(gtk_text_iter_get_offset(UnsafePointer($0.pointer))))
    }.sorted()
    if let begun = draft, !text.isEmpty, ends[0] == begun.range.lowerBound + begun.text.utf8.count {
      draft?.text += text
    } else {
      sendDraft()
      draft = (ends[0]..<ends[1], text, isPastWindow)
    }
    later(sendDraft)
  }

  override func sendDraft() {
    guard let (own, text, isElsewhere) = draft.take() else { return }
    let range = isElsewhere ? sourceRange : own
    known = isElsewhere ? nil : area.selection
    propose(
      "edit", ["start": .int(range.lowerBound), "end": .int(range.upperBound), "text": .string(text)],
      steers: isElsewhere)
  }

  private func sendSelection() {
    guard wants("select"), area.selection != known, known != nil || pending == 0, draft == nil else { return }
    known = area.selection
    let text = area.text
    propose("select", area.selection.map { offset + text.bytes(before: $0) }.value)
  }

  private func copy(cuts: Bool) {
    emit("copy", ["cut": .bool(cuts)], steers: true) { [self] in
      props["copied"].map { Desktop.copy($0.text("text")) }
    }
  }

  private func findNext(isBackward: Bool) {
    find(from: sourceRange.lowerBound + (isBackward || sourceRange.isEmpty ? 0 : 1), isBackward: isBackward)
  }

  private func find(from: Int, isBackward: Bool = false) {
    emit(
      "find",
      [
        "text": .string(String(cString: gtk_editable_get_text(query()))), "from": .int(from),
        "backward": .bool(isBackward),
      ])
  }

  /// Returns the buffer's text.
  private func showRows() -> String {
    var (text, position) = ("", 0)
    var parts: [(start: Int, end: Int, style: Value)] = []
    let (rows, endings) = (node.children, props.list("endings"))
    rowPositions = rows.enumerated().map { index, row in
      var start = text.utf8.count
      for span in row.props["spans"]?.array ?? [row.props] {
        parts.append((start, start + span.text("text").utf8.count, span))
        start += span.text("text").utf8.count
      }
      let line =
        row.props.text("text")
        + (index == rows.count - 1 ? "" : ["", "\n", "\r\n"][safe: endings[safe: index]?.int] ?? "\n")
      text += line
      defer { position += line.unicodeScalars.count }
      return position
    }
    // When the window slides, the rows that stay are left alone, so that GTK keeps them where they are on the screen.
    let shift = (props.whole("offset") ?? 0) - offset
    let added = String(text.unicodeScalars.prefix(text.characters(before: -shift)))
    area.replace(0..<area.text.characters(before: shift), with: added)
    area.show(text)
    area.highlight(parts)
    (offset, area.firstLine) = (offset + shift, props.whole("line") ?? 1)
    return text
  }

  override func restyle() {
    window.forget()
    super.restyle()
  }

  override func didPaint() {
    super.didPaint()
    if let goal, visibleRows.contains(goal.row) { self.goal = nil }
    if gtk_widget_get_mapped(widget()) != 0 { follow() }
  }

  /// As of the last painting.
  private var visibleRows: Range<Int> {
    let row = { [self] (position: Int) in window.start + (rowPositions.lastIndex { $0 <= position } ?? 0) }
    return row(area.visible.lowerBound)..<row(area.visible.upperBound) + 1
  }

  /// Keeps the scroll bar, the buffer's scrolling and the window in step.
  private func follow() {
    guard !isGone else { return }
    var rows = visibleRows
    if let (wanted, isCursor) = goal {
      rows = isCursor && rows.contains(wanted) ? rows : wanted..<wanted + rows.count
      if let position = rowPositions[safe: wanted - window.start] {
        area.reveal(isCursor ? area.selection.cursor : position, isAtTop: !isCursor)
      }
    }
    let bar = area.scroller.adjustment()
    scrollbar.set(["visible": rows.count < window.count || bar["upper"] > bar["page-size"] + 1])
    quietly {
      gtk_adjustment_configure(
        range(), Double(rows.lowerBound), 0, Double(window.count), 1, Double(rows.count), Double(rows.count))
    }
    window.ask(for: rows, spare: 200)
  }
}
