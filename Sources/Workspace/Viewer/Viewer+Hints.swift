extension Viewer {
  /// The keys that work now. While text is being typed, `q` is a letter and Ctrl+Q quits.
  ///
  /// `local` are those of the focused feature or the overlay, the most important first. `global` are the workspace's,
  /// the most important last.
  public var hints: (local: [KeyHint], global: [KeyHint]) { hints(at: focusPath) }

  package func hints(at path: FocusPath) -> (local: [KeyHint], global: [KeyHint]) {
    let isModal = overlay != nil || path.isInDialog
    let pane = isModal || onlyLooks ? nil : focusedFeature
    let viewKeys = path.workingKeys.filter { !isChosen($0.key, in: pane, at: path) }
    func hint(_ keys: [Key], _ action: String) -> KeyHint? {
      keys.first { key in
        !(path.isTyping && key.editsText) && !(isModal && key.character != nil)
          && !viewKeys.contains { $0.key == key }
      }.map { KeyHint($0.description, action) }
    }
    func hint(_ command: WorkspaceCommand, _ action: String) -> KeyHint? {
      offers(command) ? hint(keys(of: command).filter { pane?.action(for: $0) == nil }, action) : nil
    }
    let back = isModal || path.takesCancel ? nil : hint(.back, place.isZoomed ? "unzoom" : "back")
    let dismissal =
      board.canDismiss && !isModal && back?.keys != "esc" ? hint([Key(.escape)], "dismiss") : nil
    let mark =
      pane?.usesMarks == true && path.viewKeys.contains { $0.key.character == " " }
      ? KeyHint("space", "mark") : nil
    let output = notices.contains(where: \.hasOutput) && overlay == nil ? hint(.jobs, "output") : nil
    let labelled = viewKeys.byLabel.map { KeyHint($0.keys[0].description, $0.label) }
    let bound =
      pane?.bindings.map {
        pane?.offers($0.action) == true ? hint($0.keys, pane?.caption(of: $0.action) ?? "") : nil
      }
      ?? []
    let control = overlay?.hints ?? controlHints(in: pane, at: path)
    let listing = pane.flatMap(barOptions) == nil ? nil : hint([Key(.enter)], "list")
    // A field takes most keys, so the way out of it is worth a mention.
    let leaving = path.isTyping && overlay == nil ? hint(.nextFocus, "next") : nil
    let moves = [
      shownPage?.features.count ?? 0 > 1 ? hint(.nextPane, "pane") : nil,
      tabs.count > 1 ? hint(.nextPage, "page") : nil,
      hint(.palette, "actions"), hint(.help, "help"),
    ]
    return (
      [[dismissal, back, output], labelled, [mark], bound, control, [listing, leaving]].joined().compactMap(
        \.self),
      ((overlay == nil ? moves : []) + [hint(.quit, "quit")]).compactMap(\.self)
    )
  }

  func controlHints(in pane: Pane?, at path: FocusPath) -> [KeyHint] {
    path.workingHints.filter { hint in !hint.namedKeys.contains { isChosen($0, in: pane, at: path) } }
  }
}
