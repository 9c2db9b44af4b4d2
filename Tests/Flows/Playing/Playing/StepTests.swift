import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetFlows

struct StepTests {
  @Test(arguments: [
    (#"see: "Count: 1""#, "the screen does not show 'Count: 1'"),
    ("see: [Count, Cuont]", "the screen does not show 'Cuont'"),
    ("see: {regex: '^Count'}", "nothing on the screen matches '^Count'"),
    ("see: {text: Count, style: dim}", "the screen shows 'Count' in another style"),
    ("see: {text: Count, color: error}", "the screen shows 'Count' in another colour"),
    ("not_see: {text: Count, color: text}", "the screen shows 'Count' as text, and should not"),
    ("not_see: Count", "the screen shows 'Count', and should not"),
    ("not_see: {regex: 'C.*0'}", "the screen shows 'Count: 0', and nothing should match 'C.*0'"),
    ("state: {counter: {count: 1}}", "the state of 'counter' is not as expected"),
    ("state: {counter: {count: zero}}", "the state of 'counter' is not as expected"),
    ("state: {counter: {cuont: null}}", "the state of 'counter' is not as expected"),
    ("requested: {http: '*'}", #"the number of requests for http {"url":"*"} is not as expected"#),
    ("snapshot: missing", "there is no snapshot 'a.missing.txt'; --update writes it"),
    ("exited", "the run has not exited"),
    ("tap: Incremnt", "nothing to tap is labelled 'Incremnt'; did you mean 'Increment'?"),
    ("click: Nowhere", "the screen does not show 'Nowhere'"),
    ("send: {action: reset, reply: 0}", "the reply to 'reset' is not as expected"),
    (
      "send: {action: fullName, args: {first: a, last: b}, reply: ab}",
      "the reply to 'fullName' is not as expected"
    ),
  ])
  func everyCheckCanFail(step: String, message: String) async throws {
    let outcome = try await Sandbox().headlines(of: "steps:\n  - \(step)\n  - see: Count")
    #expect(outcome == ["2:5: \(message)"])
  }

  @Test func theTypeOfAFieldDecidesHowItsExpectedValueIsRead() async throws {
    let flow =
      #"steps: [type: "1.10\nno\n", state: {todo: {items: [{id: "1", title: 1.10, completed: no}, {title: no}]}}]"#
    #expect(try await Sandbox().outcome(of: flow, feature: "todo") == nil)
  }

  @Test func aDragStartsWithAPressAtItsFirstEnd() async throws {
    let flow = """
      steps:
        - drag: {from: Increment, to: {x: 0, y: 0}}
        - drag: {from: {x: 0, y: 0}, to: Increment}
        - see: "Count: 1"
      """
    #expect(try await Sandbox().outcome(of: flow) == nil)
  }

  @Test func everyWayToPressAButtonWorks() async throws {
    let flow = """
      steps:
        - tap: {id: increment}
        - click: {x: 4, y: 2, count: 2}
        - mouse: {action: down, text: Increment}
        - mouse: {action: up, text: Increment}
        - event: {target: increment, type: press}
        - press: {key: ["+", "+", "-"], times: 2}
        - see: "Count: 7\\n\\n [ Increment ]"
        - see: "Count: 7  "
      """
    #expect(try await Sandbox().outcome(of: flow) == nil)
  }

  @Test func theWheelScrollsAndResizingShowsMore() async throws {
    let flow = """
      size: 20x5
      steps:
        - send: {action: fill, args: {count: 100}}
        - not_see: row 12
        - scroll: {text: row 1, rows: 10}
        - see: row 12
        - not_see: row 30
        - resize: 20x40
        - see: row 30
      """
    #expect(try await Sandbox().outcome(of: flow, feature: "lab") == nil)
  }

  @Test func aFeatureCanExitAndThenTakesNoKeys() async throws {
    let flow = """
      steps:
        - exited: false
        - send: {action: exit, args: {status: 3}}
        - exited: {status: 3, output: bye}
        - press: a
      """
    #expect(
      try await Sandbox().headlines(of: flow, feature: "lab")
        == ["5:5: the run has exited with status 3, and takes no more input until a 'restart'"])
    #expect(
      try await Sandbox().headlines(of: "steps: [press: ctrl+c, exited: 0]")
        == ["1:24: the exit status is not as expected"])
  }

