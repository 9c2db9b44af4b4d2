import FacetKernel
import FacetScreen

/// Plays a flow in the page, with a window for each viewer. It asks the page's probe where things are and what shows.
final class BrowserStage: Stage {
  /// The pixels of a cell, as in the page's `theme.css`.
  static let cell = (width: 8.5, height: 26.0)

  private(set) var viewer: Viewer
  var pointer: [Double]?
  var onCopy: (String, String) -> Void = { _, _ in }
  let session: BrowserSession
  /// The width and height of each window's page, in pixels.
  let size: [Int]
  /// Whether a key has been pressed that would have ended the run in a terminal.
  var hasPressedQuit = false
  private let served: ServedWorkspace
  /// By the number of their window.
  private var tabs: [(participant: Participant, viewer: Viewer)] = []
  private var isOpen = true

  /// The page has the size of a laptop's, or more if the flow asks for more cells than that has room for.
  init(_ served: ServedWorkspace, in session: BrowserSession, size: Size) {
    (self.served, self.session, viewer) = (served, session, served.placeholder)
    let needed = [Double(size.width) * Self.cell.width * 1.25, Double(size.height + 6) * Self.cell.height]
    self.size = zip([1_280, 800], needed).map { min(max($0, Int($1)), Engine.sideLimit) }
    session.wait = served.serve
  }

  func turn(to participant: Participant) throws {
    let number = tabs.firstIndex { $0.participant == participant } ?? tabs.count
    try session.select(window: number)
    if number == tabs.count {
      try session.fit(size)
      let connection = try served.admit(participant, open: session.go)
      try rest()
      let admitted = connection?.viewer
      guard admitted != nil || viewer.exitStatus != nil else { throw StepFailure("the page did not connect") }
      tabs.append((participant, admitted ?? viewer))
    }
    viewer = tabs[number].viewer
  }

  func settle() throws {
    try served.runEffects()
    try rest()
  }

  func advance(by duration: Duration) throws { try served.advance(by: duration) }

  func read() throws -> any ScreenReading { try readPage() }

  func readPage() throws -> PageText { try PageText(probe("read")) }

  func picture(concealing secrets: Redaction) throws -> Picture? {
    let (rows, texts) = (try readPage().rows, try probe("texts").array?.compactMap(\.string) ?? [])
    let ranges = texts.map { text -> Value in
      let characters = Array(text)
      func offset(_ index: Int) -> Value { .int(characters[..<index].reduce(0) { $0 + $1.utf16.count }) }
      return .array(secrets.ranges(in: characters).map { [offset($0.lowerBound), offset($0.upperBound)] })
    }
    let hasSecrets = ranges.contains { $0 != [] }
    // A browser that cannot cover them leaves them for the report to find, which then shows only the text.
    let isCovered = try hasSecrets && probe("conceal", .array(ranges)) == true
    let png = try session.send("GET", "/screenshot").string ?? ""
    if hasSecrets { try probe("reveal") }
    return .screenshot(
      Picture.Screenshot(png: png, rows: rows, uncovered: isCovered ? texts.map(secrets.starring) : texts))
  }

  func shutDown() throws {
    guard exchange(&isOpen, with: false) else { return }
    defer { session.wait = nil }
    // Or else a page would go on knocking at a port that is no longer this run's.
    for number in tabs.indices.reversed() {
      try? session.select(window: number)
      _ = try? probe("leave")
    }
    try? session.release()
    // The next page would find the pointer hovering over it.
    try? session.point([.move([0, 0])])
    try served.shutDown()
  }

  /// Calls a function of `flows/probe.js`.
  @discardableResult
  func probe(_ name: String, _ arguments: Value...) throws(FacetError) -> Value {
    try session.run("return facetProbe[arguments[0]](...arguments[1])", [.string(name), .array(arguments)])
  }

  /// Returns once the page and the workspace have nothing more to say to each other.
  private func rest() throws {
    let news = try probe("rest")
    try served.runEffects()
    for copy in news["copies"]?.array ?? [] { onCopy(copy.string ?? "", viewer.focusedID ?? "") }
    if let problem = news["problem"]?.string { throw StepFailure(problem) }
    guard news["isConnected"] == true || viewer.exitStatus != nil else {
      throw StepFailure("the page has lost its connection")
    }
  }
}
