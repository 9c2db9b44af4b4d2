import FacetTestSupport
import Testing

@testable import FacetFlows

struct StubTests {
  @Test func theFirstStubThatMatchesAnswersAfterItsDelay() async throws {
    let flow = """
      stubs:
        - {http: "*/a", method: post, body: wrong method}
        - {http: "*/a", body: {n: 1.5}, delay: 2s}
        - {http: "*", file: other.txt}
      steps:
        - send: {action: fetch, args: {url: "stub:/a"}}
        - send: {action: fetch, args: {url: "stub:/a/b"}}
        - advance: 1999ms
        - state: {lab: {notes: [from a file]}}
        - advance: 1ms
        - state: {lab: {notes: [from a file, '{"n":1.5}']}}
        - requested: {http: "stub:/a*", times: 2}
        - requested: {http: "*", method: POST, times: 0}
      """
    #expect(try await Sandbox(files: ["other.txt": "from a file"]).outcome(of: flow, feature: "lab") == nil)
  }

  @Test func notificationsAreShownLatestFirstAndCounted() async throws {
    let flow = """
      steps:
        - send: {action: tell, args: {text: down}}
        - send: {action: tell, args: {text: up, bell: false}}
        - send: {action: tell, args: {text: down}}
        - see: {regex: 'Lab  down\\n Lab  up\\n(?! Lab)'}
        - requested: {capability: host, operation: notify, times: 3}
        - requested: {capability: host, operation: notify, match: {bell: true}, times: 2}
        - press: esc
        - not_see: down
      """
    #expect(try await Sandbox().outcome(of: flow, feature: "lab") == nil)
  }

  @Test func aListingNeedsOnlyNames() async throws {
    let flow = """
      stubs: [{capability: files, operation: list, result: [{name: a}, {name: b, isFolder: true}]}]
      steps:
        - send: {action: browse, args: {path: here}}
        - state:
            lab:
              notes: ['[{"name":"a","isFolder":false,"isLink":false,"size":null,"modified":null},{"name":"b","isFolder":true,"isLink":false,"size":null,"modified":null}]']
      """
    #expect(try await Sandbox().outcome(of: flow, feature: "lab") == nil)
  }

  @Test func answersComeInTurnAndTheLastRepeats() async throws {
    let flow = """
      stubs:
        - capability: dice
          match: {sides: 6}
          answers: [result: 1, error: lost, error: timedOut, {error: {code: bent, message: no}}, open: true, result: 6]
      steps:
        - press: {key: ctrl+r, times: 7}
        - advance: 1d
        - state:
            gadget:
              notes: [rolled 1, "failed: lost", "timedOut: timedOut", "bent: no", rolled 6, rolled 6]
      """
    #expect(try await Sandbox().outcome(of: flow, feature: "gadget") == nil)
  }

  @Test(arguments: [
    ("items: [data: a, data: b], delay: 1s, every: 2s", "[a, b, ended]"),
    (
      "timeline: [{after: 1s, item: {data: a}}, {after: 2s, item: {data: b}}], error: gone",
      "[a, b, 'failed: gone']"
    ),
    ("timeline: [{after: 1s, item: {data: a}}, {after: 2s, file: b.json}, after: 1h]", "[a, b]"),
    ("items: [data: a, data: b], delay: 1s, every: 2s, open: true", "[a, b]"),
  ])
  func aStreamIsPlayedInVirtualTime(reply: String, notes: String) async throws {
    let flow = """
      stubs: [{capability: files, match: {path: "*.log"}, \(reply)}]
      steps:
        - send: {action: follow, args: {path: a.log}}
        - advance: 2999ms
        - state: {lab: {notes: [a]}}
        - advance: 1ms
        - state: {lab: {notes: \(notes)}}
      """
    #expect(try await Sandbox(files: ["b.json": #"{"data": "b"}"#]).outcome(of: flow, feature: "lab") == nil)
  }

  @Test func aRequestWithoutAStubFailsTheFlowThoughTheFeatureCopes() async throws {
    let flow =
      "stubs: [{http: 'stub:b'}]\nsteps: [send: {action: fetch, args: {url: 'stub:a'}}, exited: false]"
    let report = try await Sandbox().outcome(of: flow, feature: "lab") ?? ""
    #expect(report.hasPrefix("a.flow.yaml:2:9: error: no stub answers GET stub:a from lab"))
    #expect(report.contains(#"add a stub such as {http: "stub:a", body: …}, or 'live: [http]'"#))
    #expect(report.contains(#"the stub on line 1 is for http {"url":"stub:b"}"#))
  }

  @Test(arguments: [
    ("result: six", "the string 'six'"), ("items: [6]", "it has one answer"),
    ("delay: 0", "it needs a 'result'"),
  ])
  func anAnswerOfTheWrongFormFailsTheFlow(reply: String, cause: String) async throws {
    let flow = "stubs: [{capability: dice, \(reply)}]\nsteps: [press: ctrl+r, see: Notes]"
    let headline = try await Sandbox().headlines(of: flow, feature: "gadget").first ?? ""
    #expect(
      headline.hasPrefix("2:9: the stub on line 1 cannot answer dice roll") && headline.contains(cause),
      "\(headline)")
  }

  @Test func aLiveRequestIsAwaitedUnlessAStubAnswersIt() async throws {
    var sandbox = try Sandbox()
    sandbox.runner.handlers.register(HTTP.self) { request, _ in
      try await Task.sleep(for: .milliseconds(5))
      return HTTP.Response(text: "live \(request.url)")
    }
    let flow = """
      live: [http]
      stubs: [{http: b, body: stubbed}]
      steps:
        - send: {action: fetch, args: {url: a}, reply: live a}
        - send: {action: fetch, args: {url: b}, reply: stubbed}
      """
    #expect(try await sandbox.outcome(of: flow, feature: "lab") == nil)
  }
}
