import FacetWorkspace
import Testing

struct WorkspaceTests {
  private var fixture = Fixture()

  @Test mutating func aBurstOfChangesWakesTheBackendOnce() throws {
    let wakeUps = Locked(0)
    fixture.options.onChange = { wakeUps.withLock { $0 += 1 } }
    let viewer = try fixture.start(["a": [:], "b": [:]])
    for text in ["x", "y"] { try viewer.note(text, in: "b") }
    #expect(wakeUps.current == 1)
    #expect(viewer.takeChanged().map(\.root.props) == [["text": "x,y"]])
    #expect(viewer.takeChanged().isEmpty)
    #expect(viewer.pages.map(\.layout.features) == [["a"], ["b"]])
  }

  @Test func actionsComeWithTheirHelpAndTheConfigsKeys() throws {
    var factory = fixture.factory(["a": [:]])
    factory.configuration.instances[0].keys["ask"] = try ["Control+A", "?"].map(Key.init(parsing:))
    let actions = try fixture.start(factory).feature("a").actions
    #expect(actions.map(\.name) == ["note", "ask"])
    #expect(actions.map(\.help) == ["Can note.", "Can ask."])
    #expect(actions.map(\.keys) == [[], ["ctrl+a", "?"]])
  }

  @Test(
    arguments: [
      ("hidden", [:], "unknown action 'hidden' for a; expected one of note, ask"),
      ("nott", [:], "unknown action 'nott' for a; did you mean 'note'?"),
      ("note", [:], "bad arguments for 'note': 'text' is missing"),
      ("note", ["text": 1], "bad arguments for 'note': 'text': expected a string, found the number 1"),
    ] as [(String, Value.Object, String)])
  func onlyPublicActionsWithTheRightArgumentsGetThrough(
    action: String, arguments: Value.Object, message: String
  ) throws {
    let viewer = try fixture.start()
    let error = #expect(throws: FacetError.self) {
      try viewer.feature("a").send(action, arguments: arguments)
    }
    #expect(error?.message == message)
  }

  @Test func featuresThatStartTogetherHearOneAnother() throws {
    #expect(try fixture.start(["a": ["greeting": "hi"], "b": [:]]).notes(of: "b") == ["hi"])
  }

  @Test(arguments: [
    (["directory"], "answer for a"),
    (
      ["http"],
      "the plugin 'notebook' may not make directory requests; write 'capabilities: [http, directory]' at plugin.yaml:7:1"
    ),
  ])
  mutating func aRequestNeedsItsGrant(capabilities: [String], note: String) throws {
    fixture.capabilities = capabilities
    let viewer = try fixture.start()
    try viewer.feature("a").send("ask")
    try fixture.simulation.settle()
    #expect(try viewer.notes() == [.string(note)])
  }

  @Test mutating func theLogMasksSecrets() throws {
    let lines = Locked<[String]>([])
    fixture.options.interceptors = [{ _, _ in throw FacetError(.failed, "bad token hunter2") }]
    var factory = fixture.factory(["a": [:]])
    factory.configuration.secrets = ["hunter", "hunter2"]
    factory.log = { line in lines.withLock { $0.append(line) } }
    let viewer = try fixture.start(factory)
    try viewer.feature("a").send("ask")
    try fixture.simulation.settle()
    #expect(lines.current == ["a: directory lookup", "a: directory lookup failed: bad token ***"])
  }

  @Test func theLogMasksSecretsAtAnyDepthOfAnOpenedFeaturesSettings() throws {
    func secret(_ name: String, _ type: SettingType) -> Setting {
      var setting = Setting(name: name, type: type)
      setting.isSecret = true
      return setting
    }
    let account = SettingType.object([Setting(name: "user", type: .string), secret("token", .string)])
    let lines = Locked<[String]>([])
    var factory = fixture.factory([:])
    var manifest = try factory.plugin("notebook").manifest
    manifest.settings = [
      secret("pin", .int), secret("keys", .list(.string)), Setting(name: "hosts", type: .map(.list(account))),
    ]
    factory.plugins = [Plugin(manifest: manifest, feature: Notebook.init)]
    factory.log = { line in lines.withLock { $0.append(line) } }
    let viewer = try fixture.start(factory)
    _ = try viewer.open(
      plugin: "notebook",
      settings: ["pin": 1234, "keys": ["alpha"], "hosts": ["home": [["user": "ann", "token": "beta"]]]],
      snapshot: nil)
    viewer.log("1234 alpha home ann beta")
    #expect(lines.current == ["*** *** home ann ***"])
  }

  @Test func aReloadKeepsUnchangedFeaturesRunningAndHandsStateToChangedOnes() throws {
    let viewer = try Fixture(store: nil).start(["a": [:], "b": [:], "c": [:]])
    let kept = try viewer.feature("a")
    try viewer.note("x", in: "b")
    try viewer.workspace.apply(fixture.factory(["d": [:], "b": ["size": 2], "a": [:]]))
    #expect(viewer.features.map(\.id) == ["d", "b", "a"])
    #expect(try viewer.feature("a") === kept)
    #expect(try viewer.feature("b").entry.settings == ["size": 2])
    #expect(try viewer.notes(of: "b") == ["x"])
  }

  @Test func aFeatureWhoseSettingsAReloadChangesGoesOnFromItsStateAfterRestart() throws {
    let viewer = try Fixture(store: nil).start(["a": ["carries": true], "b": ["carries": true]])
    try viewer.note("x")
    try viewer.workspace.apply(fixture.factory(["a": ["carries": true, "size": 2]]))
    #expect(try viewer.notes() == ["x", "carried"])
    // One that was taken out of the config leaves nothing for a later one of its name.
    try viewer.workspace.apply(fixture.factory(["a": ["carries": true, "size": 2], "b": [:]]))
    #expect(try viewer.notes(of: "b") == [])
  }

  @Test func aReloadThatCannotStartLeavesTheOldConfiguration() throws {
    let viewer = try fixture.start()
    try viewer.note("x")
    var broken = fixture.factory(["b": [:]])
    broken.configuration.instances[0].plugin = "gone"
    #expect(throws: FacetError.self) { try viewer.workspace.apply(broken) }
    #expect(viewer.features.map(\.id) == ["a"])
    #expect(try viewer.notes() == ["x"])
  }

  @Test func anOpenedFeatureStartsFromItsSnapshotAndIsNeverSaved() throws {
    let viewer = try fixture.start()
    try viewer.note("x")
    let opened = try viewer.open(
      plugin: "notebook", settings: [:], snapshot: viewer.feature("a").snapshot())
    try viewer.note("y", in: opened.id)
    #expect(try viewer.notes(of: opened.id) == ["x", "y"])
    try viewer.close(opened.id)
    #expect(viewer.features.map(\.id) == ["a"])
    try viewer.shutDown()
    #expect(try fixture.store?.load(feature: opened.id) == nil)
  }
}
