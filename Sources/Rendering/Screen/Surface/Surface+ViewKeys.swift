extension Surface {
  typealias OwnedKey = (key: ViewKey, owner: ScreenElement)

  /// The keys of the views around the focus, innermost first, without those that an inner one hides.
  /// A list's selected row counts as inside the focus.
  var viewKeys: [OwnedKey] {
    guard let focused = focus.element else { return [] }
    let row = (focused as? ListElement)?.selectedRow.flatMap { $0.box.isDisabled ? nil : $0 }
    var found: [OwnedKey] = []
    for owner in (row ?? focused).lineage(upTo: scene.scope) {
      for key in owner.box.keys where !found.contains(where: { $0.key.key == key.key }) {
        found.append((key, owner))
      }
    }
    return found
  }

  /// Whether something nearer to the focus has a use of its own for the key.
  func isTaken(_ binding: OwnedKey) -> Bool {
    guard let focused = focus.element else { return false }
    let (key, owner) = (binding.key.key, binding.owner)
    if popup?.hints.contains(where: { $0.names(key) }) == true { return true }
    if key == Key(.escape) { return cancelTarget.map { $0 !== owner && $0.isInside(owner) } ?? false }
    // A key on the control itself replaces the control's own, but letters are always typed.
    if owner.isInside(focused) { return focused.isTyping && key.character != nil }
    if focused.isTyping && key.editsText { return true }
    // Of the keys of a control around the focus, only those that scroll reach it.
    let around = responders.dropFirst().prefix { $0 !== owner }.flatMap(\.hints).filter { $0.keys == .upDown }
    return (focused.hints + around).contains { $0.names(key) }
  }

  /// Whether it is tried before the focused control and `cancel` are.
  func comesFirst(_ binding: OwnedKey) -> Bool {
    (binding.key.key == Key(.escape) || focus.element.map(binding.owner.isInside) == true)
      && !isTaken(binding)
  }

  /// The keys of the views around the focus, innermost first.
  package var keysAroundFocus: [ViewKey] {
    sync()
    return viewKeys.map(\.key)
  }

  /// Those of them that the focused control leaves to their views.
  package var workingKeys: [ViewKey] {
    sync()
    return viewKeys.filter { !isTaken($0) }.map(\.key)
  }
}
