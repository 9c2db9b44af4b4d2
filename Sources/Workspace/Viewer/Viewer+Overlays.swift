extension Viewer {
  func open(_ content: Overlay) {
    content.attach(to: self)
    overlay = content
    if content.kind == .question { moment += 1 }
  }

  func openHelp() {
    func hint(_ keys: [Key], _ action: String) -> KeyHint {
      KeyHint(keys.map(\.description).joined(separator: ", "), action)
    }
    func unclaimed(_ keys: [Key], in pane: Pane?) -> [Key] {
      guard let path = pane.map(focusPath) else { return keys }
      return keys.filter { key in
        !path.viewKeys.contains { $0.key == key } || isChosen(key, in: pane, at: path)
      }
    }
    let panes = (onlyLooks ? [] : featuresFromFocus).map { pane in
      let path = focusPath(in: pane)
      let own = path.viewKeys.filter { !isChosen($0.key, in: pane, at: path) }.byLabel.map {
        hint($0.keys, $0.label)
      }
      let bound = pane.bindings.filter { pane.offers($0.action) }.map {
        hint(unclaimed($0.keys, in: pane), $0.action.help.isEmpty ? $0.action.name.inWords : $0.action.help)
      }
      let marking = pane.usesMarks ? [KeyHint("space", "Mark or unmark the row.")] : []
      let control = pane === focusedFeature ? controlHints(in: pane, at: path) : []
      return KeyHelp.Section(
        title: pane.title, keys: own + marking + bound.filter { !$0.keys.isEmpty } + control)
    }
    var general = WorkspaceCommand.allCases.filter(offers).map {
      hint(unclaimed(keys(of: $0), in: focusedFeature), $0.help)
    }
    .filter { !$0.keys.isEmpty }
    if tabs.count > 1 {
      general.append(KeyHint("alt+1 to \(min(tabs.count, 9))", "Go to a page by its number."))
    }
    open(
      KeyHelp(
        sections: panes + [KeyHelp.Section(title: "Everywhere", keys: general)],
        addresses: controls?.addresses ?? []))
  }

  /// Lists what needs attention, every public action, those nearest to the focus first, and then the pages, the jobs
  /// that have ended and the workspace's own.
  func openPalette() {
    let (focused, visible) = (focusedFeature, visibleFeatures)
    func distance(_ feature: Pane) -> Int {
      feature === focused ? 0 : visible.contains { $0 === feature } ? 1 : 2
    }
    let restarts = features.filter { permissions.mayAct && $0.instance.running.needsRestart }.map { feature in
      Palette.Entry(label: "\(feature.title): restart the plugin", help: "It failed too often.") {
        $0.reveal(feature.id)
        feature.running.restart()
      }
    }
    // A hidden page's actions are about a row that has yet to be chosen.
    let unreached = Set(pages.flatMap(\.features)).subtracting(
      (tabs + [page]).filter(pages.indices.contains).flatMap { pages[$0].features })
    let listed = features.filter { !unreached.contains($0.id) }.sorted { distance($0) < distance($1) }
    let actions = listed.flatMap { feature in
      feature.publicActions.filter(feature.offers).map { action in
        var entry = Palette.Entry(
          label: feature.label(of: action), help: action.help, keys: feature.keys[action.name] ?? []
        ) {
          do { try $0.start(action.name, of: feature) } catch { $0.warn("\(error)") }
        }
        if feature.isProcessPlugin, action.arguments == nil, feature.configAction(named: action.name) == nil {
          entry.runWithArguments = { $0.askForJSON(of: action, in: feature) }
        }
        return entry
      }
    }
    let moves = tabs.enumerated().filter { $0.element != page }.map { position, index in
      Palette.Entry(
        label: "Go to \(masking(pages[index].title))", keys: Self.key(ofTab: position).map { [$0] } ?? []
      ) {
        $0.show(page: index)
      }
    }
    let outputs = jobs.reversed().map { job in
      Palette.Entry(
        label: "Output of \(job.description)\(byline(of: job.person))",
        help: workspace.secrets.masking(job.summary)
      ) {
        $0.showOutput(of: job)
      }
    }
    let own = [
      ("Back", WorkspaceCommand.back), ("Zoom", .zoom), ("Help", .help), ("Suspend", .suspend),
      ("Quit", .quit),
    ].filter { offers($1) }
      .map { label, command in
        Palette.Entry(label: label, help: command.help, keys: keys(of: command)) { $0.perform(command) }
      }
    open(Palette(entries: restarts + actions + moves + outputs + own))
  }

  /// The options of a choice in the toolbar, where there is no room to list them.
  func barOptions(of pane: Pane) -> [String]? {
    guard !onlyLooks, shownPage?.bar.contains(pane.id) == true, case let options = pane.running.options else {
      return nil
    }
    return options.isEmpty ? nil : options
  }

  /// Lets its person search those, and returns whether there are any.
  func listOptions(of pane: Pane) -> Bool {
    guard let options = barOptions(of: pane) else { return false }
    let entries = options.map { option in
      Palette.Entry(label: masking(option)) { viewer in
        do throws(FacetError) {
          try viewer.select(option, in: viewer.feature(pane.id).instance)
          // It was most likely chosen for the sake of the page's main pane.
          if let page = viewer.shownPage, let main = page.focus ?? page.layout.features.first {
            viewer.reveal(main)
          }
        } catch {
          viewer.warn("\(pane.title): \(error)")
        }
      }
    }
    open(Palette(entries: entries, title: pane.title, verb: "choose"))
    return true
  }

  func showOutput(of job: Job) { open(JobWindow(job)) }

  /// Asks first if that would end a job. Quitting again answers.
  func quit(status: Int32) {
    let running = workspace.jobs.running
    guard !running.isEmpty, isShown, (overlay as? Question)?.topic != .quitting else {
      return quitNow(status: status)
    }
    let names = running.map(\.description).joined(separator: "; ")
    let text =
      "\(names) \(running.count == 1 ? "is" : "are") still running. End \(running.count == 1 ? "it" : "them") and quit?"
    open(
      Question(title: "Quit", text: text, topic: .quitting) { [unowned self] in
        if $0 { quitNow(status: status) }
      })
  }

  private func quitNow(status: Int32) {
    workspace.jobs.forgoGrace()
    quitStatus = status
    noteChange()
  }

  // MARK: What the workspace calls

  func followJobs() {
    let running = jobs.filter(\.isRunning)
    if board.show(running: running, byline: byline) { noteChange() }
    if overlay is JobWindow { noteChange() }
    // It stays, as its answer may be on its way, and would otherwise be taken for an action's key.
    if running.isEmpty, let question = overlay as? Question, question.topic == .quitting {
      question.text = "No job is running now. Quit?"
    }
  }

  /// Follows a configuration that was loaded again, asks whether to load it, or says why the old one stays.
  func follow(_ reload: Workspace.Reload) {
    defer { onReload(reload) }
    // Any other stays, or what is being typed into it would go on as the keys of actions.
    if (overlay as? Question)?.topic == .trust { overlay = nil }
    if let job = (overlay as? JobWindow)?.job, !permissions.mayRun(job.action, of: job.identity.feature) {
      overlay = nil
    }
    followJobs()
    // What is wrong with a config may quote any line of it.
    guard person.isOwner else { return }
    board.dismiss(.failedReload)
    if case .needsTrust(let summary, let answer) = reload, controls != nil {
      open(Question(title: "Trust this configuration?", text: summary, topic: .trust, answer: answer))
    } else if case .failed(let reason) = reload {
      post(.failedReload, reason)
    } else if case .needsTrust = reload {
      post(.failedReload, "it needs trust; run '\(factory.name) trust', and save it again")
    }
  }
}
