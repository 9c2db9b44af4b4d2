extension DocumentElement {
  final func searchHints(next: String, previous: String, open: String, around others: [KeyHint]) -> [KeyHint]
  {
    guard searchBar.field == nil else { return [KeyHint("enter", "find"), KeyHint("esc", "close")] }
    guard searchBar.isShown else { return others + (wants(.find) ? [KeyHint(open, "find")] : []) }
    return [KeyHint(next, "next"), KeyHint(previous, "previous")] + others + [KeyHint("esc", "close")]
  }

  /// `nil` if the key has nothing to do with searching.
  final func search(by key: Key) -> [Node.Event]? {
    if let field = searchBar.field {
      guard !key.isEnter else {
        searchBar.confirm()
        return find(isBackward: false, skipsSelection: false)
      }
      searchBar.accept(field.handle(key) ?? [])
      return key.editsText ? [] : nil
    }
    guard wants(.find) else { return nil }
    switch (key.code, key.modifiers) {
    case (.character("f"), .control):
      searchBar.open(in: self)
      return []
    case (.function(3), []), (.function(3), .shift):
      return searchBar.isShown ? find(isBackward: key.modifiers == .shift, skipsSelection: true) : nil
    default: return nil
    }
  }

  /// Looks from the cursor, or from the top of the view once that has been scrolled away from it.
  private func find(isBackward: Bool, skipsSelection: Bool) -> [Node.Event] {
    guard searchBar.isShown else { return [] }
    let selected = selection.range
    let fromCursor = selected.lowerBound + (skipsSelection && !isBackward && !selected.isEmpty ? 1 : 0)
    let from =
      isFollowingCursor || isCursorInView ? fromCursor : offset(at: scroller.top, column: 0) ?? fromCursor
    if searchBar.hasMatches { isFollowingCursor = true }
    return [
      event(
        .find, ["text": .string(searchBar.search.text), "from": .int(from), "backward": .bool(isBackward)])
    ]
  }
}
