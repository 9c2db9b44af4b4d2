import FacetUI

/// One viewer's view of a process plugin: the program's own, with this viewer's rows in each long list.
///
/// It asks for its rows again once for each edition, so viewers that are at different places never take turns for ever.
final class ProcessView: FeatureView {
  private struct Window {
    /// What it has asked for, if it has asked.
    var event: Node.Event?
    var rows: AnsweredWindows.Rows?
    /// The edition for which it last asked.
    var askedEdition: Int?
  }

  private let feature: ProcessRunner
  private var windows: [String: Window] = [:]
  private var shown: (revision: Int, root: Node)?

  init(_ feature: ProcessRunner) { self.feature = feature }

  var root: Node {
    let drawing = feature.drawing
    if let shown, shown.revision == drawing.revision { return shown.root }
    var root = drawing.pane
    windows = windows.filter { drawing.longLists.contains($0.key) }
    for id in drawing.longLists { root = showingOwnRows(of: id, in: root, answered: drawing.windows) }
    shown = (drawing.revision, root)
    return root
  }

  func deliver(_ event: Node.Event, reachingFeature: Bool) throws(FacetError) -> EventTask {
    guard reachingFeature else { return .done }
    var event = event
    if let row = event.row, let list = root.first(where: { $0.id == event.target }) {
      guard let index = list.index(ofRow: row) else { throw .rowHasGone }
      event.value = .int(index)
    }
    if event.kind == .window, feature.hasProgram {
      windows[event.target, default: Window()].event = event
      windows[event.target]?.askedEdition = feature.drawing.windows.edition
    }
    return try feature.deliver(event, to: root)
  }

  func close() {}

  private func showingOwnRows(of id: String, in root: Node, answered: AnsweredWindows) -> Node {
    guard let list = root.first(where: { $0.id == id }) else { return root }
    var window = windows[id] ?? Window()
    defer { windows[id] = window }
    if window.event?.value == answered.current[id] {
      window.rows = .init(start: list.props["start"], children: list.children, edition: answered.edition)
      return root
    }
    // One that has not scrolled wants the rows that it has, or else the first.
    let count = max(window.rows?.children.count ?? 0, list.children.count)
    let event =
      window.event
      ?? Node.Event(.window, target: id, value: ["start": window.rows?.start ?? 0, "count": .int(count)])
    (window.event, window.rows) = (event, answered.rows(for: event) ?? window.rows)
    if window.rows?.edition != answered.edition,
      exchange(&window.askedEdition, with: answered.edition) != answered.edition,
      !feature.isAnswering(event)
    {
      _ = try? feature.deliver(event, to: root)
    }
    return window.rows.map { root.showing($0, in: id) } ?? root
  }
}

extension Node {
  fileprivate func showing(_ rows: AnsweredWindows.Rows, in list: String) -> Node {
    var node = self
    if id == list {
      (node.props["start"], node.children) = (rows.start, rows.children)
    } else if let index = children.firstIndex(where: { $0.first { $0.id == list } != nil }) {
      node.children[index] = children[index].showing(rows, in: list)
    }
    return node
  }
}
