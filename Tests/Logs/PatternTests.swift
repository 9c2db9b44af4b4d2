import FacetUI
import Testing

@testable import FacetLogs

struct PatternTests {
  @Test(arguments: [
    ("error", "An ERROR", true), ("Error", "an error", false), ("Error", "Error", true), ("été", "ÉTÉ", true),
    ("р", "Ѐ", false), ("ß", "Straße", true), ("a.c", "abc", false), ("long", "lon", false),
    ("aab", "aaab", true),
  ])
  func caseMattersOnlyWithACapital(filter: String, line: String, isMatch: Bool) {
    #expect((TextSearch(filter).matches(in: line).first != nil) == isMatch)
  }

  @Test func everyMatchIsMarkedAndTheRestKeepsItsColour() throws {
    let highlighted = Filter("b").highlight(in: Text("aBcb").color(.red))
    let mark = { Text($0).color(.warning).bold().underline() }
    #expect(
      (0..<4).map { highlighted.slice(utf8: $0..<$0 + 1) }
        == [Text("a").color(.red), mark("B"), Text("c").color(.red), mark("b")])
  }
}
