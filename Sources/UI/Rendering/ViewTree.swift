/// A mounted view: it renders to nodes, keeps its components' state, and takes events.
///
/// A host that has no use for a workspace can mount any view or component with this. One thread at a time
/// may use a tree; hook state may be set from any.
public final class ViewTree: NodeSource {
  private let renderer: Renderer
  private let top: Instance
  private var rendered = Node(id: "/", kind: .stack)

  /// Mounts a view.
  ///
  /// - Parameters:
  ///   - view: What to show.
  ///   - onChange: Called, on any thread, when a hook's state has changed and `root` is worth reading again.
  ///   - report: Takes word of a mistake in a view, such as a duplicate key. By default, standard error does.
  public init(
    _ view: some View, onChange: @escaping @Sendable () -> Void = {},
    report: (@Sendable (String) -> Void)? = nil
  ) {
    renderer = Renderer(onChange: onChange, report: report ?? World.writeWarning)
    top = Instance(path: "", parent: nil, content: .view(AnyView(view).element))
  }

  deinit { top.unmount() }

  /// Shows another view in place of the last. Components that are still in it keep their state.
  public func update(_ view: some View) {
    top.content = .view(AnyView(view).element)
    top.invalidate()
  }

  /// The nodes as they are now. They are rendered on demand, and only where something has changed.
  public var root: Node {
    if renderer.refresh(top) {
      rendered = top.nodes.count == 1 ? top.nodes[0] : Node(id: "/", kind: .stack, children: top.nodes)
    }
    return rendered
  }

  /// The nodes, unless some must be rendered first.
  var rootIfCurrent: Node? { top.needsNodes || renderer.hasHookChanges ? nil : rendered }

  /// Delivers an event to the node that it names. One for a disabled node, or a node with no use for it, is refused.
  public func dispatch(_ event: Node.Event) throws(FacetError) {
    // A window is often set along with a change of state, and rendering first would build rows only to drop them.
    if event.kind == .window, let list = top.first(where: { $0.listID == event.target }) {
      return try list.setWindow(event.value)
    }
    guard let path = root.path(to: event.target), let node = path.first else {
      throw FacetError(.notFound, "there is no node with the id \(event.target.quoted)")
    }
    if event.kind == .window, top.first(where: { $0.listID == event.target }) != nil {
      return try dispatch(event)
    }
    let handlers = top.handlers(of: node.id)
    var what: String { "the \(node.kind.rawValue) \(node.id.quoted)" }
    guard handlers.contains(where: { $0.kind == event.kind }) else {
      let hint = event.kind.rawValue.suggestion(from: handlers.map(\.kind.rawValue))
      throw FacetError(.invalid, "\(what) takes no \(event.kind.rawValue.quoted) event\(hint)")
    }
    let isFromLayout = event.kind == .sizeChange || event.kind == .window
    guard isFromLayout || !path.contains(where: { $0.props["disabled"] == true }) else {
      throw FacetError(.denied, "\(what) is disabled")
    }
    var event = event
    if let row = event.row {
      guard
        let index = node.index(ofRow: row) ?? top.first(where: { $0.listID == node.id })?.index(ofRow: row)
      else {
        throw .rowHasGone
      }
      event.value = .int(index)
    }
    do {
      try handlers.handle(event)
    } catch {
      throw FacetError(
        .invalid, "bad value for \(event.kind.rawValue.quoted) on \(what): \(FacetError(error))")
    }
  }

  /// How much rendering has been done, for tests that guard against needless work.
  package var counts: RenderCounts { renderer.counts }
}

package struct RenderCounts: Equatable, Sendable {
  package var components = 0
  package var rows = 0
}

extension Node {
  /// The node with an id, and then each around it out to this one.
  func path(to id: String) -> [Node]? {
    if self.id == id { return [self] }
    for child in children {
      if let path = child.path(to: id) { return path + [self] }
    }
    return nil
  }
}
