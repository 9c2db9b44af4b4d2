/// A document to read. Its keys scroll, as a pager's do, until Shift gives it a cursor to select with.
final class TextViewerElement: DocumentEditorElement {
  private static var sidewaysStep: Int { 8 }

  private var hasCursor = false
  /// Where a new cursor starts, for the key that makes it.
  private var origin: Int?

  override var isTyping: Bool { searchBar.field != nil }

  override var showsCursor: Bool { hasCursor && stated != nil }

  override var selection: Text.Selection { origin.map { Text.Selection(cursor: $0) } ?? super.selection }

  override func propose(_ bytes: Range<Int>, _ new: String) -> [Node.Event] { [] }

  override func needsLayout(for key: Key) -> Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? {
    guard !isTyping else { return super.handle(key) }
    switch key.character {
    case "/": return super.handle(Key(.character("f"), .control))
    case "n", "N": return super.handle(Key(.function(3), key.character == "N" ? .shift : []))
    case "y": return super.handle(Key(.character("c"), .alt))
    case .some: return nil
    case nil: break
    }
    let isSearching = key.code == .function(3) || key == Key(.character("f"), .control)
    if isSearching || EditShortcut(key) == .copy || EditShortcut(key) == .selectAll {
      return super.handle(key)
    }
    guard [.up, .down, .left, .right, .home, .end, .pageUp, .pageDown].contains(key.code) else { return nil }
    guard !showsCursor else { return super.handle(key) }
    guard isExtending(key), wants(.select) else { return nil }
    (hasCursor, origin) = (true, isCursorInView ? nil : offset(atPlaceInView: Point(x: shift, y: 0)))
    defer { origin = nil }
    return (origin.map { move(to: $0) } ?? []) + (super.handle(key) ?? [])
  }

  override func move(by key: Key, times: Int) -> [Node.Event]? {
    guard key.modifiers.isEmpty, !isTyping else { return nil }
    let (times, page) = (min(times, lengthLimit), max(1, scroller.length))
    switch key.code {
    case .left where !wraps, .right where !wraps:
      _ = scroll(columns: times * (key.code == .left ? -Self.sidewaysStep : Self.sidewaysStep), rows: 0)
    case _ where !overflows: return nil
    case .up, .down: _ = scroll(columns: 0, rows: key.code == .up ? -times : times)
    case .pageUp, .pageDown: _ = scroll(columns: 0, rows: times * (key.code == .pageUp ? -page : page))
    case .home, .end:
      scroller.jump(to: Place(row: key.code == .home ? 0 : rows.count))
      (shift, isFollowingCursor) = (0, false)
    default: return nil
    }
    return []
  }

  /// If it does not, the keys that scroll are left to what is around it.
  private var overflows: Bool {
    scroller.top != Place() || scroller.shown != 0..<rows.count
      || scroller.place(scroller.length, below: Place(), heights) != nil
  }

  override func dismiss() -> Bool {
    guard !super.dismiss() else { return true }
    defer { hasCursor = false }
    return showsCursor
  }

  override var hints: [KeyHint] {
    let moving =
      showsCursor ? [KeyHint("esc", "stop selecting")] : overflows ? [KeyHint(.upDown, "scroll")] : []
    let sideways = wraps || showsCursor ? [] : [KeyHint(.leftRight, "pan")]
    let copying =
      selection.range.isEmpty ? (length > 0 ? [EditShortcut.selectAll.hint] : []) : [KeyHint("y", "copy")]
    return searchHints(next: "n", previous: "N", open: "/", around: moving + sideways + copying)
  }
}
