// The focused control's popup is offered each input before anything else is.

extension Surface {
  var popup: PopupElement? { focus.element?.popup }

  /// Says whether the popup used the key.
  func offerToPopup(_ key: Key) -> Bool {
    guard popup != nil else { return false }
    settle()
    guard let events = popup?.handle(key) else { return false }
    setNeedsLayout()
    send(events)
    return true
  }

  /// Says whether the popup used the mouse. A press elsewhere closes it.
  func offerToPopup(_ mouse: Mouse) -> Bool {
    guard let popup, let owner = popup.parent else { return false }
    let point = Point(x: mouse.x, y: mouse.y)
    let isInside = popup.frame.contains(point)
    switch mouse.action {
    case .press(let button, let count) where isInside:
      setNeedsLayout()
      if button == .left { send(popup.click(at: point, count: count) ?? []) }
    case .press:
      setNeedsLayout()
      popup.close()
      // The press would open it again, unless it is for placing a cursor.
      return owner.frame.contains(point) && !(owner is EditableElement)
    case .scroll(let columns, let rows) where isInside:
      if popup.scroll(columns: columns, rows: rows) { setNeedsLayout() }
    default:
      return false
    }
    return true
  }
}
