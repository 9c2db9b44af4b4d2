import FacetCounter
import FacetSystem
import FacetTestSupport
import FacetTodo
import Testing

@testable import FacetApp

struct SubcommandTests {
  private let spy = SpyBackend()
  private let folder: TemporaryFolder
  private var launcher = Launcher(name: "tally", plugins: [.counter, .todo])

  init() throws {
    folder = try TemporaryFolder()
    (launcher.backends, launcher.ownsProcess) = ([spy], false)
    launcher.commands = [
      .test,
      .workspace(
        "count", summary: "Count below the prompt.", config: "{inline: 6, features: {counter: }}",
        arguments: [.option("--step", sets: "features.counter.settings.step", help: "How much a press adds.")]
      ),
      .code(
        "sum", summary: "Exit with the sum.",
        arguments: [.operand("NUMBER", sets: "numbers", help: "What to add.", isRequired: true).list]
      ) { values in
        try values["numbers"]?.decoded(as: [String].self).compactMap { Int32($0) }.reduce(0, +) ?? 0
      },
    ]
  }

  private func status(_ arguments: String...) -> Int32 {
    launcher.run(arguments, environment: ["HOME": folder.root])
  }

  private func run(_ arguments: String...) throws -> WorkspaceFactory {
    try #require(launcher.run(arguments, environment: ["HOME": folder.root]) == 0)
    return try #require(spy.received.withLock { $0.take() })
  }

  private func increment(_ factory: WorkspaceFactory) throws -> (count: Value?, warnings: [String]) {
    let workspace = try factory.makeWorkspace()
    try workspace.feature("counter").send("increment", arguments: [:])
    try workspace.shutDown()
    return (try workspace.feature("counter").state["count"], workspace.takeWarnings())
  }

  @Test mutating func oneRunsItsOwnConfigWithItsOwnArgumentsAndTheUsersPreferences() throws {
    launcher.arguments = [.option("--step", sets: "features.todo.title", help: "Another of that name.")]
    launcher.overrides = ["features.todo.title": "Notes"]
    try folder.write(
      ".config/tally/config.yaml", "{focus_cursor: true, mouse: false, inline: 9, features: {todo: }}")
    let configuration = try run("count", "--step", "5").configuration
    #expect(
      configuration.instances.map(\.id) == ["counter"] && configuration.instances[0].settings["step"] == 5)
    #expect(configuration.inlineRows == 6 && configuration.cursorFollowsFocus && !configuration.usesMouse)
    #expect(try run("count", "--inline", "0").configuration.inlineRows == nil)
    #expect(status("count", "--step", "many") == 2 && status("count", "--inline", "-1") == 2)
  }

  @Test mutating func oneMayLayValuesOverTheUsersConfig() throws {
    launcher.commands.append(.workspace("small", summary: "", overrides: ["inline": 3]))
    try folder.write(".config/tally/config.yaml", "features: {todo: {title: Mine}}")
    let configuration = try run("small").configuration
    #expect(configuration.inlineRows == 3 && configuration.instances.map(\.title) == ["Mine"])
    #expect(try run("small", "--inline", "5").configuration.inlineRows == 5)
  }

  @Test func theFlagsForInlineAndTheCursorSetTheConfig() throws {
    let configuration = try run("--inline", "4", "--focus-cursor").configuration
    #expect(configuration.inlineRows == 4 && configuration.cursorFollowsFocus)
  }

  @Test mutating func oneHasTheToolsStateAndMayOnlyReadIt() throws {
    launcher.commands.append(
      .workspace("peek", summary: "", config: "features: {counter: }", savesState: false))
    try folder.write(".config/tally/config.yaml", "features: {counter: }")
    #expect(try increment(run()).count == 1)
    #expect(try increment(run("count")).count == 2)
    let first = try run()
    #expect(try increment(run("peek")) == (3, []))
    #expect(try increment(first).count == 3)
  }

  @Test mutating func aSecondInstanceMayRunWithoutSaving() throws {
    #expect(try increment(run()).count == 1)
    do {
      let first = try run()
      #expect(status() == 1)
      launcher.allowsSecondInstance = true
      let warning = "another tally is running, so changes made here will not be saved"
      #expect(try increment(run()) == (2, [warning]))
      withExtendedLifetime(first) {}
    }
    #expect(try increment(run()) == (2, []))
  }

  @Test mutating func plainCodeGetsItsArgumentsAndListsLeaveRoomForWhatFollows() {
    #expect(status("sum", "3", "4", "--", "-2") == 5)
    #expect(status("sum") == 2 && status("sum", "1", "--no-state") == 2)
    let given = Locked<Value.Object>([:])
    launcher.commands.append(
      .code(
        "test", summary: "Hides the built-in one.",
        arguments: [
          .operand("FROM", sets: "from", help: "").list,
          .operand("TO", sets: "to", help: "", isRequired: true),
          .option("-H", sets: "headers", help: "").list, .flag("--all", sets: "all", help: "").list,
        ]
      ) { values in
        given.withLock { $0 = values }
        throw FacetError(.failed, "as it was told")
      })
    #expect(status("test", "a", "-H", "1", "b", "c", "-H=2", "--all") == 1)
    #expect(given.current == ["from": ["a", "b"], "to": "c", "headers": ["1", "2"], "all": true])
    #expect(status("test", "c") == 1 && given.current == ["to": "c"])
  }

  @Test mutating func aListFillsASetting() throws {
    launcher.arguments = [.option("--quit", sets: "keys.quit", help: "A key that quits.").list]
    #expect(
      try run("--quit", "x", "--quit", "z").configuration.keys[.quit]?.map(\.description) == ["x", "z"])
  }

  @Test func theyAreInTheHelpAndTheCompletions() throws {
    let (root, commands) = (launcher.rootCommand, launcher.offeredCommands)
    #expect(launcher.help(for: root).contains("  count  Count below the prompt."))
    #expect(launcher.help(for: commands[1]).contains("--step VALUE"))
    #expect(launcher.help(for: commands[2]).hasPrefix("Usage: tally sum NUMBER... [OPTIONS]"))
    let completions = Completions(tool: "tally", root: root, commands: commands, plugins: [], backends: [])
    for shell in Completions.shells {
      let script = try #require(completions.script(for: shell))
      #expect(script.contains("count") && script.contains("sum") && script.contains("step"))
    }
  }

  @Test(arguments: [
    ("[count, --step, 5]", 0), ("count", 1), ("[count, --stpe, 5]", 2), ("[count, --step, x]", 2),
    ("[sum, 1]", 2),
    ("count\nconfig: {}", 2),
  ])
  func aFlowRunsWhatItsCommandWould(command: String, expected: Int32) throws {
    try folder.write(".config/tally/config.yaml", "not even: [yaml")
    let steps = #"steps: [press: "+", see: "Count: 5", see: {regex: '\A(.*\n){5}.*quit'}]"#
    #expect(status("test", try folder.write("a.flow.yaml", "command: \(command)\n\(steps)")) == expected)
  }
}
