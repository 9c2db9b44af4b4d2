import FacetApp
import FacetCounter
import FacetSystem
import FacetTestSupport
import FacetTodo
import Testing

struct LauncherTests {
  private let spy = SpyBackend()
  private let folder: TemporaryFolder
  private var launcher = Launcher(name: "tally", plugins: [.counter, .todo])

  init() throws {
    folder = try TemporaryFolder()
    (launcher.backends, launcher.ownsProcess) = ([spy], false)
  }

  private func run(_ arguments: [String] = [], environment: [String: String] = [:]) throws -> WorkspaceFactory
  {
    try #require(launcher.run(arguments, environment: environment.merging(["HOME": folder.root]) { $1 }) == 0)
    return try #require(spy.received.withLock { $0.take() })
  }

  private func titles(_ arguments: [String] = [], environment: [String: String] = [:]) throws -> [String] {
    try run(arguments + ["--no-state"], environment: environment).configuration.instances.map(\.title)
  }

  @Test mutating func theConfigIsNamedOrElseTheUsersOrElseEmbedded() throws {
    func config(_ title: String) -> String { "features: {todo: {title: \(title)}}" }
    #expect(try titles() == ["Counter", "Todo"])
    launcher.config = config("embedded")
    #expect(try titles() == ["embedded"])
    try folder.write(".config/tally/config.yaml", config("home"))
    #expect(try titles(environment: ["XDG_CONFIG_HOME": "relative"]) == ["home"])
    try folder.write("xdg/tally/config.yaml", config("xdg"))
    #expect(try titles(environment: ["XDG_CONFIG_HOME": folder.path("xdg")]) == ["xdg"])
    #expect(try titles(["--config", folder.write("a.yaml", config("named"))]) == ["named"])
  }

  @Test mutating func theFlagBeatsTheEnvironmentWhichBeatsTheConfig() {
    launcher.backends = (10...13).map { SpyBackend(name: "b\($0)", status: $0) }
    #expect(launcher.run(["--no-state"], environment: [:]) == 10)
    launcher.config = "backend: b11"
    #expect(launcher.run([], environment: [:]) == 11)
    #expect(launcher.run([], environment: ["FACET_BACKEND": "B12"]) == 12)
    #expect(launcher.run(["--backend", "b13"], environment: ["FACET_BACKEND": "b12"]) == 13)
  }

  @Test mutating func aToolsOwnArgumentsSetValuesThatStayText() throws {
    launcher.arguments = [
      .operand("TITLE", sets: "features.counter.title", help: "What to call it."),
      .option("--step", sets: "features.counter.settings.step", help: "How much a press adds."),
      .flag("--keep", sets: "features.todo.persist", help: "Save the list."),
    ]
    launcher.overrides = ["features.todo.persist": false, "features.todo.title": "${HOME}"]
    let instances = try run(["[${a}: #]", "--step=5", "--keep", "--no-state"]).configuration.instances
    #expect(instances.map(\.title) == ["[${a}: #]", "${HOME}"])
    #expect(instances[0].settings["step"] == 5 && instances[1].persists)
  }

  @Test mutating func aToolsOwnFlagHidesTheLaunchers() throws {
    launcher.commands = [.check]
    launcher.arguments = [
      .option("--record", sets: "features.counter.title", help: "A title."),
      .option("--log", sets: "features.todo.title", help: "Another."),
      .option("size", sets: "features.counter.settings.step", help: "A step."),
      .flag("-h", sets: "features.todo.enabled", help: "Show the list."),
    ]
    let file = try folder.write("precious", "kept")
    let factory = try run(["--record", file, "--log", file, "--size", "5", "-h", "--no-state"])
    #expect(factory.configuration.instances.map(\.title) == [file, file])
    #expect(factory.configuration.instances[0].settings["step"] == 5)
    #expect(try folder.read("precious") == "kept")
    #expect(launcher.run(["--log", file, "check"], environment: [:]) == 2)
  }

  @Test func stateIsKeptApartForEachConfigFile() throws {
    let (first, second) = (
      try folder.write("a/config.yaml", "features: {counter: }"),
      try folder.write("a/other.yaml", "features: {counter: }")
    )
    func increment(_ arguments: [String]) throws -> Value? {
      let workspace = try run(arguments).makeWorkspace()
      _ = try workspace.feature("counter").send("increment", arguments: [:])
      try workspace.shutDown()
      return try workspace.feature("counter").state["count"]
    }
    #expect(try increment(["--config", first]) == 1)
    #expect(try increment(["--config", folder.path("a/../a/config.yaml")]) == 2)
    #expect(try increment(["--config", second]) == 1)
    #expect(try increment(["--config", first, "--no-state"]) == 1)
    #expect(try increment(["--config", first, "--state-dir", folder.path("own")]) == 1)
    #expect(try increment(["--config", first]) == 3)
    #expect(try FileSystem.entries(of: folder.path(".local/state/tally")).count == 2)
  }

  @Test func theLogIsAppendedToAndMasksSecrets() throws {
    let (config, log) = (
      try folder.write("a.yaml", "features:\n  todo:\n    title: ${T}"), try folder.write("log", "old\n")
    )
    try run(["--config", config, "--log", log, "--no-state"], environment: ["T": "hunter2"]).makeWorkspace()
      .log("a hunter2\nb")
    let text = try folder.read("log")
    #expect(text.hasPrefix("old\n") && text.hasSuffix("\\nb\n") && !text.contains("hunter2"))
  }

  @Test func aReloadKeepsOverridesAndSaysWhyItFailed() throws {
    let path = try folder.write("a.yaml", "features: {counter: }")
    let reloader = try #require(
      run(["--config", path, "--no-state", "--set", "features.counter.settings.step=4"]).reloader)
    #expect(reloader.files == [path])
    try folder.write("a.yaml", "features: {counter: {settings: {start: 9}}}")
    guard case .loaded(let next) = reloader.load() else { throw FacetError(.failed, "it did not load") }
    #expect(next.configuration.instances.map(\.settings) == [["start": 9, "step": 4, "interval": 1]])
    try folder.write("a.yaml", "features: {countr: }")
    guard case .failed(let message, _) = reloader.load() else { throw FacetError(.failed, "it loaded") }
    #expect(message.hasPrefix("\(path):1:12: error: unknown plugin 'countr'"))
  }

  @Test func settingsGivenAsDataAreCheckedAndGainDefaults() throws {
    let (resolve, manifest) = (try run(["--no-state"]).resolveSettings, try Plugin.counter.manifest)
    #expect(
      try resolve(manifest, ["interval": "500ms", "start": .null]) == [
        "start": 0, "step": 1, "interval": 0.5,
      ])
    #expect(try resolve(manifest, ["interval": 2])["interval"] == 2)
    #expect(throws: FacetError(.invalid, "unknown setting 'stpe' for counter; did you mean 'step'?")) {
      try resolve(manifest, ["stpe": 2])
    }
  }
}
