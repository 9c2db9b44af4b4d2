import FacetKernel
import Testing

@testable import FacetConfig
@testable import FacetYAML

struct LimitsTests {
  private func nested(_ depth: Int, around text: String = "") -> String {
    String(repeating: "[", count: depth) + text + String(repeating: "]", count: depth)
  }

  @Test func sixtyFourLevelsAreAllowedAndNoMore() {
    #expect(mistakes { try parse(nested(64)) } == [])
    #expect(
      mistakes { try parse(nested(100_000)) } == ["1:65: nesting is deeper than the limit of 64 levels"])
  }

  @Test func depthCountsThroughAliases() {
    let text = "a: &a \(nested(40))\nb: \(nested(24, around: "*a"))"
    #expect(mistakes { try parse(text) } == ["2:28: nesting is deeper than the limit of 64 levels"])
  }

  @Test func anAliasBombIsRefused() {
    let levels = (1...9).map {
      "a\($0): &a\($0) [\(Array(repeating: "*a\($0 - 1)", count: 10).joined(separator: ","))]"
    }
    #expect(
      mistakes { try parse((["a0: &a0 x"] + levels).joined(separator: "\n")) } == [
        "7:38: with aliases expanded, the document is past the limit of a million nodes"
      ])
  }

  @Test func aliasesOfLongTextAreRefused() {
    let text =
      "a: &a \(String(repeating: "x", count: 1 << 16))\nb: [\(String(repeating: "*a,", count: 2_000))]"
    #expect(mistakes { try parse(text) }.first?.hasSuffix("past the limit of 64 MiB of text") == true)
  }

  @Test func tooManyBytesOrDirectivesAreRefusedBeforeParsing() {
    let directives = (0...64).map { "%TAG !t\($0)! tag:x\n" }.joined() + "---\n"
    #expect(mistakes { try parse(directives) } == ["65:1: there are more %TAG lines than the limit of 64"])
    let large = SourceFile(String(repeating: " ", count: SourceFile.sizeLimit + 1), name: "a")
    #expect(mistakes { try YAMLDocument(large) } == ["1:1: the text is larger than the limit of 4 MiB"])
  }

  @Test func tooManyThemesAreRefused() {
    let text = "themes:\n" + (0...256).map { "  t\($0):\n" }.joined()
    #expect(mistakes { try config(text) } == ["258:3: there are more themes than the limit of 256"])
  }

  @Test func aVeryLongLineIsShownAroundItsMistake() {
    let filler = String(repeating: "é", count: 5_000)
    let error = #expect(throws: Diagnostics.self) { try parse("{a: \(filler), a: \(filler)}") }
    let shown = "…\(filler.prefix(78)), a: \(filler.prefix(77))…"
    #expect(
      error?.description.hasSuffix("  1 | \(shown)\n    | \(String(repeating: " ", count: 81))^") == true)
  }

  @Test func aFloodOfMistakesIsCutShort() {
    let error = #expect(throws: Diagnostics.self) { try config((0..<150).map { "k\($0): 1\n" }.joined()) }
    #expect(error?.all.count == 100)
    #expect(error?.description.hasSuffix("\nand 50 more errors") == true)
  }
}
