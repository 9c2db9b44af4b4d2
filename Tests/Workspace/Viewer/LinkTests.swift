import FacetKernel
import Testing

@testable import FacetWorkspace

struct LinkTests {
  @Test func anyTitlesAndSelectionsComeBackAsTheyWere() {
    var random = SeededGenerator(seed: 3)
    let pieces = ["/", "?", "&", "=", "#", "%", "%2F", "+", " ", ".", ":", "é", "\u{301}", "你", "\t", "a"]
    func text() -> String { (0..<4).compactMap { _ in pieces.randomElement(using: &random) }.joined() }
    for _ in 0..<300 {
      let link = Link(pages: [text(), text()], selections: [text(): text()])
      #expect(Link(link.description) == link)
    }
  }
}
