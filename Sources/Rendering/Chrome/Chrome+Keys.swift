extension Chrome {
  /// Acts on an input at once, and tells no journal.
  package func handle(_ input: Input) { if exit == nil { _ = route(input, times: 1) } }

  /// Takes what a person did: each input waits its turn, is told to the journal if there is one, and is acted on.
  ///
  /// A run of one key needs no fresh view in between where that cannot change where it goes.
  package func handle(_ inputs: [Input]) {
    var (start, end) = (0, 0)
    while start < inputs.count, exit == nil {
      while end < inputs.count, inputs[end] == inputs[start] { end += 1 }
      start +=
        hold(inputs[start], times: end - start) ? end - start : deliver(inputs[start], times: end - start)
    }
  }

  /// Acts on the first of a run of equal inputs, or more, and returns how many.
  func deliver(_ input: Input, times: Int) -> Int {
    guard viewer.factory.journal != nil else { return route(input, times: times) }
    // A flow draws and answers host requests between any two inputs, and so must the run that it is to repeat.
    draw()
    defer { viewer.workspace.runQueuedWork() }
    return viewer.recording(.input(input, isSecret: isEditingSecret)) { route(input, times: 1) }
  }

  private func route(_ input: Input, times: Int) -> Int {
    // Keys such as Page Down depend on the size of what they go to.
    if screen.isStale { draw() }
    switch input {
    case .key(let key): return press(key, times: times)
    case .paste(let text): focusedSurface?.paste(text)
    case .mouse(let mouse): handle(mouse)
    }
    return 1
  }

  /// Routes the first of a run of equal keys, or more, and returns how many.
  private func press(_ key: Key, times: Int) -> Int {
    if key == .interrupt {
      quit = Exit(status: 130)
    } else if let overlay {
      press(key, in: overlay)
    } else if let pane = focusedPane {
      let used = skipsView(key, of: pane) ? 0 : pane.surface.handle(key, times: times)
      guard used == 0 else { return used }
      if pane.surface.hasDialog {
        if key.character == nil { pressInWorkspace(key) }
      } else if let action = pane.action(for: key) {
        let bound = BoundAction(action: action, feature: pane.feature)
        var count = 1
        while start(bound), action.repeats, count < times { count += 1 }
        return count
      } else {
        pressInWorkspace(key)
      }
    } else {
      pressInWorkspace(key)
    }
    return 1
  }

  /// Whether a key goes past a pane's controls and views, as one does that the config chose for what it runs.
  func skipsView(_ key: Key, of pane: DrawnPane?) -> Bool {
    guard let pane else { return false }
    let isChosen =
      pane.action(for: key) != nil ? pane.isChosen(key) : commands[key]?.defaultKeys.contains(key) == false
    return isChosen && !pane.surface.holds(key)
  }

  private func press(_ key: Key, in window: OverlayWindow) {
    guard key != Key(.escape) else {
      overlay = nil
      return
    }
    guard !window.overlay.handle(key), !window.surface.handle(key) else { return }
    switch commands[key] {
    case .nextFocus: if !window.surface.moveFocus(.forward) { window.surface.enter(.forward) }
    case .previousFocus: if !window.surface.moveFocus(.backward) { window.surface.enter(.backward) }
    case .help where window.overlay is KeyHelp: overlay = nil
    case .quit where window.overlay is KeyHelp && key.character != nil: overlay = nil
    case .quit where key.character == nil: perform(.quit)
    case .suspend: perform(.suspend)
    default: break
    }
  }

  private func pressInWorkspace(_ key: Key) {
    if let command = commands[key] {
      perform(command)
    } else if key == Key(.escape), !notices.isEmpty {
      dismissNotices()
    } else if key.modifiers == .alt, case .character(let digit) = key.code, ("1"..."9").contains(digit) {
      show(page: (digit.wholeNumberValue ?? 0) - 1)
    }
  }

  func perform(_ command: WorkspaceCommand) {
    switch command {
    case .quit: quit = Exit(status: 0)
    case .help: openHelp()
    case .palette: openPalette()
    case .suspend: onSuspend()
    case .nextPage: show(page: (pageIndex + 1) % max(pages.count, 1))
    case .previousPage: show(page: (pageIndex == 0 ? pages.count : pageIndex) - 1)
    case .nextFocus: moveFocus(.forward)
    case .previousFocus: moveFocus(.backward)
    case .nextPane: panesAfterFocus(.forward).first.map(focus)
    }
  }

  /// Moves to the next control, in this pane or a later one. A pane that has only keys counts as one.
  private func moveFocus(_ direction: Surface.FocusDirection) {
    guard focusedPane?.surface.moveFocus(direction) == false else { return }
    let next = panesAfterFocus(direction).first {
      $0.surface.enter(direction) || !$0.bindings.isEmpty
    }
    next.map(focus)
  }

  /// The page's panes in the order that the focus would visit them, ending with the one that has it.
  private func panesAfterFocus(_ direction: Surface.FocusDirection) -> [DrawnPane] {
    let panes = direction == .forward ? visiblePanes : visiblePanes.reversed()
    guard let index = panes.firstIndex(where: { $0 === focusedPane }) else { return [] }
    return Array(panes[(index + 1)...] + panes[...index])
  }
}
