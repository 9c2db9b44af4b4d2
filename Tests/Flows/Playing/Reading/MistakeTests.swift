import FacetScreen
import FacetTestSupport
import Testing

@testable import FacetFlows

struct MistakeTests {
  @Test(arguments: [
    ("pres: a", "2:5: unknown step 'pres'; did you mean 'press'?"),
    ("restrat", "2:5: unknown step 'restrat'; did you mean 'restart'?"),
    ("press enter", "2:5: 'press' needs a colon, a space and a value, as in 'press: …'"),
    ("{press: a, see: b}", "2:16: 'see' is another step, so it needs a '- ' of its own"),
    ("press: entr", "2:12: unknown key 'entr'; did you mean 'enter'?"),
    ("press: []", "2:12: 'press' needs a key"),
    ("page: Countr", "2:11: unknown page 'Countr'; did you mean 'Counter'?"),
    ("see: ''", "2:10: 'see' must not be empty"),
    ("not_see: \"a\\tb\"", "2:14: a screen never holds '\\t'; write what it shows in its place"),
    ("see: {text: a, style: blod}", "2:27: unknown style 'blod'; did you mean 'bold'?"),
    ("resize: 80", "2:13: 'resize' must be COLUMNSxROWS, each from 1 to 1000, as in 80x24, not '80'"),
    ("state: {countr: {count: 1}}", "2:13: unknown feature 'countr'; did you mean 'counter'?"),
    ("state: {counter: {}}", "2:13: this checks nothing; name a field of the state of 'counter'"),
    ("send: {action: incremnt}", "2:20: unknown action 'incremnt'; did you mean 'increment'?"),
    ("send: {action: set}", "2:20: 'set' needs the argument 'value' under 'args'"),
    (
      "send: {action: set, args: {valeu: 1}}", "2:32: unknown argument 'valeu' for set; did you mean 'value'?"
    ),
    ("send: {action: set, args: {value: many}}", "2:39: 'value' must be a whole number, not 'many'"),
    ("click: {x: 1}", "2:5: 'click' needs 'y'"),
    ("requested: {capability: proces}", "2:29: unknown capability 'proces'; did you mean 'process'?"),
    (
      "snapshot: ../x",
      "2:15: 'snapshot' must be a short name of letters, digits, spaces, '-', '_' and '.', not '../x'"
    ),
  ])
  func aMistakeInAStepIsNamedAtItsPlace(step: String, headline: String) async throws {
    #expect(try await Sandbox().headlines(of: "steps:\n  - \(step)\n  - see: Count") == [headline])
  }

  @Test(arguments: [
    ("{address: x, http: x}", "unknown key 'address'"),
    ("{body: x}", "needs one of http, capability"),
    ("{http: x, file: forcast.json}", "there is no file 'forcast.json'; did you mean 'forecast.json'?"),
    ("{http: x, body: a, error: b}", "'error' cannot be used together with 'body'"),
    ("{http: x, body: a, answers: [{}]}", "with 'answers', 'body' belongs in one of them"),
    ("{http: x, delay: 5}", "add a unit"),
    ("{capability: files, operation: raed}", "did you mean 'read'?"),
    ("{capability: files, result: 1, items: []}", "'items' cannot be used together with 'result'"),
    ("{capability: process, result: {stauts: 1}}", "unknown key 'stauts'; did you mean 'status'?"),
    ("{capability: process, answers: [{items: [{stdot: a}]}]}", "did you mean 'stdout'?"),
    ("{capability: files, timeline: [{item: {date: a}}]}", "did you mean 'data'?"),
    ("{capability: files, every: 1s}", "'every' needs 'items'"),
    ("{capability: files, file: forecast.json}", "'forecast.json' must hold JSON"),
  ])
  func aMistakeInAStubIsNamed(stub: String, cause: String) async throws {
    let headlines = try await Sandbox(files: ["forecast.json": "{"]).headlines(
      of: "stubs: [\(stub)]\nsteps: [see: Count]")
    #expect(headlines.count == 1 && headlines[0].contains(cause), "\(headlines)")
  }

  @Test func mistakesInTheFlowAndInItsConfigComeTogether() async throws {
    let sandbox = try Sandbox(files: ["c.yaml": "features: {counter: {settings: {stpe: 2}}}"])
    let flow = "config: c.yaml\ntime: 2025-02-30\nsteps:\n  - see: {regex: (}\n  - advance: soon"
    let places = try await sandbox.headlines(of: flow, feature: nil).map { $0.prefix { $0 != " " } }
    #expect(places == ["c.yaml:1:33:", "2:7:", "4:18:", "5:14:"])
  }

  @Test func aFlowThatChecksNothingIsRefused() async throws {
    #expect(
      try await Sandbox().headlines(of: "steps: [press: a]").first?.hasPrefix("1:1: this flow checks nothing")
        == true)
  }

  @Test func stepsThatNeedAScreenAreRefusedWithoutOne() async throws {
    let headlines = try await Sandbox().headlines(of: "screen: false\nsteps: [see: Count]")
    #expect(headlines == ["2:9: this step needs a screen; remove 'screen: false'"])
  }

  @Test func oneBrokenFileKeepsAllFromRunning() async throws {
    var sandbox = try Sandbox(files: ["a.flow.yaml": "steps: [snapshot: x]", "b.flow.yaml": "steps: 3"])
    sandbox.runner.updatesSnapshots = true
    await #expect(throws: (any Error).self) { try await sandbox.runner.run([sandbox.folder.root]) }
    #expect((try? sandbox.folder.read("a.x.txt")) == nil)
  }

  @Test func foldersAreSearchedInOrderAndEachFileRunsOnce() throws {
    let names = ["b.flow.yaml", "a/z.flow.yml", "a/config.yaml", ".build/x.flow.yaml"]
    let folder = try Sandbox(files: Dictionary(uniqueKeysWithValues: names.map { ($0, "") })).folder
    let found = try FlowRunner.files(in: [folder.root, folder.path("b.flow.yaml")])
    #expect(found == ["a/z.flow.yml", "b.flow.yaml"].map(folder.path))
  }

  @Test(arguments: [
    ("2025-01-02", 86_400.0), ("2025-01-01T01:02", 3_720), ("2025-01-01 00:00:01.25Z", 1.25),
    ("2025-01-01T02:00:00+02:00", 0), ("2024-12-31T23:00:00-0130", 1_800),
  ])
  func timesAreReadInUTCUnlessTheySayOtherwise(text: String, seconds: Double) {
    #expect(Date(moment: text)?.timeIntervalSince1970 == 1_735_689_600 + seconds)
  }

  @Test func globsAgreeWithRegularExpressions() throws {
    var random = SeededGenerator(seed: 1)
    func word(_ letters: String) -> String {
      String(
        (0..<Int.random(in: 0...5, using: &random)).compactMap { _ in letters.randomElement(using: &random) })
    }
    for _ in 0..<400 {
      let (text, glob) = (word("ab"), word("ab*"))
      let expected = try Regex(glob.replacing("*", with: ".*")).wholeMatch(in: text) != nil
      #expect(text.matches(glob: glob) == expected, "\(text) against \(glob)")
    }
  }
}
