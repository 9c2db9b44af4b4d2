import FacetWorkspace

/// A client's requests that wait because its viewer is busy, in the order that they came.
struct InputLine {
  /// How long they wait for one answer of a process plugin. An action's wait has a limit of its own.
  private static let pluginLimit = Duration.seconds(2)

  /// Keys that have been pressed, and are answered once what they brought can be drawn.
  private var pressed: [Incoming] = []
  private var waiting: ArraySlice<Incoming> = []
  private var deadline: ContinuousClock.Instant?

  var isEmpty: Bool { pressed.isEmpty && waiting.isEmpty }
  var count: Int { pressed.count + waiting.count }

  /// Keeps a request if it must wait, or if others are waiting, and returns whether it did.
  mutating func hold(_ request: Incoming, in viewer: Viewer) -> Bool {
    guard !waiting.isEmpty || mustWait(request, in: viewer) else { return false }
    waiting.append(request)
    return true
  }

  mutating func awaitOutcome(of key: Incoming) { pressed.append(key) }

  mutating func takeAnswerable(in viewer: Viewer) -> [Incoming] {
    pressed.isEmpty || isBusy(viewer) ? [] : exchange(&pressed, with: [])
  }

  mutating func takeNext(in viewer: Viewer) -> Incoming? {
    waiting.first.map { mustWait($0, in: viewer) } == false ? waiting.popFirst() : nil
  }

  mutating func abandon() -> [Incoming] { exchange(&pressed, with: []) + exchange(&waiting, with: []) }

  private mutating func mustWait(_ request: Incoming, in viewer: Viewer) -> Bool {
    if request.method == Method.key.rawValue { return isBusy(viewer) }
    return viewer.isAwaitingAction && Method(rawValue: request.method)?.isInput == true
  }

  private mutating func isBusy(_ viewer: Viewer) -> Bool {
    let isOpen = viewer.isBusy || viewer.overlay == nil && viewer.focusedFeature?.running.hasOpenEdit == true
    deadline = isOpen ? deadline ?? .now + Self.pluginLimit : nil
    return viewer.isAwaitingAction || deadline.map { $0 > .now } == true
  }
}
