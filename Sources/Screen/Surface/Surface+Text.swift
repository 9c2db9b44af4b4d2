extension Surface {
  /// Gets the focused document the rows that a key may need, and says whether the key was an Escape that it used.
  func offerToDocument(_ key: Key) -> Bool {
    guard let document = focus.element as? DocumentEditorElement else { return false }
    if key == Key(.escape) {
      guard document.dismiss() else { return false }
      setNeedsLayout()
      return true
    }
    if document.prepare(for: key) {
      setNeedsLayout()
      settle()
    }
    return false
  }

  /// Tells the feature where the focused control's selection is, if it asks, and says whether it was told.
  func announceSelection() -> Bool {
    guard let editable = focus.element as? EditableElement else { return false }
    editable.clipboard = clipboard
    guard let event = (editable as? WholeTextElement)?.takeSelectionChange() else { return false }
    send([event])
    return true
  }
}
