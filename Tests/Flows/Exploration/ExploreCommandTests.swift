import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct ExploreCommandTests {
  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private func explore(_ flow: String, _ arguments: String...) async throws -> Program.Output {
    try folder.write("a.flow.yaml", flow)
    return try await folder.runFacet(["explore", "a.flow.yaml", "--steps", "150"] + arguments)
  }

  @Test(arguments: [
    "Plugins/Counter/Flows/counting", "Plugins/Todo/Flows/adding", "Plugins/Weather/Flows/search",
    "Plugins/Logs/Flows/follow", "Plugins/Command/Flows/cursor", "Plugins/HTTP/Flows/status",
    "Plugins/Choice/Flows/typed", "Plugins/MarkdownPane/Flows/sources", "Sources/CLI/Boards/docker",
    "Sources/CLI/Boards/git", "Sources/CLI/Boards/kubernetes",
    "Sources/CLI/Boards/services", "Sources/CLI/Boards/stack", "Plugins/Choice/Flows/lines",
    "Sources/CLI/Boards/system",
  ])
  func nothingBreaksABundledPluginOrBoard(flow: String) async throws {
    let path = Project.path(flow + ".flow.yaml")
    let run = try await folder.runFacet(["explore", path, "--seed", "1", "--steps", "150", "--jobs", "1"])
    #expect(run.status == 0 && run.text.contains("Nothing failed: 150 steps"), "\(run.text)\(run.errorText)")
  }

  @Test func withNoFlowItExploresTheConfigAndSaysWhatItNeverReached() async throws {
    try folder.write("config.yaml", "features: {logs: {settings: {path: app.log}}}")
    let run = try await folder.runFacet(["explore", "--steps", "4"])
    #expect(run.status == 0 && run.text.hasPrefix("Nothing failed: 4 steps in "))
    #expect(run.text.contains("never reached: logs.") && !run.text.contains("searchResumed"), "\(run.text)")
    #expect(!FileSystem.exists(folder.path("found.flow.yaml")))
  }

  @Test func noProgramRunsWhateverTheFlowSaysAndTheFoundFlowIsNotLive() async throws {
    let run = try await explore(
      """
      config: {features: {command: {settings: {run: "touch '\(folder.path("ran"))'"}}}}
      live: [process]
      always: [in_flight: 0]
      """, "--steps", "2000")
    #expect(run.status == 1 && run.text.hasPrefix("note: 'live' is ignored"), "\(run.text)")
    #expect(try await folder.runFacet(["test", "found.flow.yaml"]).firstError == run.firstError)
    #expect(try !folder.read("found.flow.yaml").contains("live") && !FileSystem.exists(folder.path("ran")))
  }

  @Test func aFailureThatNeedsAMadeUpOutputIsOnlyNotedAndTheSearchGoesOn() async throws {
    let run = try await explore(
      "{config: {features: {command: {settings: {run: ls}}}}, always: [not_see: alpha]}", "--steps", "600")
    #expect(
      run.status == 0 && run.text.hasPrefix("note: with a made-up answer, the screen shows 'alpha'"),
      "\(run.text)")
    #expect(
      run.text.contains("Nothing failed: 600 steps") && !FileSystem.exists(folder.path("found.flow.yaml")))
  }

  @Test(arguments: [("${prod.row.NAME}", true), ("${self.row.NAME}", false)])
  func anActionThatTakesAnotherTablesRowIsFound(row: String, isWrong: Bool) async throws {
    let run = try await explore(
      """
      config:
        features:
          prod: {plugin: command, settings: {run: pods, show: table, key: NAME}}
          staging:
            plugin: command
            settings: {run: pods, show: table, key: NAME}
            actions: {drop: {key: x, confirm: "Drop it?", run: [drop, "\(row)"]}}
        pages: [{title: Pods, layout: {row: [staging, prod]}}]
      stubs: [{capability: process, result: {stdout: "NAME  AGE\\nweb   2d\\ndb    5m\\napi   1h\\n"}}]
      """, "--steps", "600")
    let message = "the action 'drop' of 'staging' hit another row than the one shown"
    #expect(
      run.status == (isWrong ? 1 : 0) && run.firstError == (isWrong ? message : nil),
      "\(run.text)\(run.errorText)")
  }

  @Test func theFoundFlowIsPrivateAndHasNoSecretNorAnyOtherFile() async throws {
    try folder.write("reply.json", #"{"status": "down", "echo": "hunter2hunter2"}"#)
    let run = try await explore(
      """
      env: {TOKEN: hunter2hunter2}
      config: {features: {http: {settings: {url: "http://api.test/?key=${TOKEN}"}}}}
      stubs: [{http: "http://api.test/?key=hunter2hunter2", file: reply.json}]
      always: [not_see: down]
      """, "--out", "out/bug.flow.yaml")
    let found = try folder.read("out/bug.flow.yaml")
    #expect(run.status == 1 && !(found + run.text).contains("hunter2"), "\(found)\(run.text)")
    #expect(FileSystem.status(of: folder.path("out/bug.flow.yaml")).map { $0.st_mode & 0o777 } == 0o600)
    #expect(try await folder.runFacet(["test", "out"]).firstError == run.firstError)
  }

  @Test func aProcessPluginIsLeftOutUnlessItIsAskedFor() async throws {
    let flow = """
      config:
        plugin_paths: [\(Project.path("SDKs/Python/plugins"))]
        features: {counter: , notes: }
        pages: [{title: Both, focus: notes, layout: {row: [counter, notes]}}]
      always: [not_see: Notes]
      timeout: 60s
      """
    let without = try await explore(flow)
    #expect(without.status == 0 && without.text.hasPrefix("note: 'notes' is left out"), "\(without.text)")
    #expect(try await explore(flow, "--process-plugins").firstError?.contains("shows 'Notes'") == true)
  }

  @Test func aCheckOfTheFlowsOwnThatFailsIsReportedUnshrunk() async throws {
    let run = try await explore("{config: {features: {counter: }}, steps: [press: +, see: 'Count: 2']}")
    #expect(run.status == 1 && run.firstError == "the screen does not show 'Count: 2'")
    #expect(try folder.read("found.flow.yaml").hasSuffix("  - press: +\n  - see: 'Count: 2'\n"))
    #expect(run.text.contains("The flow fails as it is, so nothing was searched."), "\(run.text)")
  }

  @Test func theFlowToStartFromIsNotOverwritten() async throws {
    let flow = "{config: {features: {counter: }}, always: [holds: counter.count < 1]}"
    let run = try await explore(flow, "--out", "./a.flow.yaml")
    #expect(run.status == 2 && run.errorText.contains("would overwrite"), "\(run.errorText)")
    #expect(try folder.read("a.flow.yaml") == flow)
  }

  @Test func aFlowThatCannotBeWrittenIsPrinted() async throws {
    let run = try await explore(
      "{config: {features: {counter: }}, always: [holds: counter.count < 1]}", "--out",
      "a.flow.yaml/b.flow.yaml")
    #expect(run.status == 1 && run.text.contains("error: cannot create the folder"), "\(run.text)")
    #expect(run.text.contains("  strict: true\n"), "\(run.text)")
  }

  @Test func aRuleIsNotBrokenByAScreenTooSmallToShowItsText() async throws {
    let run = try await explore(
      "{config: {features: {counter: }}, always: [see: 'Count:']}", "--steps", "500")
    #expect(run.status == 0, "\(run.text)")
  }

  @Test func aRuleIsNotBrokenByTypingTheWordThatItLooksFor() async throws {
    let run = try await explore(
      """
      config: {features: {todo: }}
      steps: [type: "Poison", press: {key: backspace, times: 6}, restart]
      always: [{when: count(todo.items) > 0, not_see: Poison}]
      """, "--steps", "400")
    #expect(run.status == 0, "\(run.text)")
  }

  @Test(arguments: [
    (["--steps", "0"], "--steps must be a whole number of 1 or more, not '0'"),
    (["--seed", "x"], "--seed must be a whole number of 0 or more, not 'x'"),
    (["--for", "soon"], "--for must be a duration such as 30s or 5m, not 'soon'"),
    (["--for", "1s", "--steps", "5"], "give --steps or --for, not both"),
    (["."], "'.' is a folder; name one flow to start from"),
    (["--out", "."], "--out must name a file, and '.' is a folder"),
    (["missing.flow.yaml"], "missing.flow.yaml"),
  ])
  func badUsageExitsWithTwo(arguments: [String], message: String) async throws {
    let run = try await folder.runFacet(["explore"] + arguments)
    #expect(run.status == 2 && run.errorText.contains(message), "\(run.errorText)")
  }
}
