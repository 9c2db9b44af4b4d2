import FacetWorkspace

/// Something to read out. A choice is given the text that follows its number, if there is any.
struct Line {
  let id: String
  let text: String
  /// Whether it is the control that has asked for the focus.
  var hasFocus = false
  var choose: ((String?) throws -> Void)?
}

extension Viewer {
  /// Its notices, the features of its page with their actions, and its other pages.
  func lines(rows: Int) -> [Line] {
    let news = notices.reversed().map { notice in
      Line(
        id: "notice \(notice.id)", text: "\(notice.label): \(notice.text)",
        choose: notice.hasOutput ? { [self] _ in open(notice) } : nil)
    }
    let otherPages = pages.enumerated().filter { index, other in
      index != page && (!other.isHidden || trail.contains { $0.page == index })
    }.map { _, other in
      Line(id: "page \(other.title)", text: "\(other.title), page") { [self] _ in try show(page: other.title)
      }
    }
    return news + visibleFeatures.flatMap { lines(of: $0, rows: rows) } + otherPages
  }

  private func lines(of pane: Pane, rows: Int) -> [Line] {
    let script = Script(id: "pane \(pane.id)", rows: rows) { [self] event in
      focus(pane, node: event.target)
      try pane.dispatch(event)
    }
    let actions = pane.actions.map { action in
      Line(id: "action \(pane.id) \(action.name)", text: action.help.isEmpty ? action.name : action.help) {
        [self] _ in try start(action.name, of: pane)
      }
    }
    return script.lines(of: pane.root, titled: pane.title) + actions
  }
}

extension Overlay {
  /// Whether it is the palette, a form, a question or a job's output makes no difference.
  func lines(rows: Int) -> [Line] {
    Script(id: "overlay \(id)", rows: rows, send: dispatch).lines(of: root, titled: title)
  }
}
