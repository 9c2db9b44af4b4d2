extension Surface {
  /// Routes a key in a view that has no viewer, and says whether a control or a view used it.
  @discardableResult
  package func handle(_ key: Key) -> Bool { handle(key, times: 1) > 0 }

  /// Takes from a run of equal keys, and says how many it used.
  package func handle(_ key: Key, times: Int) -> Int {
    guard times > 0, !intercepts(key) else { return min(times, 1) }
    let path = focusPath
    let used = path.outranksControl(key) ? 0 : offerToControls(key, times: times)
    guard used == 0, let event = path.event(for: key) else { return used }
    send([event])
    return 1
  }

  /// Says whether something that the focused control has opened, such as a popup, used the key.
  package func intercepts(_ key: Key) -> Bool {
    sync()
    return offerToPopup(key) || offerToDocument(key)
  }

  /// Says how many of a run of equal keys the controls used: all, if they move a list, else one or none.
  package func offerToControls(_ key: Key, times: Int) -> Int {
    guard key != Key(.escape) else { return 0 }
    if key.character == nil || key.isSpace, responders.contains(where: { $0.needsLayout(for: key) }) {
      settle()
    }
    if let events = focus.element?.handle(key) {
      setNeedsLayout(revealingFocus: true)
      send(events)
      return 1
    }
    for element in responders {

      guard key.character == nil, let events = element.move(by: key, times: times) else { continue }
      setNeedsLayout(revealingFocus: element is ListElement)
      if let list = element as? ListElement, !events.isEmpty {
        select(in: list, by: events)
      } else {
        send(events)
      }
      return times
    }
    return moveFocusInDialog(by: key) ? 1 : 0
  }

  /// Moves a list's selection, and the focus with it: from a field to the new row's, so that typing never turns
  /// into commands, and from anything else in the old row to the list.
  private func select(in list: ListElement, by events: [Node.Event]) {
    let place = (focus.element as? EditableElement).map { list.pathInRow(to: $0) }
    send(events)
    giveFocus(to: list)
    guard let place, focus.element === list else { return }
    settle()
    if let field = list.fieldInSelectedRow(nearest: place) { giveFocus(to: field) }
  }

  /// Whether a key is the view's even if a config has chosen it: in a dialog or a popup, or as part of typing.
  package func holds(_ key: Key) -> Bool { hasDialog || popup != nil || isEditingText && key.isPartOfTyping }

  /// Says whether a text control took it.
  @discardableResult
  package func paste(_ text: String) -> Bool {
    guard let editable = focusedElement as? EditableElement else { return false }
    setNeedsLayout(revealingFocus: true)
    send(editable.paste(text))
    return true
  }

  var responders: Lineage {
    (focus.element ?? scene.scope).lineage(upTo: scene.scope)
  }

  /// No action can use the arrows while a dialog is open, so they move between its controls.
  private func moveFocusInDialog(by key: Key) -> Bool {
    guard !scene.dialogs.isEmpty, key.modifiers.isEmpty, focusPath.event(for: key) == nil else {
      return false
    }
    switch key.code {
    case .left, .up: return moveFocus(.backward)
    case .right, .down: return moveFocus(.forward)
    default: return false
    }
  }
}
