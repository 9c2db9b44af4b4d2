import FacetChrome

extension FlowDriver {
  func perform(_ gesture: Gesture) throws {
    switch gesture {
    case .keys(let keys, let times):
      for _ in 0..<times {
        for key in keys { try act { chrome.handle(.key(key)) } }
      }
    case .mouse(let actions, let target, let modifiers):
      let point = try locate(target)
      for action in actions {
        try act { chrome.handle(.mouse(Mouse(action, x: point.x, y: point.y, modifiers: modifiers))) }
      }
    case .paste(let text): try act { chrome.handle(.paste(text)) }
    case .tap(let label): try act { try chrome.tap(label: label) }
    case .tapNode(let id): try act { try chrome.tap(id: id) }
    case .page(let title): try act { try chrome.show(page: title) }
    case .resize(let size): try act { chrome.resize(to: size) }
    }
  }

  private func act(_ input: () throws -> Void) throws {
    if let exit = chrome.exit {
      throw StepFailure(
        "the run has exited with status \(exit.status), and takes no more input until a 'restart'")
    }
    try input()
    try settle()
  }

  private func locate(_ target: Gesture.Target) throws -> Point {
    guard chrome.usesMouse else { throw StepFailure("the config turns the mouse off") }
    switch target {
    case .cell(let point): return point
    case .text(let text):
      guard let place = chrome.grid.places(of: text).first else { throw notShown(text) }
      return Point(x: place.x, y: place.y)
    }
  }
}