  @Test func aFeatureCanMoveTheFocus() async throws {
    let flow =
      "steps: [send: {action: focusPassword}, type: abc, state: {gadget: {password: abc, query: ''}}]"
    #expect(try await Sandbox().outcome(of: flow, feature: "gadget") == nil)
  }

  @Test func storageStartsAsGivenAndOutlastsARestartButNotTheFlow() async throws {
    let flow = """
      saved: {gadget: {storage: {visits: 4}}}
      steps: [send: {action: visit}, restart, send: {action: visit}, state: {gadget: {notes: [visit 5, visit 6]}}]
      """
    let sandbox = try Sandbox()
    for _ in 1...2 { #expect(try await sandbox.outcome(of: flow, feature: "gadget") == nil) }
  }

  @Test func timeAndIdsComeFromTheFlow() async throws {
    func stamps(seed: Int) async throws -> [Substring] {
      let flow = """
        time: 2030-01-01
        seed: \(seed)
        steps: [press: f2, advance: 1500ms, restart, press: f2, state: {gadget: {notes: []}}]
        """
      let report = try await Sandbox().outcome(of: flow, feature: "gadget") ?? ""
      return report.firstMatch(of: /\["(\S+) (\S+)","(\S+) (\S+)"\]/).map { [$0.1, $0.2, $0.3, $0.4] } ?? []
    }
    let (first, again, other) = try await (stamps(seed: 1), stamps(seed: 1), stamps(seed: 2))
    try #require(first.count == 4)
    #expect([first[0], first[2]] == ["1893456000.0", "1893456001.5"])
    #expect(first == again && first[1] != first[3] && first[1] != other[1])
  }

  @Test func aConfigSeesTheFlowsEnvironmentAndNotTheUsers() async throws {
    let flow = """
      env: {START: 7}
      config: {features: {counter: {title: "${USER:-nobody}${PWD:-}", settings: {start: "${START}"}}}}
      steps: [page: nobody, see: "Count: 7"]
      """
    #expect(try await Sandbox().outcome(of: flow, feature: nil) == nil)
  }

  @Test func aFeatureCanBeOpenedWithoutAScreen() async throws {
    let flow = """
      screen: false
      steps:
        - open: {id: extra, plugin: counter, settings: {step: 5}, state: {count: 1}}
        - event: {feature: extra, target: increment, type: press}
        - state: {extra: {count: 6}, counter: {count: 0}}
        - close: extra
        - state: {extra: {count: 6}}
      """
    #expect(try await Sandbox().headlines(of: flow) == ["7:5: unknown feature 'extra'; expected counter"])
  }

  @Test func anEndlessLoopFailsItsStep() async throws {
    var sandbox = try Sandbox()
    sandbox.runner.limits = Simulation.Limits(realTime: .seconds(60), actions: 500)
    let headlines = try await sandbox.headlines(
      of: "steps: [send: {action: spin}, see: Notes]", feature: "gadget")
    #expect(headlines.first?.hasPrefix("1:9: not at rest after 500 actions") == true, "\(headlines)")
    #expect(headlines.first?.hasSuffix("spin in gadget") == true)
  }

  @Test func updatingWritesASnapshotThatIsThenEnforced() async throws {
    var sandbox = try Sandbox()
    sandbox.runner.updatesSnapshots = true
    #expect(try await sandbox.outcome(of: "steps: [snapshot: x]") == nil)
    #expect(try sandbox.folder.read("a.x.txt").hasPrefix(" Count: 0\n"))
    let twice = try await sandbox.outcome(of: "steps: [snapshot: x, press: +, snapshot: x]")
    #expect(twice?.contains("│-  Count: 0\n  │+  Count: 1") == true)

    sandbox.runner.updatesSnapshots = false
    try sandbox.folder.write(
      "a.x.txt", "\u{FEFF}" + sandbox.folder.read("a.x.txt").replacing("\n", with: "  \r\n") + "\r\n")
    #expect(try await sandbox.outcome(of: "steps: [snapshot: x]") == nil)
    #expect(try await sandbox.outcome(of: "steps: [press: +, snapshot: x]") != nil)
  }
}
