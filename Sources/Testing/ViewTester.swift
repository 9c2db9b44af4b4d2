import FacetScreen

/// Mounts one view or component on a small screen, to use it as a person would and read what it shows.
///
///     let tester = ViewTester(Disclosure(title: "More") { Text("Hidden") }, width: 20, height: 2)
///     tester.tap("More")
///     tester.expectRows(["[ More ]", "Hidden"])
///
/// It lays out and handles keys with the same code as the terminal. For a feature, use ``FeatureTester``.
public class ViewTester {
  /// The world that it runs in: its clock, and its waiting requests.
  public let world: TestWorld

  private let source: any NodeSource
  private let surface: Surface
  private let grid: Grid

  /// Mounts a view.
  public convenience init(
    _ view: some View, width: Int = 80, height: Int = 24, world: TestWorld = TestWorld()
  ) {
    self.init(source: ViewTree(view, report: world.world.report), width: width, height: height, world: world)
  }

  init(source: any NodeSource, width: Int, height: Int, world: TestWorld) {
    self.source = source
    self.world = world
    surface = Surface(source) { [report = world.world.report] in report($0.message) }
    grid = Grid(size: Size(width: width, height: height))
    draw()
  }

  /// The lines of the screen, without spaces at their ends or empty lines at its end.
  public var rows: [String] {
    draw()
    return Array(grid.rows.reversed().drop(while: \.isEmpty).reversed())
  }

  /// What was last copied or cut from a control.
  public var clipboard: String {
    draw()
    return surface.clipboard.text
  }

  /// The nodes that the screen shows.
  public var root: Node {
    draw()
    return source.root
  }

  /// Checks the whole screen.
  public func expectRows(_ expected: [String], file: StaticString = #filePath, line: UInt = #line) {
    world.settle(file: file, line: line)
    guard rows != expected else { return }
    world.report(
      difference("the screen is not as expected", expected: expected, actual: rows), TestLine(file, line))
  }

  /// Checks that some line of the screen holds a text, or that none does.
  public func expectText(
    _ text: String, isShown: Bool = true, file: StaticString = #filePath, line: UInt = #line
  ) {
    world.settle(file: file, line: line)
    guard rows.contains(where: { $0.contains(text) }) != isShown else { return }
    let screen = rows.map { "\n  | \($0)" }.joined()
    world.report("\(text.quoted) is \(isShown ? "not " : "")on the screen:\(screen)", TestLine(file, line))
  }

  /// Uses the control with a visible label.
  public func tap(_ label: String, file: StaticString = #filePath, line: UInt = #line) {
    perform(file, line) { try surface.tap(label: label) }
  }

  /// Uses the control with an id.
  public func tap(id: String, file: StaticString = #filePath, line: UInt = #line) {
    perform(file, line) { try surface.tap(id: id) }
  }

  /// Types text, key by key, into the control that has the focus. A line feed is Enter, and a tab is Tab.
  public func type(_ text: String, file: StaticString = #filePath, line: UInt = #line) {
    for character in text {
      guard character != "\t" else {
        press("tab", file: file, line: line)
        continue
      }
      perform(file, line) {
        guard surface.handle(Key(character.isNewline ? .enter : .character(character))) else {
          throw FacetError(.invalid, "nothing that has the focus takes \(String(character).quoted)")
        }
      }
    }
  }

  /// Presses keys, named as in a config: `enter`, `tab`, `ctrl+a`. A manifest's keys play no part here.
  public func press(_ keys: String..., file: StaticString = #filePath, line: UInt = #line) {
    for name in keys {
      perform(file, line) {
        let key = try Key(parsing: name)
        guard !surface.handle(key), key.code == .tab else { return }
        let direction: Surface.FocusDirection = key.modifiers.contains(.shift) ? .backward : .forward
        if !surface.moveFocus(direction) { _ = surface.enter(direction) }
      }
    }
  }

  /// Clicks a cell of the screen, `count` times in quick succession.
  public func click(
    x: Int, y: Int, button: Click.Button = .left, count: Int = 1, file: StaticString = #filePath,
    line: UInt = #line
  ) {
    let button: Mouse.Button = button == .right ? .right : button == .middle ? .middle : .left
    for press in stride(from: 1, through: count, by: 1) {
      for action in [Mouse.Action.press(button, count: press), .release(button)] {
        perform(file, line) { _ = surface.handle(Mouse(action, x: x, y: y)) }
      }
    }
  }

  /// Moves the pointer to a cell of the screen.
  public func hover(x: Int, y: Int, file: StaticString = #filePath, line: UInt = #line) {
    perform(file, line) { _ = surface.handle(Mouse(.move, x: x, y: y)) }
  }

  /// Presses the left button in one cell of the screen, moves to another and lets go.
  public func drag(
    from start: (x: Int, y: Int), to end: (x: Int, y: Int), file: StaticString = #filePath, line: UInt = #line
  ) {
    for (action, cell) in [
      (Mouse.Action.press(.left, count: 1), start), (.drag(.left), end), (.release(.left), end),
    ] {
      perform(file, line) { _ = surface.handle(Mouse(action, x: cell.x, y: cell.y)) }
    }
  }

  /// Changes the size of the screen.
  public func resize(width: Int, height: Int) { grid.resize(to: Size(width: width, height: height)) }

  func perform(_ file: StaticString, _ line: UInt, _ input: () throws -> Void) {
    world.settle(file: file, line: line)
    draw()
    do {
      try input()
    } catch {
      world.report(FacetError(error).message, TestLine(file, line))
    }
    draw()
    world.settle(file: file, line: line)
  }

  private func draw() {

    surface.draw(into: grid, in: grid.bounds, appearance: Appearance())
  }
}
