import FacetChoice
import FacetCommand
import FacetCounter
import FacetKernel
import FacetScreen
import FacetWireSupport
import FacetWorkspace

/// A board over a ``Cluster``, on virtual time, which any number of people can look at.
final class Board {
  static let config = """
    features:
      pods:
        plugin: command
        settings: {run: [pods, "${space.value}"], show: table, key: NAME, every: 5s}
        actions:
          touch: {key: T, run: [touch, "${pods.row.NAME}"], concurrent: true}
          restart: {key: R, run: [restart, "${pods.row.NAME}"]}
          delete: {key: D, run: [delete, "${pods.row.NAME}"], confirm: "Delete ${pods.row.NAME}?"}
          follow: {key: F, run: [restart, "${pods.row.NAME}"], output: dialog, timeout: 10s}
          burst: {key: B, run: [restart, all], concurrent: true}
          migrate: {key: M, run: [migrate]}
          flood: {key: O, run: [flood], output: dialog}
          scale: {key: S, ask: {count: {type: int}}, run: [scale, "${ask.count}", "${pods.row.NAME}"]}
      detail:
        plugin: command
        settings: {run: [describe, "${pods.row.NAME}"], every: 1h}
        actions:
          name: {key: C, copy: "${pods.row.NAME}"}
      space: {plugin: choice, settings: {options: [staging, prod]}}
      counter: {}
    pages:
      - {title: Pods, layout: {row: [pods, detail, space]}}
      - {title: Count, layout: counter}
    """

  let cluster: Cluster
  let host: WorkspaceHost

  private let simulation = Simulation()
  private var screens: [() -> ViewerScreen?] = []

  init(_ config: String = Board.config, store: any StateStore = MemoryStateStore(), actionLog: String? = nil)
    throws
  {
    var factory = try Self.factory(config)
    factory.locateActionLog = { _ in actionLog }
    factory.stateStore = store
    cluster = Cluster(clock: simulation.clock)
    host = try WorkspaceHost(factory, ownsProcess: false)
    (host.options.executor, host.options.clock) = (simulation.executor, simulation.clock)
    (host.options.activity, host.options.savesInBackground) = (simulation.activity, false)
    host.options.interceptors.append(cluster.intercept)
  }

  static func factory(_ config: String) throws -> WorkspaceFactory {
    try WorkspaceFactory(config: config, plugins: [.command, .choice, .counter])
  }

  /// Seats another person at a screen, and lets it load.
  func join(as person: Person = .owner) throws -> ViewerScreen {
    let screen = ViewerScreen(
      try host.makeViewer(.firstFree, for: person), size: Size(width: 120, height: 24))
    screens.append { [weak screen] in screen }
    try wait(.milliseconds(200))
    return screen
  }

  /// What is wrong with a config, which must be refused.
  static func mistake(in config: String) -> String {
    do { _ = try factory(config) } catch { return "\(error)" }
    return "none"
  }

  /// Types text, a key for each character.
  func enter(_ text: String, on screen: ViewerScreen) throws {
    try press(text.map { $0 == " " ? "space" : String($0) }.joined(separator: " "), on: screen)
  }

  /// Presses keys, named with spaces between them, and lets each be drawn before the next.
  func press(_ keys: String, on screen: ViewerScreen) throws {
    for key in keys.split(separator: " ") {
      try screen.type(String(key))
      try wait(.zero)
    }
  }

  /// Lets time pass, and then draws every screen.
  func wait(_ duration: Duration) throws {
    try runUnseen(for: duration)
    for _ in 0..<3 {
      for screen in screens { screen()?.draw(at: simulation.clock.elapsed) }
      try runUnseen(for: .zero)
    }
  }

  /// Lets time pass with no frame drawn.
  func runUnseen(for duration: Duration) throws {
    let (clock, end) = (simulation.clock, simulation.clock.elapsed + duration)
    try settle()
    while clock.elapsed < end {
      try simulation.advance(by: min(clock.nextDeadline ?? end, end) - clock.elapsed)
      try settle()
    }
  }

  private func settle() throws {
    repeat { try simulation.settle() } while host.workspace?.runQueuedWork() == true
  }
}

extension ViewerScreen {
  var text: String { rows.joined(separator: "\n") }

  /// Presses keys, named with spaces between them, with no frame in between.
  func type(_ keys: String) throws {
    handle(try keys.split(separator: " ").map { .key(try Key(parsing: String($0))) })
  }

  func click(at point: Point) {
    handle([.press(.left, count: 1), .release(.left)].map { .mouse(Mouse($0, x: point.x, y: point.y)) })
  }

  /// Where a row of the first pane was drawn.
  func place(of pod: String) -> Point? {
    rows.firstIndex { $0.prefix(30).split { !$0.isLetter && !$0.isNumber }.first == pod[...] }.map {
      Point(x: 3, y: $0)
    }
  }
}

extension Viewer {
  var pod: String? { try? feature("pods").state["row"]?["NAME"]?.string }
  var noticeTexts: [String] { notices.map(\.text) }
}
