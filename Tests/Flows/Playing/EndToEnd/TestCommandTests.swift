import FacetCounter
import FacetHeadless
import FacetSystem
import FacetTestSupport
import Foundation
import Testing

struct TestCommandTests {
  private let folder = try? TemporaryFolder()

  private func facet(
    _ arguments: String..., files: [String: String] = [:], environment: [String: String] = [:]
  )
    async throws -> Program.Output
  {
    let folder = try #require(folder)
    for (name, text) in files { try folder.write(name, text) }
    return try await folder.runFacet(arguments, environment: environment)
  }

  @Test func counterFlowsPass() async throws {
    try await FlowRunner(plugins: [.counter]).check(Project.path("Plugins/Counter/Flows"))
  }

  @Test func aFailingRunGivesTheSameBytesInAnyEnvironment() async throws {
    let files = [
      "f/a.flow.yaml": "name: Good\nsteps: [see: 'Count: 0']",
      "f/b.flow.yaml": "steps: [press: +, see: 'Count: 2']",
    ]
    let first = try await facet("test", "f", "--junit", "out/1.xml", "--log", "log", files: files)
    let second = try await facet(
      "test", "f", "--junit", "out/2.xml",
      files: ["config.yaml": "broken: [", ".config/facet/config.yaml": "broken: ["],
      environment: ["TZ": "Asia/Tokyo", "LANG": "C", "LC_ALL": "C", "NO_COLOR": "1", "FACET_BACKEND": "json"])
    #expect(first.status == 1 && first == second)
    #expect(
      first.text.hasPrefix("PASS f/a.flow.yaml: Good\nFAIL f/b.flow.yaml: b\nf/b.flow.yaml:1:19: error:"))
    #expect(first.text.hasSuffix("2 flows: 1 passed, 1 failed\n  f/b.flow.yaml:1:19\n"))
    #expect(try folder?.read("log").contains("running f/b.flow.yaml") == true)
    let reports = try ["out/1.xml", "out/2.xml"].map {
      try folder?.read($0).replacing(/time="[\d.]+"/, with: "")
    }
    #expect(reports[0] == reports[1])
    #expect(!FileManager.default.fileExists(atPath: folder?.path(".local/state") ?? ""))
  }

  @Test func mistakesExitWithTwoAndAreAnnotatedOnGitHub() async throws {
    let run = try await facet(
      "test", "a.flow.yaml", "--junit", "out.xml", files: ["a.flow.yaml": "steps: [se: x]"],
      environment: ["GITHUB_ACTIONS": "true"])
    #expect(run.status == 2)
    #expect(run.errorText.hasPrefix("a.flow.yaml:1:9: error: unknown step 'se'; did you mean 'see'?"))
    #expect(run.text == "::error file=a.flow.yaml,line=1,col=9::unknown step 'se'; did you mean 'see'?\n")
    #expect(try folder?.read("out.xml").contains(#"errors="1""#) == true)
  }

  @Test func findingNoFlowsIsAnError() async throws {
    let run = try await facet("test", "empty", files: ["empty/notes.yaml": ""])
    #expect(run.status == 2 && run.errorText.contains("no flows found in 'empty'"))
  }

  @Test func liveProgramsSeeOnlyTheFlowsEnvironment() async throws {
    let flow = """
      env: {GREETING: hello}
      live: [process]
      config: {features: {command: {settings: {run: 'echo "[$GREETING $TZ $LEAK]"'}}}}
      steps: [see: "[hello UTC ]"]
      """
    let run = try await facet(
      "test", ".", "--live", files: ["a.flow.yaml": flow], environment: ["LEAK": "x", "TZ": "Asia/Tokyo"])
    #expect(run.status == 0, "\(run.text)\(run.errorText)")
  }

  @Test(arguments: [["test", "a.flow.yaml"], ["--config", "c.yaml", "--no-state", "--backend", "headless"]])
  func aSignalLeavesNoProgramRunning(arguments: [String]) async throws {
    let folder = try #require(folder)
    try folder.write(
      "c.yaml", "features: {command: {settings: {run: 'echo $$ > pid; exec sleep 600', timeout: 1h}}}")
    try folder.write("a.flow.yaml", "{config: c.yaml, live: [process], steps: [see: Never]}")
    let child = try ChildProcess(
      Launch(
        [Project.product("facet")] + arguments, directory: folder.root,
        environment: ProcessInfo.processInfo.environment))
    try #require(await eventually { (try? folder.read("pid"))?.last == "\n" })
    child.signal(SIGTERM)
    #expect(try await child.finish().status == 143)
    let program = try #require(pid_t(folder.read("pid").dropLast()))
    #expect(await eventually { !isRunning(program) })
  }
}
