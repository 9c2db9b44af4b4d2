import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetFlows

/// How the report looks in a browser is tested in Tests/Browser.
struct HTMLReportTests {
  private func report(of flow: String) async throws -> (html: String, steps: [Value]) {
    var sandbox = try Sandbox(files: ["a.flow.yaml": flow])
    sandbox.runner.keepsTimelines = true
    let html = try await WorkerThread.run { [sandbox] in
      let results = try sandbox.runner.playIsolated(
        sandbox.runner.read(files: [sandbox.folder.path("a.flow.yaml")]))
      return String(decoding: HTMLReport(results, summary: "").document, as: UTF8.self)
    }
    let json = try #require(html.firstMatch(of: /type="application\/json">([^<]*)</)).1
    return (html, try Value(json: String(json))["flows"]?.array?.first?["steps"]?.array ?? [])
  }

  @Test func eachStepHasItsScreenItsChangesAndItsRequests() async throws {
    let (_, steps) = try await report(
      of: """
        config: {features: {gadget: }}
        stubs: [{capability: dice, delay: 2s, result: 4}]
        steps: [press: ctrl+r, advance: 3s, see: rolled 5, press: q]
        """)
    #expect(steps.map { $0["status"] } == ["passed", "passed", "passed", "failed", "unplayed"])
    let requests = steps.map { $0["requests"]?.array?.first }
    #expect(requests[1]?["end"] == .null && requests[1]?["stub"] == 2)
    #expect(requests[2]?["end"]?.double == 2 && requests[2]?["answer"] == 4)
    #expect(steps[2]["changes"] == [["path": "gadget.notes[0]", "before": .null, "after": #""rolled 4""#]])
    #expect(steps[3]["picture"]?.json.contains("rolled 4") == true)
    #expect(steps[1]["picture"]?.json.contains("rolled") == false)
  }

  @Test func textStaysText() async throws {
    let (html, steps) = try await report(
      of: "{config: {features: {todo: }}, name: <!--<script>, steps: [paste: </script><b>x, see: <img>]}")
    #expect(html.ranges(of: "</script>").count == 2 && !html.contains("<b>x") && !html.contains("<!--"))
    #expect(steps[1]["value"] == "</script><b>x")
  }

  @Test func noSecretIsInItHoweverItCameToBeKnownOrWasCut() async throws {
    let (html, steps) = try await report(
      of: """
        env: {TOKEN: zq9-config-xv7w-kj31-secret}
        config: {features: {gadget: {settings: {token: "${TOKEN}"}}}}
        size: 14x12
        stubs: [{http: "*", body: "got zq9-config-xv7w-kj31-secret"}]
        steps:
          - type: wombat81          # It is in a plain field, before anything says that it is secret.
          - press: tab
          - press: [w, o, m, b, a, t, "8", "1"]
          - press: enter
          - restart
          - see: wombat81 zq9-config-xv7w-kj31-secret
          - type: never-typed
        """)
    for piece in ["zq9", "xv7w", "kj31", "womb", "at81", #""w","o""#, "never-typed"] {
      #expect(!html.contains(piece))
    }
    #expect(steps[4]["picture"]?.json.contains("got") == true && steps[3]["value"] == "***")
  }

  @Test func aSecretIsHiddenWhereverARowEnds() {
    var random = SeededGenerator(seed: 1)
    for _ in 0..<200 {
      let secret = String((0..<8 + random.below(30)).map { _ in random.pick(Array("0123456789-_")) })
      var redaction = Redaction()
      redaction.add([secret])
      let (text, width) = (Array("key=\(secret), and more"), 8 + random.below(20))
      for start in stride(from: 0, to: text.count, by: width) {
        let row = "│" + String(text[start...].prefix(width)) + random.pick(["│", "…", " ", ""])
        let starred = redaction.starring(row)
        #expect(
          !starred.contains(/[\d_-]{4}/) && starred.filter(\.isLetter) == row.filter(\.isLetter),
          "\(secret) \(starred)")
      }
    }
  }

  @Test func severalSecretsInOneTextAreToldApart() {
    let mask = SecretMask()
    mask.add(["one two", "three"])
    #expect(mask.secrets(in: "a one two three, *** b").starts(with: ["one two", "three"]))
    #expect(mask.secrets(in: "*** nothing") == [])
  }

  @Test func oneElementMoreIsOneChange() {
    #expect(
      StateChange.between([1, 2, 3], [1, 9, 2, 3], at: "a") == [StateChange(path: "a[1]", after: "9")])
    #expect(
      StateChange.between(["b": [1, 1]], ["b": [1]], at: "a") == [StateChange(path: "a.b[1]", before: "1")])
  }

  @Test func itReplacesOnlyAnEarlierReport() async throws {
    let folder = try TemporaryFolder()
    try folder.write("a.flow.yaml", "steps: [see: 'Count: 0']")
    for _ in 0..<2 {
      #expect(try await folder.runFacet(["test", "a.flow.yaml", "--report", "out/r.html"]).status == 0)
    }
    let run = try await folder.runFacet(["test", "a.flow.yaml", "--report", "a.flow.yaml"])
    #expect(run.status == 2 && run.errorText.contains("is not an earlier report"))
  }
}
