/// Turns elements into nodes, matching components with their instances from the last rendering by path and type.
final class Renderer {
  /// One instance's turn at gathering its nodes.
  private struct Pass {
    let instance: Instance
    /// Whether its element is new, so that the components and rows in it may have other props.
    let isFresh: Bool
    var unvisited: [String: Instance]
  }

  /// How often effects may set state, and so cause another rendering, before that is taken for a loop.
  private static let passLimit = 50

  private(set) var counts = RenderCounts()
  private let changes: HookChanges
  private let report: @Sendable (String) -> Void
  private var rendered: [HookStore] = []
  private var windowReports: [(handlers: [EventHandler], event: Node.Event)] = []
  private var haveGivenIDsChanged = false
  private var duplicateIDs: Set<String> = []

  init(onChange: @escaping @Sendable () -> Void, report: @escaping @Sendable (String) -> Void) {
    changes = HookChanges(onChange: onChange)
    self.report = report
  }

  var hasHookChanges: Bool { !changes.isEmpty }

  /// Brings the tree up to date, and returns whether anything was rendered.
  func refresh(_ top: Instance) -> Bool {
    for pass in 0..<Self.passLimit {
      for hooks in changes.take() { hooks.instance?.invalidate() }
      guard top.needsNodes else { return pass > 0 }
      gather(top)
      if exchange(&haveGivenIDsChanged, with: false) || !duplicateIDs.isEmpty { checkGivenIDs(under: top) }
      for hooks in exchange(&rendered, with: []) { hooks.runEffects() }
      if !windowReports.isEmpty { reportWindows() }
    }
    report("a component sets its state on every rendering; give its effect dependencies")
    return true
  }

  private func gather(_ instance: Instance) {
    guard instance.needsNodes else { return }
    if case .finished = instance.content {
      instance.needsNodes = false
      return
    }
    var pass = Pass(
      instance: instance, isFresh: instance.isStale, unvisited: exchange(&instance.children, with: [:]))
    if !instance.parked.isEmpty {
      pass.unvisited.merge(exchange(&instance.parked, with: [:])) { shown, _ in shown }
      haveGivenIDsChanged = true
    }
    (instance.isStale, instance.needsNodes) = (false, false)
    instance.nodeHandlers.removeAll(keepingCapacity: true)
    let lastGivenIDs = exchange(&instance.givenIDs, with: [])
    var nodes: [Node] = []
    switch instance.content {
    case .view(let element):
      resolve(element, at: instance.path, decoration: nil, in: &pass, into: &nodes)
    case .component(let component):
      if pass.isFresh { render(component, in: instance) }
      resolve(
        instance.element, at: instance.path + "/c", decoration: instance.decoration, in: &pass, into: &nodes)
      if pass.isFresh, let hooks = instance.hooks { rendered.append(hooks) }
    case .rows(let rows):
      nodes = gather(rows, in: &pass)
    case .finished:
      break
    }
    instance.nodes = nodes
    if instance.givenIDs != lastGivenIDs { haveGivenIDsChanged = true }
    for gone in pass.unvisited.values { gone.unmount() }
  }

  private func render(_ component: ComponentElement, in instance: Instance) {
    let hooks = instance.hooks ?? HookStore(instance: instance, changes: changes, report: report)
    instance.hooks = hooks
    counts.components += 1
    instance.element = hooks.rendering(component.render)
  }

  private func resolve(
    _ element: Element, at path: String, decoration: Decoration?, in pass: inout Pass,
    into nodes: inout [Node]
  ) {
    switch element {
    case .node(var primitive):
      if let decoration { primitive.decoration.add(decoration) }
      nodes.append(makeNode(primitive, at: path, in: &pass))
    case .group(let elements):
      for (position, element) in elements.enumerated() {
        resolve(element, at: path + "/" + String(position), decoration: decoration, in: &pass, into: &nodes)
      }
    case .entries(let entries):
      var keys: Set<String> = []
      for (position, (key, element)) in entries.enumerated() {
        let path = path + "/" + distinct(key, at: position, isTaken: !keys.insert(key).inserted)
        resolve(element, at: path, decoration: decoration, in: &pass, into: &nodes)
      }
    case .keyed(let key, let element):
      resolve(element, at: path + "/" + key, decoration: decoration, in: &pass, into: &nodes)
    case .decorated(var inner, let element):
      if let decoration { inner.add(decoration) }
      resolve(element, at: path, decoration: inner, in: &pass, into: &nodes)
    case .parked:
      pass.instance.parked[path] = pass.unvisited.removeValue(forKey: path)
    case .component(let component):
      let child = visit(.component(component), at: path, in: &pass)
      // Handlers cannot be compared, so nodes under a modifier are gathered again, though not rendered again.
      if decoration != nil || child.decoration != nil { child.needsNodes = true }
      child.decoration = decoration
      gather(child)
      nodes += child.nodes
    }
  }

