import FacetScreen
import FacetUI
import Testing

/// A view on a grid, with what a `ViewTester` does not show: the cursor, styles, hints and each copy.
final class TextScreen {
  let tree: ViewTree
  let surface: Surface
  let grid: Grid
  private var copied: [String] = []

  init(_ width: Int, _ height: Int, @ViewBuilder _ view: () -> AnyView) {
    tree = ViewTree(view(), report: { Issue.record("\($0)") })
    surface = Surface(tree) { Issue.record($0) }
    grid = Grid(size: Size(width: width, height: height))
    surface.clipboard.onCopy = { [unowned self] in copied.append($0) }
    draw()
  }

  func draw() { surface.draw(into: grid, in: grid.bounds, appearance: Appearance()) }

  var rows: [String] {
    draw()
    return grid.rows
  }

  /// The rows without their last column, where the indicator is.
  var text: [String] {
    draw()
    return (0..<grid.size.height).map { grid.text(in: grid.bounds.row($0).inset(by: Insets(right: 1))) }
      .map { String($0.reversed().drop { $0 == " " }.reversed()) }
  }

  var copies: [String] {
    draw()
    return copied
  }

  var cursor: [Int]? {
    draw()
    return surface.cursor.map { [$0.x, $0.y] }
  }

  var hints: [String] {
    draw()
    return surface.hints.map { "\($0.keys) \($0.action)" }
  }

  /// For each row, the text of the cells whose style passes a test.
  func cells(where isWanted: (Style) -> Bool) -> [String] {
    draw()
    return (0..<grid.size.height).map { y in
      (0..<grid.size.width).map { grid[$0, y] }.filter { isWanted($0.style) }.map { grid.text(of: $0.glyph) }
        .joined()
    }
  }

  var selected: [String] { cells { $0.attributes.contains(.inverse) } }

  func cells(in role: Theme.Role) -> [String] { cells { $0.foreground == Appearance().ink(role) } }

  /// Presses keys, named with spaces between them, with no drawing in between. Says whether all were used.
  @discardableResult
  func press(_ names: String) throws -> Bool {
    try names.split(separator: " ").map { surface.handle(try Key(parsing: String($0))) }.allSatisfy(\.self)
  }

  func type(_ text: String) {
    for character in text { surface.handle(Key(character == "\n" ? .enter : .character(character))) }
  }

  func mouse(_ action: Mouse.Action, _ x: Int, _ y: Int) {
    surface.handle(Mouse(action, x: x, y: y))
    draw()
  }

  func click(_ x: Int, _ y: Int, count: Int = 1) { mouse(.press(.left, count: count), x, y) }
}

/// A value that a test reads and sets, and that a view is rendered again for.
struct Shared<Held: Sendable>: Sendable {
  private let initial: Held
  private let binding = Locked<Binding<Held>?>(nil)

  init(_ initial: Held) { self.initial = initial }

  var value: Held {
    get { binding.current?.value ?? initial }
    nonmutating set { binding.current?.value = newValue }
  }

  func callAsFunction(@ViewBuilder _ content: @escaping @Sendable (Binding<Held>) -> AnyView) -> some View {
    Holding(initial) { held in
      let _ = binding.withLock { $0 = held }
      content(held)
    }
  }
}

func numberedLines(_ count: Int) -> String { (1...count).map { "line \($0)" }.joined(separator: "\n") }
