import FacetScreen
import Testing

/// A surface on a grid, over a stand-in for a feature: it records events, and by default accepts what they propose.
final class TestScreen {
  final class Source: NodeSource {
    var tree: Node { didSet { isStale = true } }
    var events: [Node.Event] = []
    /// Runs after the proposed value has been taken.
    var react: (Node.Event, inout Node) -> Void = { _, _ in }
    /// Builds the rows of lists that state a count and have no children.
    var row: (Int) -> Node = { text("row \($0)") }
    private(set) var renderCount = 0
    private var rendered: Node?
    private var isStale = true
    private var windows: [String: (start: Int, count: Int)] = [:]

    init(_ tree: Node) { self.tree = tree }

    var root: Node {
      if !isStale, let rendered { return rendered }
      let node = render(tree, path: "/")
      (rendered, isStale, renderCount) = (node, false, renderCount + 1)
      return node
    }

    private func render(_ node: Node, path: String) -> Node {
      var node = node
      if node.id.isEmpty { node.id = path }
      var start = 0
      if node.children.isEmpty, let count = node.props["count"]?.int {
        let window = windows[node.id] ?? (0, 50)
        start = min(count, window.start)
        node.props["start"] = .int(start)
        node.children = (start..<min(count, start + window.count)).map(row)
      }
      node.children = zip(node.children, start...).map { render($0, path: "\(node.id)/\($1)") }
      return node
    }

    func dispatch(_ event: Node.Event) {
      isStale = true
      events.append(event)
      if event.kind == .window {
        windows[event.target] = (event.value["start"]?.int ?? 0, event.value["count"]?.int ?? 0)
      }
      let changed = event.value.bool != nil ? "isOn" : event.value.string != nil ? "text" : "value"
      let props: [Node.Event.Kind: String] = [
        .change: changed, .select: "selection", .selectColumn: "column",
      ]
      if let prop = props[event.kind] { tree.edit(event.target) { $0.props[prop] = event.value } }
      react(event, &tree)
    }
  }

  let source: Source
  let surface: Surface
  let grid: Grid
  var appearance = Appearance()
  var isFocused = true
  var time = Duration.zero

  init(_ tree: Node, _ width: Int = 20, _ height: Int = 1) {
    source = Source(tree)
    surface = Surface(source)
    grid = Grid(size: Size(width: width, height: height))
  }

  @discardableResult
  func draw() -> Bool {
    surface.draw(into: grid, in: grid.bounds, appearance: appearance, isFocused: isFocused, time: time)
  }

  var rows: [String] {
    draw()
    return grid.rows
  }

  /// A `^` under each cell that has an attribute.
  func marks(_ attribute: Style.Attributes, row: Int = 0) -> String {
    draw()
    let marks = (0..<grid.size.width).map { grid[$0, row].style.attributes.contains(attribute) ? "^" : " " }
    return String(marks.joined().reversed().drop { $0 == " " }.reversed())
  }

  /// The events since the last call, as `target kind value`. Those for windows are left out unless asked for.
  func takeEvents(withWindows: Bool = false) -> [String] {
    defer { source.events = [] }
    return source.events.filter { withWindows || $0.kind != .window }.map { event in
      "\(event.target) \(event.kind.rawValue)" + (event.value.isNull ? "" : " \(event.value.json)")
    }
  }

  /// Presses keys, named with spaces between them, and says whether all were used.
  @discardableResult
  func press(_ names: String) throws -> Bool {
    draw()
    return try names.split(separator: " ").map { surface.handle(try Key(parsing: String($0))) }.allSatisfy(
      \.self)
  }

  func type(_ text: String) {
    for character in text { surface.handle(Key(.character(character))) }
  }

  @discardableResult
  func mouse(_ action: Mouse.Action, _ x: Int, _ y: Int = 0) -> Bool {
    draw()
    return surface.handle(Mouse(action, x: x, y: y))
  }

  func click(_ x: Int, _ y: Int = 0, count: Int = 1) { mouse(.press(.left, count: count), x, y) }

  var cursor: [Int]? {
    draw()
    return surface.cursor.map { [$0.x, $0.y] }
  }
}

func rows(of tree: Node, _ width: Int, _ height: Int = 1, isASCII: Bool = false) -> [String] {
  let screen = TestScreen(tree, width, height)
  screen.appearance = Appearance(isASCII: isASCII)
  return screen.rows
}

/// The one row of a tree at each of several widths.
func rows(of tree: Node, widths: [Int]) -> [String] { widths.map { rows(of: tree, $0).joined() } }
