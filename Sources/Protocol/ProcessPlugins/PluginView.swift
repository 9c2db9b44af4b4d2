import FacetUI

/// A view that a program sent, made whole: every node has an id of its own.
struct PluginView {
  static let unknownNameLimit = 100

  /// As the program wrote it.
  let source: Value
  private(set) var root = Node(id: "", kind: .stack)
  /// The ids that the program gave, which are the only ones that it would know in an event.
  private(set) var givenIDs: Set<String> = []
  /// The lists and tables that came with all of their rows, and so have no use for a window.
  private(set) var wholeListIDs: Set<String> = []
  /// The others that it gave an id.
  private(set) var longListIDs: [String] = []
  /// Each with the path of the first node that has it.
  private(set) var unknownNames: [(name: UnknownName, path: String)] = []
  private var usedIDs: Set<String> = []

  init(_ view: Value) throws(FacetError) {
    source = view
    root = try node(view, path: "view", fallbackID: "/")
  }

  /// The view that a line renders, if it is a sound one. What has not changed since `earlier` shares its storage,
  /// so that a screen can skip it at a glance.
  init?(renderedBy line: LineFramer.Line, after earlier: PluginView?) {
    guard let message = try? line.get(), message["method"] == "render", let tree = message["params"]?["view"]
    else { return nil }
    if let earlier, earlier.source == tree {
      self = earlier
      return
    }
    guard let made = try? PluginView(tree) else { return nil }
    self = made
    if let earlier { root.shareParts(with: earlier.root) }
  }

  private mutating func node(_ value: Value, path: @autoclosure () -> String, fallbackID: String)
    throws(FacetError)
    -> Node
  {
    func read<Typed>(_ name: String, _ expectation: String, _ convert: (Value) -> Typed?) throws(FacetError)
      -> Typed?
    {
      guard let member = value[name], !member.isNull else { return nil }
      guard let typed = convert(member) else {
        throw FacetError(.invalid, "\(path()).\(name) must be \(expectation), not \(member.summary)")
      }
      return typed
    }
    guard let kind = try read("kind", "a string", \.string) else {
      throw FacetError(.invalid, "\(path()) must be an object with a 'kind'")
    }
    let givenID = try read("id", "a string", \.string)
    if let givenID, !givenIDs.insert(givenID).inserted {
      throw FacetError(.invalid, "\(path()) has the id \(givenID.quoted), which another node has too")
    }
    var id = givenID ?? fallbackID
    while !usedIDs.insert(id).inserted { id += "'" }

    var node = Node(
      id: id, kind: Node.Kind(rawValue: kind), props: try read("props", "an object", \.object) ?? [:])
    if node.kind == .text, let ansi = exchange(&node.props["ansi"], with: nil)?.string {
      for (name, prop) in Text(ansi: ansi).props { node.props[name] = prop }
    }
    for name in UnknownName.all(in: value, of: node.kind) where unknownNames.count < Self.unknownNameLimit {
      if !unknownNames.contains(where: { $0.name == name }) { unknownNames.append((name, path())) }
    }
    // Ids count from the nearest given one, so that they stay the same when its node moves.
    let stem = givenID.map { "/#\($0)/" } ?? (fallbackID == "/" ? "/" : fallbackID + "/")
    for (position, child) in (try read("children", "a list", \.array) ?? []).enumerated() {
      node.children.append(
        try self.node(child, path: "\(path()).children[\(position)]", fallbackID: stem + String(position)))
    }
    if node.kind == .list || node.kind == .table, node.props["count"] == nil {
      node.props["count"] = .int(node.children.count)
      wholeListIDs.insert(id)
    } else if node.kind == .list || node.kind == .table, givenID != nil {
      longListIDs.append(id)
    }
    return node
  }
}

extension Node {
  /// Takes the other's parts in place of its own equal ones, and returns whether all were equal.
  @discardableResult
  fileprivate mutating func shareParts(with other: Node) -> Bool {
    var hasSameChildren = children.count == other.children.count
    for position in 0..<min(children.count, other.children.count)
    where !children[position].shareParts(with: other.children[position]) {
      hasSameChildren = false
    }
    let hasSameProps = props == other.props
    if hasSameChildren { children = other.children }
    if hasSameProps { props = other.props }
    return hasSameChildren && hasSameProps && id == other.id && kind == other.kind
  }
}
