import FacetScreen

extension BrowserStage {
  /// WebDriver would deliver these, though no person could.
  private static let keptKeys = "ntw".flatMap {
    [Key(.character($0), .control), Key(.character($0), .command)]
  }

  func reasonToSkip(_ kind: Step.Kind) -> String? {
    switch kind {
    case .check(.snapshot): "a snapshot is of a terminal's cells"
    case .check(.exited) where hasPressedQuit && viewer.exitStatus == nil: "no key quits a page"
    case .gesture(.resize): "a page has no size in cells"
    case .gesture(.mouse(_, .cell, _)), .gesture(.drag(.cell, _)), .gesture(.drag(_, .cell)):
      "a page has no cells to point at"
    case .gesture(.keys(let keys, _)):
      keys.first(where: Self.keptKeys.contains).map { "browsers keep \($0) for themselves" }
        ?? keys.first { $0.code.webDriverValue == nil && $0.character == nil }.map {
          "WebDriver has no key \($0)"
        }
    default: nil
    }
  }

  func perform(_ gesture: Gesture, act: Act) throws {
    pointer = nil
    switch gesture {
    case .keys(let keys, let times):
      for _ in 0..<times {
        for key in keys { try act { try press(key) } }
      }
    case .paste(let text): try act { try paste(text) }
    case .tap(let label):
      try act { try tap(try probe("findLabel", .string(label)), absence: absence(ofLabel: label)) }
    case .tapNode(let id):
      try act {
        try tap(try probe("findNode", .string(id)), absence: "nothing that shows has the id \(id.quoted)")
      }
    case .page(let title): try act { try show(page: title) }
    case .mouse(let actions, let target, let modifiers):
      let place = try locate(target)
      try act {
        try session.point(
          [.move(place)] + actions.compactMap { Self.action(for: $0, at: place) }, holding: modifiers)
        if case .release = actions.last { try session.release() }
      }
    case .drag(let from, let to):
      let (start, end) = (try locate(from), try locate(to))
      for actions in [[.move(start), .down(.left)], [.move(end)], [BrowserSession.PointerAction.up(.left)]] {
        try act { try session.point(actions) }
      }
      try session.release()
    case .resize: break
    }
  }

  private func press(_ key: Key) throws {
    let quitKeys = (viewer.configuration.keys[.quit] ?? []) + [.interrupt]
    if quitKeys.contains(key), key.character == nil || !viewer.focusPath.isTyping { hasPressedQuit = true }
    guard key.code.webDriverValue == nil, let character = key.character else { return try session.press(key) }
    try probe("insert", .string(String(character)))
  }

  /// A page may write to the clipboard only just after a real key, which the probe keeps from the rest of it.
  private func paste(_ text: String) throws {
    let isMac = try probe("offer", .string(text)) == true
    try session.press(Key(.function(9)))
    try probe("offered")
    try session.press(Key(.character("v"), isMac ? .command : .control))
  }

  /// Acts on what the probe has found.
  private func tap(_ found: Value, absence: @autoclosure () -> String) throws {
    if let obstacle = found["obstacle"]?.string { throw StepFailure(obstacle) }
    guard let place = found["place"]?.array?.compactMap(\.int) else { throw StepFailure(absence()) }
    note(pointerAt: place)
    // The list that drops down from a `select` is no part of the page, so the driver has a way of its own to it.
    if let option = found["option"]?.object?.first?.value.string {
      try session.send("POST", "/element/\(option)/click", [:])
    } else if found["isFocused"] != true {
      try session.point([.move(place), .down(.left), .up(.left)])
      try session.release()
    }
  }

  private func absence(ofLabel label: String) -> String {
    let labels = (try? probe("labels"))?.array?.compactMap(\.string) ?? []
    return "nothing to tap is labelled \(label.quoted)\(label.suggestion(from: labels))"
  }

  /// Clicks its tab. A hidden page has none, so the viewer is taken there.
  private func show(page title: String) throws {
    guard viewer.shownPage?.title != title else { return }
    guard let index = viewer.pages.firstIndex(where: { $0.title == title }),
      let tab = viewer.tabs.firstIndex(of: index)
    else { return try viewer.show(page: title) }
    try tap(try probe("findTab", .int(tab)), absence: "no tab shows for the page \(title.quoted)")
  }

  private func locate(_ target: Gesture.Target) throws -> [Int] {
    guard case .text(let text) = target else { throw StepFailure("a page has no cells to point at") }
    let page = try readPage()
    guard let place = page.place(of: text) else { throw page.notShown(text) }
    note(pointerAt: place)
    return place
  }

  private func note(pointerAt place: [Int]) { pointer = zip(place, size).map { Double($0) / Double($1) } }

  private static func action(for action: Mouse.Action, at place: [Int]) -> BrowserSession.PointerAction? {
    switch action {
    case .press(let button, _): .down(button)
    case .release(let button): .up(button)
    case .scroll(let columns, let rows):
      .wheel(at: place, by: [Int(Double(columns) * cell.width), Int(Double(rows) * cell.height)])
    case .move, .drag: nil
    }
  }
}