  private func makeNode(_ primitive: Primitive, at path: String, in pass: inout Pass) -> Node {
    let id =
      primitive.decoration.id.map { claim($0, at: path, in: pass.instance) } ?? (path.isEmpty ? "/" : path)
    var node = Node(id: id, kind: primitive.kind, props: primitive.decoration.props)
    if !primitive.decoration.handlers.isEmpty {
      pass.instance.nodeHandlers.append((id, primitive.decoration.handlers))
    }
    for mistake in primitive.decoration.mistakes { report(mistake) }
    if let rows = primitive.rows {
      let list = visit(.rows(rows), at: path, in: &pass)
      list.listID = id
      gather(list)
      node.props["start"] = .int(list.builtRows.start)
      node.children = list.nodes
      noteWindow(of: list, revision: rows.revision, for: primitive.decoration.handlers)
    } else if let content = primitive.content {
      // Other content adds a step of its own to the path.
      let needsStep = if case .group = content { false } else { true }
      resolve(content, at: needsStep ? path + "/_" : path, decoration: nil, in: &pass, into: &node.children)
    }
    return node
  }

  /// The instance for some content: the last one at this path if it is of the same type, and otherwise a new one.
  private func visit(_ content: Instance.Content, at path: String, in pass: inout Pass) -> Instance {
    var child = pass.unvisited.removeValue(forKey: path)
    var isUnchanged = !pass.isFresh
    switch (child?.content, content) {
    case (.component(let last), .component(let next)) where last.type == next.type:
      isUnchanged = isUnchanged || next.hasEqualProps?(last.props) == true
    case (.rows(let last), .rows(let next)):
      isUnchanged = isUnchanged || next.showTheSame(as: last)
    case (.view, .view), (.finished, .view):
      break
    default:
      child.take()?.unmount()
    }
    let instance = child ?? Instance(path: path, parent: pass.instance, content: content)
    if !isUnchanged { (instance.content, instance.isStale, instance.needsNodes) = (content, true, true) }
    pass.instance.children[path] = instance
    return instance
  }

  /// Keeps the keys of siblings apart, whatever the data holds.
  private func distinct(_ key: String, at position: Int, isTaken: Bool) -> String {
    guard isTaken else { return key }
    report("two views have the key \(key.quoted)")
    return "\(key)#\(position)"
  }

  // MARK: Lists

  /// Builds the rows in the window. While the list is unchanged, those that were in the last window are kept.
  private func gather(_ rows: Rows, in pass: inout Pass) -> [Node] {
    let list = pass.instance
    let count = min(list.window.count, rows.count)
    // A window past the end, as after the list has shrunk, falls back to the last rows.
    let start = list.window.start < rows.count ? list.window.start : rows.count - count
    let window = start..<start + min(count, rows.count - start)
    let last = pass.isFresh ? (start: 0, instances: []) : list.builtRows
    var building = Pass(instance: list, isFresh: true, unvisited: exchange(&pass.unvisited, with: [:]))
    if !pass.isFresh {
      // Only the rows that leave are looked up, as hashing every row's path would dominate a scroll.
      swap(&list.children, &building.unvisited)
      for (offset, row) in last.instances.enumerated() where !window.contains(last.start + offset) {
        building.unvisited[row.path] = list.children.removeValue(forKey: row.path)
      }
    }
    let instances = window.map { index in
      if last.instances.indices.contains(index - last.start) { return last.instances[index - last.start] }
      counts.rows += 1
      let (key, element) = rows.build(index)
      let step = distinct(key, at: index, isTaken: list.children[list.path + "/" + key] != nil)
      return visit(.view(element), at: list.path + "/" + step, in: &building)
    }
    pass.unvisited = building.unvisited
    list.builtRows = (start, instances)
    return instances.map { row in
      gather(row)
      if row.children.isEmpty, row.givenIDs.isEmpty { row.content = .finished }
      return row.nodes.count == 1 ? row.nodes[0] : Node(id: row.path + "/", kind: .stack, children: row.nodes)
    }
  }

  /// Its handlers hear after the rendering, as they may send an action.
  private func noteWindow(of list: Instance, revision: Int, for handlers: [EventHandler]) {
    guard handlers.contains(where: { $0.kind == .window }), let id = list.listID else { return }
    let rows = list.builtRows.start..<list.builtRows.start + list.window.count
    guard list.reportedWindow.map({ $0 != (rows, revision) }) ?? true else { return }
    list.reportedWindow = (rows, revision)
    let value: Value = ["start": .int(rows.lowerBound), "count": .int(rows.count)]
    windowReports.append((handlers, Node.Event(.window, target: id, value: value)))
  }

  private func reportWindows() {
    for (handlers, event) in exchange(&windowReports, with: []) {
      do { try handlers.handle(event) } catch {
        report("a list's 'window' handler failed: \(FacetError(error))")
      }
    }
  }

  // MARK: Ids that authors give

  private func claim(_ id: String, at path: String, in instance: Instance) -> String {
    instance.givenIDs.append(id)
    // Ids that begin with a slash are the renderer's own.
    return duplicateIDs.contains(id) || id.utf8.first == UInt8(ascii: "/") ? "\(path)/#\(id)" : id
  }

  /// Nodes that share an id are told apart by their paths instead, for as long as they share it.
  private func checkGivenIDs(under top: Instance) {
    var seen: Set<String> = []
    var duplicates: Set<String> = []
    top.walk { instance in
      for id in instance.givenIDs where !seen.insert(id).inserted { duplicates.insert(id) }
    }
    guard duplicates != duplicateIDs else { return }
    for id in duplicates.subtracting(duplicateIDs).sorted() { report("two views have the id \(id.quoted)") }
    duplicateIDs = duplicates
    top.walk { $0.needsNodes = true }
  }
}
