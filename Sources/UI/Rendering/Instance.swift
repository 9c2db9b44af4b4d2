/// A part of a tree that lives from one rendering to the next, and can be rendered again on its own:
/// the top, a component, the rows of a list, or one row.
final class Instance {
  enum Content {
    case view(Element)
    case component(ComponentElement)
    case rows(Rows)
    /// A row whose nodes cannot change until it is built again. Its element would double what a list holds.
    case finished
  }

  /// What the ids of its nodes begin with.
  let path: String
  private(set) weak var parent: Instance?
  var content: Content
  /// From modifiers around it.
  var decoration: Decoration?
  var hooks: HookStore?

  /// Whether its content must be evaluated again.
  var isStale = true
  /// Whether its nodes must be gathered again, as something inside it has changed.
  var needsNodes = true

  // What the last rendering left.
  var element = Element.group([])
  var nodes: [Node] = []
  var children: [String: Instance] = [:]
  /// Children that are out of view. No event and no search finds them.
  var parked: [String: Instance] = [:]
  var nodeHandlers: [(id: String, handlers: [EventHandler])] = []
  var givenIDs: [String] = []

  // For the rows of a list.
  var listID: String?
  private(set) var window = (start: 0, count: 50)
  /// What its `window` handlers last heard.
  var reportedWindow: (rows: Range<Int>, revision: Int)?
  var builtRows: (start: Int, instances: [Instance]) = (0, [])

  init(path: String, parent: Instance?, content: Content) {
    self.path = path
    self.parent = parent
    self.content = content
  }

  func invalidate() {
    isStale = true
    setNeedsNodes()
  }

  func setNeedsNodes() {
    for instance in sequence(first: self, next: { $0.parent }) { instance.needsNodes = true }
  }

  func setWindow(_ value: Value) throws(FacetError) {
    let rows = try value.window
    let (start, count) = (rows.lowerBound, rows.count)
    guard (start, count) != window else { return }
    window = (start, count)
    setNeedsNodes()
  }

  /// For the rows of a list: the index of the row whose node has an id that the renderer gave.
  func index(ofRow id: String) -> Int? {
    guard case .rows(let rows) = content, id.utf8.starts(with: (path + "/").utf8) else { return nil }
    let key = id.utf8.dropFirst(path.utf8.count + 1).prefix { $0 != UInt8(ascii: "/") }
    return rows.index(String(decoding: key, as: UTF8.self)).flatMap {
      (0..<rows.count).contains($0) ? $0 : nil
    }
  }

  func unmount() {
    for child in children.values { child.unmount() }
    for child in parked.values { child.unmount() }
    hooks?.tearDown()
  }

  func walk(_ visit: (Instance) -> Void) {
    visit(self)
    for child in children.values { child.walk(visit) }
  }

  func first(where predicate: (Instance) -> Bool) -> Instance? {
    if predicate(self) { return self }
    for child in children.values {
      if let found = child.first(where: predicate) { return found }
    }
    return nil
  }

  func handlers(of id: String) -> [EventHandler] {
    first { $0.nodeHandlers.contains { $0.id == id } }?.nodeHandlers.first { $0.id == id }?.handlers ?? []
  }
}
