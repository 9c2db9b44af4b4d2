import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetApp

struct UsageTests {
  @Test(arguments: [
    (["chek"], "unknown command 'chek'; did you mean 'check'?"),
    (["my.yaml"], "unknown command 'my.yaml'; name a config with --config"),
    (["--confg", "a"], "unknown option '--confg'; did you mean '--config'?"),
    (["--config"], "--config needs a value: --config FILE"),
    (["--config", "--no-state"], "--config needs a value: --config FILE"),
    (["--no-state=yes"], "--no-state takes no value"),
    (["check", "extra"], "unexpected argument 'extra'"),
    (["check", "my.yaml"], "unexpected argument 'my.yaml'; name a config with --config"),
    (["plugins", "my.yml"], "unexpected argument 'my.yml'; name a config with --config"),
    (["check", "--json"], "--json is only for the command 'plugins'"),
    (["check", "--page", "a"], "--page is only for running the workspace"),
    (["completions"], "missing SHELL"),
    (["plugins", "countr"], "unknown plugin 'countr'; did you mean 'counter'?"),
    (["--backend", "jsno"], "unknown backend 'jsno'; did you mean 'json'?"),
    (["--size", "0x5"], "--size must be COLUMNSxROWS, each from 1 to 1000, as in 80x24, not '0x5'"),
    (["--page", "Hoem"], "unknown page 'Hoem'; did you mean 'Home'?"),
    (["\u{1B}[2J", "--"], "unknown command '\\u{1b}[2J'"),
  ])
  func badUsageExitsWithTwoAndNamesTheCause(arguments: [String], message: String) async throws {
    let result = try await Sandbox().facet(arguments)
    #expect(result.status == 2 && result.text.isEmpty)
    #expect(result.errorText.hasPrefix("facet: error: \(message)"))
  }

  @Test func flagsMayStandAnywhereAndTakeAnEqualsSign() throws {
    var invocation = Invocation(root: .workspace("", summary: ""))
    try invocation.parse(
      ["--set=a=1", "--config", "check", "plugins", "--set", "b=2", "--", "--x"],
      commands: Launcher.Command.all)
    #expect(invocation.command.name == "plugins" && invocation[.config] == "check")
    #expect(invocation.all(.set) == ["a=1", "b=2"])
    #expect(invocation[Option(name: "ID", help: "")] == "--x")
  }

  @Test func everyCommandHasHelpThatFitsATerminalAndIsInTheManual() async throws {
    let sandbox = try Sandbox()
    let manual = try Project.text(at: Project.path("docs/command-line.md"))
    let overview = try await sandbox.facet("-h").text
    var pages = [overview]
    for command in Launcher.Command.all + [.new, .trust, .help] {
      let page = try await sandbox.facet(command.name, "--help")
      #expect(page.status == 0 && page.text.hasPrefix("Usage: facet \(command.name) "))
      #expect(try await sandbox.facet("help", command.name).text == page.text)
      #expect(overview.contains("\n  \(command.name) ") && manual.contains("`facet \(command.name)"))
      pages.append(page.text)
    }
    let words = pages.flatMap { $0.split(whereSeparator: \.isWhitespace) }
    #expect(
      Set(words.filter { $0.hasPrefix("--") && !manual.contains($0.prefix { $0.isLetter || $0 == "-" }) })
        == [])
    #expect(pages.flatMap { $0.split(separator: "\n") }.filter { $0.count > 80 } == [])
  }

  @Test func theVersionIsPrinted() async throws {
    #expect(try await Sandbox().facet("--version").text.wholeMatch(of: /facet \d+\.\d+\.\d+\n/) != nil)
  }
}
