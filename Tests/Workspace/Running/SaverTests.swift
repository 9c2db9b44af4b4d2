import FacetTestSupport
import FacetWorkspace
import Testing

/// A store that can be made to fail, and that keeps what is set aside.
private final class FlakyStore: StateStore {
  let memory: MemoryStateStore
  let isFull = Locked(false)
  let setAside = Locked<[Snapshot?]>([])

  init(_ snapshots: [String: Snapshot] = [:]) { memory = MemoryStateStore(snapshots) }

  var notes: Value? { memory.load(feature: "a")?.state["notes"] }

  func load(feature: String) -> Snapshot? { memory.load(feature: feature) }

  func save(_ snapshots: [String: Snapshot]) throws(FacetError) {
    try checkRoom()
    memory.save(snapshots)
  }

  func setAside(feature: String, reason: String) throws(FacetError) -> String {
    try checkRoom()
    setAside.withLock { $0.append(memory.load(feature: feature)) }
    return "in the attic"
  }

  private func checkRoom() throws(FacetError) {
    if isFull.current { throw FacetError(.failed, "the disk is full") }
  }
}

/// A store whose saves take longer than changes are gathered for.
private final class SlowStore: StateStore {
  /// The time from the end of each save to the start of the next.
  let gaps = Locked<[Duration]>([])
  private let lastEnd = Locked<ContinuousClock.Instant?>(nil)

  func load(feature: String) -> Snapshot? { nil }
  func setAside(feature: String, reason: String) -> String { "" }

  func save(_ snapshots: [String: Snapshot]) {
    if let end = lastEnd.current { gaps.withLock { $0.append(.now - end) } }
    Condition(()).wait(timeout: .milliseconds(120)) { false }
    lastEnd.withLock { $0 = .now }
  }
}

/// A feature whose state is as many lists deep as it is told.
private struct Nest: Feature {
  enum Action: Codable { case note(text: String) }

  let initialState = Value.null

  func update(_ state: inout Value, _ action: Action) -> Effect<Action> {
    if case .note(let depth) = action {
      state = (0..<(Int(depth) ?? 0)).reduce(.null) { inner, _ in [inner] }
    }
    return .none
  }

  func view(_ state: Value, send: Send<Action>) -> some View { Text("") }
}

/// A feature that saves its count, and not its draft.
private struct Jotter: Feature {
  struct State: Codable, Equatable {
    var count = 0
    @Transient var draft = ""
  }
  enum Action: Codable { case note(text: String) }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    if case .note(let text) = action { (state.count, state.draft) = (Int(text) ?? state.count, text) }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View { Text("") }
}

struct SaverTests {
  @Test func aChangeToTransientFieldsAloneIsNotWritten() throws {
    let store = FlakyStore()
    let fixture = Fixture(store: store)
    var factory = fixture.factory(["a": [:]])
    factory.plugins = [Plugin(manifest: try factory.plugin("notebook").manifest) { (_: Value) in Jotter() }]
    let viewer = try fixture.start(factory)
    try viewer.note("1")
    try viewer.workspace.saver.flush()
    store.isFull.withLock { $0 = true }
    try viewer.note("draft")
    try viewer.workspace.saver.flush()
    try viewer.note("2")
    #expect(throws: FacetError.self) { try viewer.workspace.saver.flush() }
  }

  @Test func eachDocumentHasAStateOfItsOwn() throws {
    let fixture = Fixture(document: "file")
    for (file, expected) in [("a.db", []), ("b.db", []), ("a.db", ["a.db"])] as [(String, Value)] {
      let viewer = try fixture.start(["a": ["file": .string(file)]])
      #expect(try viewer.notes() == expected)
      try viewer.note(file)
      try viewer.shutDown()
    }
  }

  @Test func everyWayToADocumentLeadsToOneState() throws {
    let (fixture, folder) = (Fixture(document: "file"), try TemporaryFolder())
    _ = try folder.write("sub/other", "")
    let before = try fixture.start(["a": ["file": .string(folder.path("sub/../a.db"))]])
    try before.note("kept")
    try before.shutDown()
    let after = try fixture.start(["a": ["file": .string(try folder.write("a.db", ""))]])
    #expect(try after.notes() == ["kept"])
  }

