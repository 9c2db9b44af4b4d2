import FacetTestSupport
import Foundation
import Testing

@testable import FacetFlows

struct ReportTests {
  @Test func aFailureShowsTheStepTheScreenAndWhatLedThere() async throws {
    let flow = """
      size: 40x9
      stubs: [{capability: dice, result: 4}]
      steps:
        - press: ctrl+r
        - state: {gadget: {notes: [rolled 5], qeury: ""}}
      """
    let report = try await Sandbox().outcome(of: flow, feature: "gadget") ?? ""
    let expected = """
      a.flow.yaml:5:5: error: the state of 'gadget' is not as expected
        5 |   - state: {gadget: {notes: [rolled 5], qeury: ""}}
          |     ^
        expected: gadget.notes[0] = "rolled 5"
          actual: gadget.notes[0] = "rolled 4"
        expected: gadget.qeury = ""
          actual: no such field; did you mean 'query'?
        screen:
          │Query
          │Password
          │Notes: 1
          │rolled 4
          ┆ (4 blank rows)
      """
    #expect(report.hasPrefix(expected), "\(report)")
    let ending = """
        last actions:
          - roll in gadget
          - noted("rolled 4") in gadget
        last requests:
          - dice roll {"sides":6} from gadget
      """
    #expect(report.hasSuffix(ending), "\(report)")
  }

  @Test func checkingThrowsTheReportsOfFailedFlows() async throws {
    let sandbox = try Sandbox(files: [
      "a.flow.yaml": "steps: [see: Count]", "b.flow.yaml": "steps: [see: Never]",
    ])
    try await sandbox.runner.check(sandbox.folder.path("a.flow.yaml"))
    let error = await #expect(throws: FacetError.self) { try await sandbox.runner.check(sandbox.folder.root) }
    #expect(error?.message.contains("does not show 'Never'") == true)
    #expect(error?.message.contains("2 flows: 1 passed, 1 failed") == true)
  }

  @Test func junitGivesTheSecondsOfEachFlowAndOfAll() async throws {
    let sandbox = try Sandbox(files: [
      "a.flow.yaml": "steps: [see: Count]", "b.flow.yaml": "steps: [see: No]",
    ])
    var results = try await sandbox.runner.run([sandbox.folder.root])
    #expect(results.allSatisfy { $0.duration > .zero })
    (results[0].outcome.duration, results[1].outcome.duration) = (.microseconds(7_400), .milliseconds(61_250))
    let times = JUnit.document(results).matches(of: /<(\w+) [^>]*time="([^"]*)"/).map { "\($0.1) \($0.2)" }
    #expect(times == ["testsuites 61.257", "testsuite 61.257", "testcase 0.007", "testcase 61.250"])
  }

  @Test func aNameStaysTextInXMLAndInAnnotations() async throws {
    let sandbox = try Sandbox(files: [
      "a,b.flow.yaml": #"{name: "<a & \"b\">\n::c\e\uFFFF", steps: [see: 100%]}"#
    ])
    let results = try await sandbox.runner.run([sandbox.folder.root])
    let document = JUnit.document(results)
    #expect(document.contains(#"<testcase name="&lt;a &amp; &quot;b&quot;&gt;\n::c\u{1b}\#u{FFFD}""#))
    #expect(document.contains(#"<testsuite name="flows" tests="1" failures="1" errors="0" "#))

    let annotations = Annotations(environment: [
      "GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": sandbox.folder.root,
    ])
    let line = try #require(annotations?.line(for: results[0]))
    #expect(
      line.hasPrefix(#"::error file=a%2Cb.flow.yaml,line=1,col=44,title=<a & "b">\n%3A%3Ac"#), "\(line)")
    #expect(line.hasSuffix("::the screen does not show '100%25'"))
    #expect(Annotations(environment: [:]) == nil)
  }
}
