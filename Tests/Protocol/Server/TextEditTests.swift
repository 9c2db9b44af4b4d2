import FacetKernel
import Testing

@testable import FacetProtocol

struct TextEditTests {
  @Test func typingGoesOnInAFieldThatWasClearedOrRewritten() {
    #expect(TextEdit(from: "milk", to: "milke").applied(to: "") == "e")
    #expect(TextEdit(from: "ab", to: "abc").applied(to: "AB") == "ABc")
    #expect(TextEdit(from: "abcdefg", to: "abcdef").applied(to: "ABCDE") == "ABCD")
  }

  @Test func anEditInTheMiddleKeepsWhatAnotherViewerHasTyped() {
    #expect(TextEdit(from: "ac", to: "abc").applied(to: "acd") == "abcd")
    #expect(TextEdit(from: "ac", to: "abc").applied(to: "xac") == "xabc")
  }

  @Test func replacingEverythingLeavesNothingOfARewrittenText() {
    #expect(TextEdit(from: "12", to: "x").applied(to: "1-2-") == "x")
  }

  @Test func anUnchangedFieldGetsExactlyWhatWasTyped() {
    var random = SeededGenerator(seed: 1)
    let pieces = ["a", "b", "e\u{301}", "😀", "\r\n"]
    func text() -> String {
      (0..<Int.random(in: 0...4, using: &random)).compactMap { _ in pieces.randomElement(using: &random) }
        .joined()
    }
    for _ in 0..<2_000 {
      let (before, after) = (text(), text())
      #expect(Array(TextEdit(from: before, to: after).applied(to: before).utf8) == Array(after.utf8))
    }
  }
}
