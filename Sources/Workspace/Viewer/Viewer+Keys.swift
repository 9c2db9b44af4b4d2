// The one rule for keys. In turn, a key is offered to:
//
// 1. An overlay, if one is open, which keeps all but the keys that quit and suspend.
// 2. The action or command that the config chose it for, unless it is part of typing or a dialog is open.
// 3. A view's `onKey` on the focused control itself, or its selected row.
// 4. The focused control, which the front end runs.
// 5. The views around it, the feature's actions, and the workspace's commands.
extension Viewer {
  /// Whether the next input should be kept back, as what an earlier one brings decides where it goes: an action is
  /// waiting for its values, or a process plugin has yet to draw.
  public var isBusy: Bool {
    isAwaitingAction || overlay == nil && focusedFeature?.running.isViewOutdated == true
  }

  /// Whether a key must wait: while the viewer is busy, and behind a process plugin's edit unless it goes on with that.
  package func mustHold(_ key: Key) -> Bool {
    guard overlay == nil, focusedFeature?.running.hasOpenEdit == true, !isBusy else { return isBusy }
    return focusPath.isTyping ? !key.editsText : !key.isMovement
  }

  package var isAwaitingAction: Bool { scope.actions.isWaiting(for: id) }

  /// Whether a key, spelled as in a config, is to be pressed without being offered to the focused control first.
  public func claims(_ key: String) -> Bool {
    (try? Key(parsing: key)).map { claims($0, at: focusPath) } ?? false
  }

  /// Acts on a key that it claims, or that the focused control had no use for. Returns whether it meant anything.
  ///
  /// - Parameters:
  ///   - key: Spelled as in a config.
  ///   - moment: The ``moment`` that had been shown when the key was typed.
  ///   - isRepeat: Whether it comes of the key's being held.
  @discardableResult
  public func press(_ key: String, typedAt moment: Int? = nil, isRepeat: Bool = false) throws(FacetError)
    -> Bool
  {
    let key = try Key(parsing: key)
    return accepts(key, typedAt: moment ?? self.moment, isRepeat: isRepeat) && press(key, at: focusPath) > 0
  }

  /// Does one of the workspace's ``commands``, such as `palette`.
  public func perform(_ command: String) throws(FacetError) {
    let names = WorkspaceCommand.allCases.filter(offers).map(\.rawValue)
    guard names.contains(command), let command = WorkspaceCommand(rawValue: command) else {
      throw FacetError(
        .notFound, "there is no command \(command.quoted) here\(command.suggestion(from: names))")
    }
    perform(command)
  }

  /// Where the keys go now: in the overlay, or else in the focused feature.
  package var focusPath: FocusPath {
    guard let overlay else { return focusedFeature.map(focusPath) ?? FocusPath(outward: []) }
    return controls?.focusPath(in: nil) ?? FocusPath(to: overlay.focusedNode, in: overlay.root)
  }

  func focusPath(in pane: Pane) -> FocusPath {
    onlyLooks
      ? FocusPath(outward: [])
      : controls?.focusPath(in: pane) ?? FocusPath(to: pane.focusedNode, in: pane.root)
  }

  /// Whether a key counts at all. One that was typed before a question or a warning showed was not meant for it,
  /// and nor was one that is being held.
  package func accepts(_ key: Key, typedAt moment: Int, isRepeat: Bool) -> Bool {
    moment >= self.moment && !(isRepeat && overlay?.kind == .question) || key == .interrupt
  }

  package func claims(_ key: Key, at path: FocusPath) -> Bool {
    if key == .interrupt { return ownsRun }
    if let overlay { return key == Key(.escape) || overlay.keys.contains(key) || path.outranksControl(key) }
    return isChosen(key, in: focusedFeature, at: path) || path.outranksControl(key)
  }

  /// Every key that would mean something if it were pressed now.
  package func boundKeys(at path: FocusPath) -> [Key] {
    let actions =
      overlay != nil || path.isInDialog || onlyLooks ? [] : focusedFeature?.bindings.flatMap(\.keys) ?? []
    let commands = WorkspaceCommand.allCases.filter(offers).flatMap(keys).filter { key in
      overlay == nil ? !path.isInDialog || key.character == nil : command(inOverlayFor: key) != nil
    }
    let pageKeys = overlay == nil && tabs.count > 1 ? tabs.indices.compactMap(Self.key) : []
    let escape = overlay != nil || path.takesCancel || board.canDismiss ? [Key(.escape)] : []
    return ((overlay?.keys ?? []) + path.viewKeys.map(\.key) + actions + commands + pageKeys + escape)
      .distinct
  }

