/// All that the hints depend on, short of a fresh start. It is cheap to compare on every frame.
struct HintSubject: Equatable {
  var pane: ObjectIdentifier?
  var control: [KeyHint] = []
  var viewKeys: [ViewKey] = []
  var isEditingText = false
  var hasDialog = false
}

extension Chrome {
  var hintSubject: HintSubject {
    guard let surface = focusedSurface else { return HintSubject() }
    let keys = surface.keyContext
    func reachesView(_ key: Key) -> Bool { overlay != nil || !skipsView(key, of: focusedPane) }
    return HintSubject(
      pane: ObjectIdentifier(surface),
      control: overlay?.overlay.hints ?? keys.hints.filter { $0.namedKeys.allSatisfy(reachesView) },
      viewKeys: keys.viewKeys.filter { reachesView($0.key) },
      isEditingText: keys.isEditingText, hasDialog: overlay != nil || keys.hasDialog)
  }

  /// Only keys that would work: while text is being typed, `q` is a letter and Ctrl+Q quits.
  func hintBar(for subject: HintSubject) -> HintBar {
    let pane = subject.hasDialog ? nil : focusedPane
    func hint(_ keys: [Key], _ action: String) -> KeyHint? {
      keys.first { key in
        !(subject.isEditingText && key.editsText) && !(subject.hasDialog && key.character != nil)
          && !subject.viewKeys.contains { $0.key == key }
      }.map { KeyHint($0.description, action) }
    }
    func hint(_ command: WorkspaceCommand, _ action: String) -> KeyHint? {
      hint(keys(of: command).filter { pane?.action(for: $0) == nil }, action)
    }
    let dismissal = notices.isEmpty || subject.hasDialog ? nil : hint([Key(.escape)], "dismiss")
    let bound = pane?.bindings.map { hint($0.keys, $0.action.name.inWords) } ?? []
    let labelled = subject.viewKeys.byLabel.map { KeyHint($0.keys[0].description, $0.label) }
    // A field takes most keys, so the way out of it is worth a mention.
    let leaving = subject.isEditingText && overlay == nil ? hint(.nextFocus, "next") : nil
    let moves = [
      visiblePanes.count > 1 ? hint(.nextPane, "pane") : nil, pages.count > 1 ? hint(.nextPage, "page") : nil,
      hint(.palette, "actions"), hint(.help, "help"),
    ]
    return HintBar(
      local: [[dismissal], labelled, bound, subject.control, [leaving]].joined().compactMap(\.self),
      global: ((overlay == nil ? moves : []) + [hint(.quit, "quit")]).compactMap(\.self))
  }
}
