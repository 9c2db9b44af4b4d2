import FacetWorkspace
import Testing

struct WorkspaceTests {
  private var fixture = Fixture()

  @Test mutating func aBurstOfChangesWakesTheBackendOnce() throws {
    let wakeUps = Locked(0)
    fixture.options.onChange = { wakeUps.withLock { $0 += 1 } }
    let workspace = try fixture.start(["a": [:], "b": [:]])
    for text in ["x", "y"] { try workspace.note(text, in: "b") }
    #expect(wakeUps.current == 1)
    #expect(workspace.takeChanged().map(\.root.props) == [["text": "x,y"]])
    #expect(workspace.takeChanged().isEmpty)
    #expect(workspace.pages.map(\.layout.features) == [["a"], ["b"]])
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
    let workspace = try fixture.start()
    let error = #expect(throws: FacetError.self) {
      try workspace.feature("a").send(action, arguments: arguments)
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
    let workspace = try fixture.start()
    try workspace.feature("a").send("ask")
    try fixture.simulation.settle()
    #expect(try workspace.notes() == [.string(note)])
  }

  @Test mutating func theLogMasksSecrets() throws {
    let lines = Locked<[String]>([])
    fixture.options.interceptors = [{ _, _ in throw FacetError(.failed, "bad token hunter2") }]
    var factory = fixture.factory(["a": [:]])
    factory.configuration.secrets = ["hunter", "hunter2"]
    factory.log = { line in lines.withLock { $0.append(line) } }
    let workspace = try fixture.start(factory)
    try workspace.feature("a").send("ask")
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
    let workspace = try fixture.start(factory)
    _ = try workspace.open(
      plugin: "notebook",
      settings: ["pin": 1234, "keys": ["alpha"], "hosts": ["home": [["user": "ann", "token": "beta"]]]],
      snapshot: nil)
    workspace.log("1234 alpha home ann beta")
    #expect(lines.current == ["*** *** home ann ***"])
  }

  @Test func aReloadKeepsUnchangedFeaturesRunningAndHandsStateToChangedOnes() throws {
    let workspace = try Fixture(store: nil).start(["a": [:], "b": [:], "c": [:]])
    let kept = try workspace.feature("a")
    try workspace.note("x", in: "b")
    try workspace.shared.apply(fixture.factory(["d": [:], "b": ["size": 2], "a": [:]]))
    #expect(workspace.features.map(\.id) == ["d", "b", "a"])
    #expect(try workspace.feature("a") === kept)
    #expect(try workspace.feature("b").instance.settings == ["size": 2])
    #expect(try workspace.notes(of: "b") == ["x"])
  }

  @Test func aReloadThatCannotStartLeavesTheOldConfiguration() throws {
    let workspace = try fixture.start()
    try workspace.note("x")
    var broken = fixture.factory(["b": [:]])
    broken.configuration.instances[0].plugin = "gone"
    #expect(throws: FacetError.self) { try workspace.shared.apply(broken) }
    #expect(workspace.features.map(\.id) == ["a"])
    #expect(try workspace.notes() == ["x"])
  }

  @Test func anOpenedFeatureStartsFromItsSnapshotAndIsNeverSaved() throws {
    let workspace = try fixture.start()
    try workspace.note("x")
    let opened = try workspace.open(
      plugin: "notebook", settings: [:], snapshot: workspace.feature("a").snapshot())
    try workspace.note("y", in: opened.id)
    #expect(try workspace.notes(of: opened.id) == ["x", "y"])
    try workspace.close(opened.id)
    #expect(workspace.features.map(\.id) == ["a"])
    try workspace.shutDown()
    #expect(try fixture.store?.load(feature: opened.id) == nil)
  }
}