  /// Acts on the first of a run of equal keys, or more, and returns how many. That is none if it means nothing.
  package func press(_ key: Key, at path: FocusPath, times: Int = 1) -> Int {
    inputCount += 1
    if key == .interrupt, ownsRun {
      quit(status: 130)
      return 1
    }
    if let overlay { return press(key, in: overlay, at: path) ? 1 : 0 }
    guard let pane = focusedFeature, !onlyLooks else { return pressInWorkspace(key) ? 1 : 0 }
    if !isChosen(key, in: pane, at: path), let event = path.event(for: key) {
      do { try pane.dispatch(event) } catch { warn("\(pane.title): \(error)") }
      return 1
    }
    guard !path.isInDialog, let action = pane.action(for: key) else {
      if key == Key(.enter), listOptions(of: pane) { return 1 }
      return (!path.isInDialog || key.character == nil) && pressInWorkspace(key) ? 1 : 0
    }
    var count = 1
    while start(action, of: pane), action.repeats, count < times {
      if !action.isLogged, action.returns == nil {
        count += pane.running.sendAgain(action.name, atMost: times - count, from: id)
      }
      guard count < times else { break }
      count += 1
    }
    return count
  }

  /// Whether a key is one such as Ctrl+Q, which no view takes, and by which a person leaves a pane that is busy.
  package func leavesPane(_ key: Key) -> Bool {
    guard key.character == nil, let command = commandsByKey[key] else { return key == .interrupt }
    return ![.nextFocus, .previousFocus, .back, .zoom].contains(command)
  }

  /// Whether the config chose a key for what it runs, which then gets it before any control or view.
  func isChosen(_ key: Key, in pane: Pane?, at path: FocusPath) -> Bool {
    guard let pane, !path.isInDialog, !path.hasPopup, !(path.isTyping && key.isPartOfTyping) else {
      return false
    }
    return pane.action(for: key) != nil && !onlyLooks
      ? pane.isChosen(key) : commandsByKey[key].map { offers($0) && !$0.defaultKeys.contains(key) } == true
  }

  func keys(of command: WorkspaceCommand) -> [Key] { configuration.keys[command] ?? [] }

  static func key(ofTab index: Int) -> Key? {
    index < 9 ? Key(.character(Character("\(index + 1)")), .alt) : nil
  }

  /// One tab must not end the run for everyone by a slip.
  func offers(_ command: WorkspaceCommand) -> Bool {
    switch command {
    case .quit: ownsRun
    case .suspend, .nextFocus, .previousFocus: controls != nil
    case .palette: !onlyLooks
    case .jobs: !jobs.isEmpty
    case .back: place.isZoomed || !place.trail.isEmpty
    case .zoom: shownPage.map { $0.layout.feature == nil && !$0.bar.contains(focusedID ?? "") } ?? false
    case .help, .nextPage, .previousPage, .nextPane: true
    }
  }

  func perform(_ command: WorkspaceCommand) {
    switch command {
    case .quit: quit(status: 0)
    case .help: openHelp()
    case .palette: openPalette()
    case .jobs: jobs.last.map(showOutput)
    case .nextPage: turnPage(by: 1)
    case .previousPage: turnPage(by: -1)
    case .zoom: toggleZoom()
    case .back:
      if place.isZoomed { toggleZoom() } else { goBack() }
      // Escape does that too, and would otherwise have to be pressed once for each.
      board.dismiss { !$0.isUrgent }
    case .nextPane: if let next = featuresAfterFocus(isForward: true).first { reveal(next.id) }
    case .suspend, .nextFocus, .previousFocus: controls?.perform(command)
    }
  }

  private func press(_ key: Key, in overlay: Overlay, at path: FocusPath) -> Bool {
    if key == Key(.escape) {
      overlay.close()
    } else if overlay.keys.contains(key) {
      overlay.press(key, at: path)
      noteChange()
    } else if let event = path.event(for: key) {
      try? overlay.dispatch(event)
    } else if let command = command(inOverlayFor: key) {
      if overlay.kind == .help, command == .help || command == .quit && key.character != nil {
        overlay.close()
      } else {
        perform(command)
      }
    } else {
      return false
    }
    return true
  }

  private func command(inOverlayFor key: Key) -> WorkspaceCommand? {
    guard let command = commandsByKey[key], offers(command) else { return nil }
    let isKept =
      switch command {
      case .nextFocus, .previousFocus, .suspend: true
      case .help: overlay?.kind == .help
      case .quit: key.character == nil || overlay?.kind == .help
      default: false
      }
    return isKept ? command : nil
  }

  private func pressInWorkspace(_ key: Key) -> Bool {
    if let command = commandsByKey[key], offers(command) {
      perform(command)
    } else if key == Key(.escape), board.canDismiss {
      dismissNotices()
    } else if let index = tabs.indices.first(where: { Self.key(ofTab: $0) == key }) {
      show(page: tabs[index])
    } else {
      return false
    }
    return true
  }
}
