/// A tree of elements in a rectangle, with its dialogs and toasts above it.
final class Scene {
  /// Holds the tree's root, which can then be replaced, or float, like any other node.
  let root = ScreenElement.make(Node(id: "", kind: .layers), parent: nil, depth: 0)
  /// From back to front.
  private(set) var dialogs: [DialogElement] = []
  private var toasts: [ToastElement] = []

  /// The part that takes input: the front dialog, or else everything.
  var scope: ScreenElement { dialogs.last ?? root }

  /// The root, and all that floats above it.
  var layers: [ScreenElement] { [root] + dialogs + toasts }

  /// Says whether anything changed.
  func update(to node: Node) -> Bool {
    // Every question about a surface starts here, so an unchanged tree must be cheap.
    if root.children.first?.isCurrent(for: node) == true { return false }
    guard root.update(to: Node(id: "", kind: .layers, children: [node]), depth: 0) else { return false }
    (dialogs, toasts) = ([], [])
    root.visit(holding: .floating) { element in
      if let dialog = element as? DialogElement { dialogs.append(dialog) }
      if let toast = element as? ToastElement { toasts.append(toast) }
    }
    return true
  }

  func layOut(in rect: Rect) {
    root.place(at: rect)
    for dialog in dialogs { dialog.float(over: rect) }
    var room = rect
    for toast in toasts.reversed() { room = toast.float(over: room) }
  }

  /// The elements under the mouse, from the innermost outward.
  func path(at point: Point) -> [ScreenElement] {
    let layer = toasts.first { $0.frame.contains(point) } ?? scope
    guard layer.isEnabled, let target = layer.target(at: point) else { return [] }
    return Array(target.lineage(upTo: layer))
  }

  /// The `window` events of the lists and documents that now show other rows.
  func takeWindowRequests() -> [Node.Event] {
    var events: [Node.Event] = []
    root.visit(holding: .list) { element in
      if let event = element.takeWindowRequest() { events.append(event) }
      events += (element as? DocumentElement)?.takeRequests() ?? []
    }
    return events
  }

  /// The `sizeChange` events of the elements in view that have not been told their size.
  func takeSizeChanges() -> [Node.Event] {
    var events: [Node.Event] = []
    func collect(_ element: ScreenElement) {
      guard element.traits.contains(.sizeChange) else { return }
      let size = element.content.size
      if element.box.events.contains(.sizeChange), exchange(&element.reportedSize, with: size) != size {
        events.append(element.event(.sizeChange, ["width": .int(size.width), "height": .int(size.height)]))
      }
      for child in element.placedChildren where !child.isFloating { collect(child) }
    }
    for layer in layers { collect(layer) }
    return events
  }

  func paint(_ pass: PaintPass) {
    let painter = Painter(pass, clip: root.frame)
    painter.fill(root.frame, with: painter.style)
    root.paint(painter)
    for dialog in dialogs {
      pass.grid.dim(root.frame, in: pass.appearance)
      dialog.paint(painter)
    }
    for toast in toasts {
      toast.paint(painter)
      if pass.cursor.map(toast.frame.contains) == true { pass.cursor = nil }
    }
    if let popup = pass.focus?.popup {
      popup.paint(painter)
      if pass.cursor.map(popup.frame.contains) == true { pass.cursor = nil }
    }
  }
}