  @Test func whatCanBeReadIsKeptAndSavedAndTheOriginalIsSetAside() throws {
    let original = Snapshot(plugin: "notebook", version: 1, state: ["notes": ["one", 2, "three"]])
    let store = FlakyStore(["a": original])
    let viewer = try Fixture(store: store).start()
    #expect(
      viewer.takeWarnings() == [
        "the saved state of 'a' cannot be used as it is ('notes[1]': expected a string, found the number 2, and so its "
          + "element is left out); the rest is kept, and the original was set aside in the attic"
      ])
    try viewer.shutDown()
    #expect(store.notes == ["one", "three"] && store.setAside.current == [original])
  }

  @Test func changesAreSavedWithoutAShutDown() async throws {
    let store = FlakyStore()
    let viewer = try Fixture(store: store).start()
    try viewer.note("x")
    #expect(await eventually { store.notes == ["x"] })
    try viewer.note("y")
    try viewer.shutDown()
    #expect(store.notes == ["x", "y"])
  }

  @Test func changesMadeDuringALongSaveAreNotGatheredAgain() async throws {
    let store = SlowStore()
    let viewer = try Fixture(store: store).start()
    #expect(
      try await eventually {
        try viewer.note("x")
        return store.gaps.current.contains { $0 < .milliseconds(80) }
      })
  }

  @Test func stateTooDeepToBeReadBackIsNotSavedAndHoldsUpNoOther() throws {
    let store = MemoryStateStore()
    var fixture = Fixture(store: store)
    fixture.options.savesInBackground = false
    var factory = fixture.factory(["a": [:], "b": [:]])
    factory.plugins = [Plugin(manifest: try factory.plugin("notebook").manifest) { (_: Value) in Nest() }]
    let viewer = try fixture.start(factory)
    try viewer.note("256")
    try viewer.workspace.saver.flush()
    let deepest = try Value(json: #require(store.load(feature: "a")).state.json)

    try viewer.note("257")
    try viewer.note("1", in: "b")
    let message = "state was not saved: 'a': the value is nested deeper than the limit of 256 levels"
    #expect(throws: FacetError(.tooLarge, message)) { try viewer.shutDown() }
    #expect(["a", "b"].map { store.load(feature: $0)?.state } == [deepest, [.null]])
  }

  @Test func aFeatureThatIsTakenOutAndPutBackHasItsState() throws {
    let fixture = Fixture()
    try fixture.start().note("x")
    try fixture.start(["b": [:]]).note("y", in: "b")
    #expect(try fixture.start().notes() == ["x"])
  }

  @Test(arguments: [
    (Snapshot(plugin: "notebook", version: 1, state: 3), "expected an object, found the number 3"),
    (Snapshot(plugin: "notebook", version: 2, state: [:]), "it has version 2, and this build reads up to 1"),
    (Snapshot(plugin: "todo", version: 1, state: [:]), "it belongs to the plugin 'todo'"),
  ])
  func stateThatDoesNotFitIsSetAsideWithAWarning(snapshot: Snapshot, reason: String) throws {
    let store = FlakyStore(["a": snapshot])
    let viewer = try Fixture(store: store).start()
    #expect(
      viewer.takeWarnings() == [
        "the saved state of 'a' cannot be used (\(reason)); it was set aside in the attic"
      ])
    #expect(store.setAside.current == [snapshot])
    #expect(try viewer.notes() == [])
  }

  @Test func stateThatCannotBeSetAsideIsNeverOverwritten() throws {
    let store = FlakyStore(["a": Snapshot(plugin: "notebook", version: 2, state: ["notes": "precious"])])
    store.isFull.withLock { $0 = true }
    let viewer = try Fixture(store: store).start()
    store.isFull.withLock { $0 = false }
    try viewer.note("x")
    try viewer.shutDown()
    #expect(store.notes == "precious")
    #expect(viewer.takeWarnings().map { $0.hasSuffix("so changes will not be saved") } == [true])
  }

  @Test func aFailedSaveIsWarnedOfAndRetriedAndAFailedLastOneThrows() async throws {
    let store = FlakyStore()
    let viewer = try Fixture(store: store).start()
    store.isFull.withLock { $0 = true }
    try viewer.note("x")
    #expect(
      await eventually { viewer.takeWarnings() == ["state was not saved: the disk is full; trying again"] }
    )
    store.isFull.withLock { $0 = false }
    #expect(await eventually { store.notes == ["x"] })
    store.isFull.withLock { $0 = true }
    try viewer.note("y")
    #expect(throws: FacetError(.failed, "state was not saved: the disk is full")) { try viewer.shutDown() }
    #expect(store.notes == ["x"])
  }
}
