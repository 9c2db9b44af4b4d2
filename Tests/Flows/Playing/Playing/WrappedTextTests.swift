import FacetKernel
import Testing

struct WrappedTextTests {
  /// A flow with a counter beside a pane that is 14 cells wide inside, and shows this view.
  private func headlines(view: Value, _ steps: String) async throws -> [String] {
    let flow = """
      size: 32x14
      plugins: [{id: pane}]
      config: {features: {pane: , counter: }, pages: [{title: A, layout: {row: [counter, pane]}}]}
      steps:
      - plugin: {feature: pane, view: \(view.json)}
      \(steps)
      """
    return try await Sandbox().headlines(of: flow, feature: nil)
  }

  private func text(_ text: String, kind: Value = "text", _ more: Value.Object = [:]) -> Value {
    var props = more
    props["text"] = .string(text)
    return ["id": "a", "kind": kind, "props": .object(props)]
  }

  @Test(arguments: ["text", "textEditor", "toast"] as [Value])
  func aPhraseIsReadAcrossTheRowsOfItsOwnPane(kind: Value) async throws {
    let view = text("Job failed on host db1", kind: kind)
    #expect(
      try await headlines(view: view, "- see: [Job failed on host db1, {regex: 'failed on host \\w+'}]") == []
    )
    #expect(
      try await headlines(view: view, "- not_see: failed on host")
        == ["6:3: the screen shows 'failed on host', and should not"])
  }

  @Test func stylesAndClicksFindAWrappedPhrase() async throws {
    let view = text("Job failed on host db1", ["bold": true, "align": "end", "events": ["click"]])
    let steps = """
      - see: {text: on host, style: bold}
      - not_see: {text: on host, style: dim}
      - click: on host
      - plugin: {feature: pane, answers: {event: click, target: a}}
      """
    #expect(try await headlines(view: view, steps) == [])
  }

  @Test func whatIsOutOfViewOrOnAnotherLineIsNotJoined() async throws {
    let lines = ["one\ntwo", "Job failed on host db1 again and hidden"].map {
      ["kind": "text", "props": ["text": .string($0), "lineLimit": 2]] as Value
    }
    let steps = "- see: failed on host\n- not_see: [one two, onetwo, two Job, hidden, onhost]"
    #expect(try await headlines(view: ["kind": "stack", "children": .array(lines)], steps) == [])
  }

  @Test func anyPartOfATextThatFitsItsPaneIsSeen() async throws {
    var random = SeededGenerator(seed: 11)
    let words = ["a", "of", "host", "failed", "/var/log/a-long-name.log", "你好世界", "né", "🥛"]
    for _ in 0..<20 {
      let whole = (0..<6).compactMap { _ in words.randomElement(using: &random) }
        .joined(separator: Bool.random(using: &random) ? " " : "  ")
      let part = whole.dropFirst(.random(in: 0...4, using: &random)).dropLast(
        .random(in: 0...4, using: &random))
      #expect(try await headlines(view: text(whole), "- see: ['\(whole)', '\(part)']") == [], "\(whole)")
    }
  }
}
