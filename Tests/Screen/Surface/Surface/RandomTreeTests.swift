import FacetScreen
import FacetTestSupport
import Testing

/// Trees of every kind of node, with props such as a careless program might send.
@Suite struct RandomTreeTests {
  final class FixedSource: NodeSource {
    var root = column()
    func dispatch(_ event: Node.Event) {}
  }

  struct TreeGenerator {
    var generator: SeededGenerator

    mutating func number(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &generator) }

    mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[number(0...(choices.count - 1))] }

    mutating func value(for name: String) -> Value {
      let extremes: [Value] = [
        -1, .int(.max), .int(.min), .uint(.max), .double(.nan), .double(.infinity), 1.7e308, -1.7e308,
        .double(.leastNonzeroMagnitude),
        0.5,
      ]
      if number(0...5) == 0 { return number(0...2) == 0 ? .random(using: &generator) : pick(extremes) }
      switch name {
      case "text", "label", "title", "placeholder":
        return pick([
          "", "a", "two words", "你好 ❤️\te\u{301}", "\u{1B}[2J\r\nline\n", "a much longer run of words",
        ])
      case "role": return pick(["tree", "prose"])
      case "expanded", "loading", "sortable": return .bool(number(0...1) == 0)
      case "sorted": return "ascending"
      case "keys": return [["key": pick(["x", "esc", "down", "?"])]]
      case "points": return .array((0..<number(0...4)).map { _ in [value(for: ""), value(for: "")] })
      case "axis": return "horizontal"
      case "align", "verticalAlign": return pick(["start", "center", "end"])
      case "border": return pick(["rounded", "heavy"])
      case "disabled", "invalid", "autofocus", "secure", "inverse", "lineNumbers",
        "wraps":
        return .bool(number(0...2) == 0)
      case "events":
        return [
          "select", "selectColumn", "submit", "click", "hover", "focus", "cancel", "edit", "copy", "find",
          "keyPress", "pointerDrag", "sizeChange", "sortChange",
        ]
      case "padding", "values", "endings": return .array((0..<4).map { _ in value(for: "") })
      case "selection" where number(0...1) == 0:
        return .object(props(["anchor", "cursor", "row", "lineStart", "lineEnd"], oneIn: 1))
      case "options", "suggestions": return .array((0..<number(0...3)).map { _ in value(for: "text") })
      case "columns", "bars", "marks", "spans", "highlights", "items", "series", "tiles", "thresholds":
        let names = [
          "text", "title", "label", "value", "width", "grow", "x", "y", "start", "end", "points", "sortable",
          "sorted", "values",
        ]
        return .array((0..<number(0...3)).map { _ in .object(props(names, oneIn: 2)) })
      default: return .int(number(0...6))
      }
    }

    mutating func props(_ names: [String], oneIn odds: Int) -> Value.Object {
      var props = Value.Object()
      for name in names where number(1...odds) == 1 { props[name] = value(for: name) }
      return props
    }

    mutating func tree(depth: Int, kinds: [String]) -> Node {
      let common =
        "text label axis events options selection value values bars marks columns role items series tiles expanded level"
      let rare = """
        width height minWidth maxWidth minHeight maxHeight grow padding border title disabled invalid autofocus secure
        inverse background spacing align verticalAlign spans lineLimit placeholder minimum maximum step count start
        rowHeight column lineNumbers wraps highlights suggestions offset length line endings
        keys parent loading thresholds
        """
      let kind = pick(depth > 0 && number(0...2) > 0 ? Array(kinds.prefix(5)) : kinds)
      let names = [common, rare].map { $0.split(whereSeparator: \.isWhitespace).map(String.init) }
      var children = (0..<(depth > 0 ? number(0...3) : 0)).map { _ in
        tree(depth: depth - 1, kinds: kind == "list" ? ["treeRow", "treeRow"] + kinds : kinds)
      }
      if kind == "splitPanes", children.count > 1 { children.insert(Node(id: "line", kind: .divider), at: 1) }
      return Node(
        id: "\(number(0...2))", kind: .init(rawValue: kind), props: props(names[0], oneIn: 2),
        children: children
      )
      .with(props(names[1], oneIn: 10))
    }

    mutating func act(on surface: Surface) throws {
      let keys =
        "up down left right home end pageup pagedown enter space esc x backspace ctrl+w ctrl+t ctrl+k alt+f"
        + " shift+left shift+down alt+a alt+x alt+z /"
      let actions: [Mouse.Action] = [
        .press(.left, count: number(1...2)), .drag(.left), .move,
        .scroll(columns: number(-1...1), rows: number(-3...3)),
      ]
      switch number(0...5) {
      case 0: surface.moveFocus(pick([.forward, .backward]))
      case 1: try? surface.tap(label: pick(surface.tappableLabels + [""]))
      case 2, 3: surface.handle(Mouse(pick(actions), x: number(-1...24), y: number(-1...9)))
      default:
        _ = surface.handle(
          try Key(parsing: String(pick(keys.split(separator: " ")))), times: pick([1, 3, .max]))
      }
    }
  }

  /// Those that remember nothing come first, and containers first of all.
  static let stateless =
    ["stack", "stack", "layers", "row", "dialog"]
    + [
      "text", "spacer", "divider", "button", "toggle", "picker", "slider", "progressBar", "gauge", "spinner",
    ]
    + [
      "sparkline", "barChart", "toast", "canvas", "tabs", "seriesChart", "statGrid", "listBullet",
      "splitPanes",
    ]
  static let all =
    ["stack", "list", "table", "row", "scroll", "textField", "textEditor", "textEditor"]
    + ["textViewer", "documentEditor", "dropDownPicker", "menuButton"] + stateless

  @Test func noTreeOrInputTrapsOrPaintsOutsideItsRectangle() throws {
    var trees = TreeGenerator(generator: SeededGenerator(seed: 4))
    let (source, grid) = (FixedSource(), Grid(size: Size(width: 26, height: 10)))
    let surface = Surface(source)
    let ground = Style(background: .indexed(200))
    for _ in 0..<1000 {
      source.root = trees.tree(depth: trees.number(0...3), kinds: Self.all)
      let rect = Rect(x: 1, y: 1, width: trees.number(0...24), height: trees.number(0...8))
      grid.fill(grid.bounds, with: ground)
      for _ in 0..<6 {
        surface.invalidate()
        surface.draw(into: grid, in: rect, appearance: Appearance())
        #expect(surface.cursor.map(rect.contains) ?? true)
        try trees.act(on: surface)
      }
      let painted = grid.cells.indices.filter { grid.cells[$0].style != ground }
      #expect(painted.count == rect.width * rect.height)
      #expect(painted.allSatisfy { rect.contains(Point(x: $0 % 26, y: $0 / 26)) }, "\(source.root.value)")
      #expect(grid.rows.allSatisfy { $0 == $0.printable })
    }
  }

  @Test func anUpdatedSurfaceLooksLikeAFreshOne() {
    var trees = TreeGenerator(generator: SeededGenerator(seed: 5))
    let (source, grid) = (FixedSource(), Grid(size: Size(width: 24, height: 8)))
    let surface = Surface(source)
    for _ in 0..<400 {
      let part = trees.tree(depth: 2, kinds: Self.stateless)
      switch trees.number(0...2) {
      case 0:
        source.root.children = (source.root.children.suffix(2) + [part]).shuffled(using: &trees.generator)
      case 1: source.root.edit("\(trees.number(0...2))") { $0.props = part.props }
      default: source.root.props["axis"] = trees.pick(["horizontal", "vertical"])
      }
      let fresh = Grid(size: grid.size)
      surface.draw(into: grid, in: grid.bounds, appearance: Appearance(), isFocused: false)
      Surface(source).draw(into: fresh, in: grid.bounds, appearance: Appearance(), isFocused: false)
      #expect(grid.rows == fresh.rows, "\(source.root.value)")
    }
  }
}
