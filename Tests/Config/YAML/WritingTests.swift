import FacetConfig
import FacetKernel
import FacetTestSupport
import Testing

struct WritingTests {
  @Test func stepsAreWrittenAsAPersonWouldWriteThem() {
    let long = String(repeating: "x", count: 100)
    let steps: Value = [
      ["type": "Milk 🥛 茶"], ["press": ["key": "down", "times": 3]], ["paste": "a\nb"],
      ["see": ["Count: 8", "no", "10"]],
      ["state": ["a": .string(long), "b": [1, 2]]],
    ]
    #expect(
      steps.yamlLines(indent: 2) == [
        #"  - type: "Milk 🥛 茶""#, "  - press: {key: down, times: 3}", #"  - paste: "a\nb""#,
        #"  - see: ['Count: 8', "no", "10"]"#, "  - state:", "      a: \(long)", "      b: [1, 2]",
      ])
  }

  @Test func anyValueIsReadBackAsItWasWritten() throws {
    let awkward: [Value] = [
      "", " a", "a ", "no", "Null", "1e3", "0x1F", "12ms", "a: b", "a #b", "- a", "it's \"so\"", "\"\u{301}",
      "\\n",
      "\0\r\n\u{7F}\u{85}\u{A0}\u{2028}\u{FEFF}\u{FFFF}", "<<", .double(-.infinity), .double(1e300),
      .uint(.max),
      ["<<": ["a": 1]], [String(repeating: "k", count: 2_000): [1, 2]], [[], [:]],
      .array(Array(repeating: [["a long enough text to need lines": "of its own, in the end"]], count: 4)),
    ]
    var random = SeededGenerator(seed: 7)
    let pieces = [
      "\\", "\\U0001F95B", "\\ud83d\\ude00", "🥛", "\u{301}", "\u{10FFFF}", "'", "\"", ":", " ", "#", ",", "[",
      "}", "?", "-", "---", "...", "~",
      "\n", "\r", "\t", "\u{85}", "\u{2029}", "&", "*", "!", "|", "%", "1", ".", "e", "a", "${A}",
    ]
    let texts = (0..<1_000).map { _ in
      Value.string(
        (0..<Int.random(in: 1...5, using: &random)).compactMap { _ in pieces.randomElement(using: &random) }
          .joined())
    }
    let nested = texts.map { Value.array([$0, .object([$0.string ?? "": $0])]) }
    for value in awkward + texts + nested + (0..<300).map({ _ in Value.random(using: &random) }) {
      let text = (Value.object(["a": value]).yamlLines() + ["b:"] + Value.array([value]).yamlLines(indent: 2))
        .asLines
      #expect(
        try YAMLDocument(SourceFile(text, name: "a.yaml")).root.value == ["a": value, "b": [value]], "\(text)"
      )
    }
  }
}
