extension Chrome {
  func open(_ content: any Overlay) {
    endHover()
    overlay = OverlayWindow(content)
  }

  func openHelp() {
    func hint(_ keys: [Key], _ action: String) -> KeyHint {
      KeyHint(keys.map(\.description).joined(separator: ", "), action)
    }
    func unclaimed(_ keys: [Key], in pane: DrawnPane?) -> [Key] {
      let claimed = pane?.surface.keysAroundFocus.map(\.key) ?? []
      return keys.filter { !claimed.contains($0) || skipsView($0, of: pane) }
    }
    let panes = panesFromFocus.map { pane in
      let own = pane.surface.keysAroundFocus.filter { !skipsView($0.key, of: pane) }.byLabel.map {
        hint($0.keys, $0.label)
      }
      let bound = pane.bindings.map {
        hint(unclaimed($0.keys, in: pane), $0.action.help.isEmpty ? $0.action.name.inWords : $0.action.help)
      }.filter { !$0.keys.isEmpty }
      let control = pane === focusedPane ? pane.surface.hints : []
      return KeyHelp.Section(
        title: pane.feature.title,
        keys: own + bound + control.filter { $0.namedKeys.allSatisfy { !skipsView($0, of: pane) } })
    }
    var general = WorkspaceCommand.allCases.map { hint(unclaimed(keys(of: $0), in: focusedPane), $0.help) }
      .filter { !$0.keys.isEmpty }
    if pages.count > 1 {
      general.append(KeyHint("alt+1 to \(min(pages.count, 9))", "Go to a page by its number."))
    }
    open(
      KeyHelp(sections: panes + [KeyHelp.Section(title: "Everywhere", keys: general)], addresses: addresses())
    )
  }

  package var isShowingAddresses: Bool { overlay?.overlay is KeyHelp && !addresses().isEmpty }

  /// Lists any plugins to restart, every public action, those nearest to the focus first, and then the pages and the workspace's own.
  func openPalette() {
    func entry(_ label: String, help: String = "", keys: [Key], run: @escaping (Chrome) -> Void)
      -> Palette.Entry
    {
      let closeAndRun = { [unowned self] in
        overlay = nil
        run(self)
      }
      return Palette.Entry(label: label, help: help, keys: keys, run: closeAndRun)
    }
    func distance(_ feature: Pane) -> Int {
      feature === focusedPane?.feature ? 0 : visiblePanes.contains { $0.feature === feature } ? 1 : 2
    }
    let actions = viewer.features.sorted { distance($0) < distance($1) }.flatMap { feature in
      feature.publicActions.map { action in
        let bound = BoundAction(action: action, feature: feature)
        var listed = entry(bound.label, help: action.help, keys: feature.keys[action.name] ?? []) {
          $0.choose(bound)
        }
        if bound.hasUnknownArguments { listed.runWithArguments = { [unowned self] in askForJSON(bound) } }
        return listed
      }
    }
    let restarts = viewer.features.filter(\.running.needsRestart).map { feature in
      entry("\(feature.title): restart the plugin", help: "It failed too often.", keys: []) {
        $0.reveal(feature: feature.id)
        feature.running.restart()
      }
    }
    let moves = pageTitles.enumerated().filter { $0.offset != pageIndex }.map { index, title in
      let keys = index < 9 ? [Key(.character(Character("\(index + 1)")), .alt)] : []
      return entry("Go to \(title)", keys: keys) { $0.show(page: index) }
    }
    let own = [("Help", WorkspaceCommand.help), ("Suspend", .suspend), ("Quit", .quit)].map {
      label, command in
      entry(label, help: command.help, keys: keys(of: command)) { $0.perform(command) }
    }
    open(Palette(entries: restarts + actions + moves + own))
  }
}
