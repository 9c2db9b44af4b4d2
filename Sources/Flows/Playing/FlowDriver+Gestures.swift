import FacetScreen

extension FlowDriver {
  func perform(_ gesture: Gesture) throws {
    switch gesture {
    case .keys(let keys, let times):
      for _ in 0..<times {
        for key in keys { try enter(.key(key)) }
      }
    case .mouse(let actions, let target, let modifiers):
      let point = try locate(target)
      for action in actions {
        try enter(.mouse(Mouse(action, x: point.x, y: point.y, modifiers: modifiers)))
      }
    case .drag(let from, let to):
      let (start, end) = (try locate(from), try locate(to))
      for (action, point) in [
        (Mouse.Action.press(.left, count: 1), start), (.drag(.left), end), (.release(.left), end),
      ] {
        try enter(.mouse(Mouse(action, x: point.x, y: point.y)))
      }
    case .paste(let text): try enter(.paste(text))
    case .tap(let label): try act { try viewerScreen.tap(label: label) }
    case .tapNode(let id): try act { try viewerScreen.tap(id: id) }
    case .page(let title): try act { try viewerScreen.viewer.show(page: title) }
    case .resize(let size): try act { viewerScreen.resize(to: size) }
    }
  }

  /// A flow waits for a process plugin without the terminal's limit, so it says where that could hide a fault.
  private func enter(_ input: Input) throws {
    if exchange(&wasAnswerLate, with: false) {
      note(
        "a plugin took over \(ViewerScreen.holdLimit.spelled) to draw, and in a terminal this input would not have waited"
      )
    }
    let start = ContinuousClock.now
    var isAwaited = false
    try act {
      viewerScreen.handle([input])
      isAwaited = viewerScreen.isAwaitingView
    }
    wasAnswerLate = isAwaited && start.duration(to: .now) > ViewerScreen.holdLimit
  }

  private func act(_ input: () throws -> Void) throws {
    if let exit = viewerScreen.exit {
      throw StepFailure(
        "the run has exited with status \(exit.status), and takes no more input until a 'restart'")
    }
    try input()
    try settle()
  }

  private func locate(_ target: Gesture.Target) throws -> Point {
    guard viewerScreen.usesMouse else { throw StepFailure("the config turns the mouse off") }
    switch target {
    case .cell(let point): return point
    case .text(let text):
      guard let point = screen.places(of: text).first?.first else { throw notShown(text) }
      return point
    }
  }
}
