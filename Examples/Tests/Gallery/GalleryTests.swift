import FacetTesting
import Testing

@testable import GalleryPlugin

@Suite struct GalleryTests {
  /// The names in the first column of the manual's table of kinds.
  private func documentedKinds() throws -> Set<String> {
    let manual = URL(filePath: #filePath).appending(path: "../../../../docs/nodes.md").standardized
    let lines = try String(contentsOf: manual, encoding: .utf8).split(separator: "\n")
    let rows = lines.drop { $0 != "## Kinds" }.dropFirst().prefix { !$0.hasPrefix("## ") }.filter {
      $0.hasPrefix("| `")
    }
    return Set(rows.map { String($0.dropFirst(3).prefix { $0 != "`" }) })
  }

  private func kinds(in node: Node) -> [String] { [node.kind.rawValue] + node.children.flatMap(kinds) }

  @Test func itShowsEveryKindOfNode() throws {
    var shown: Set<String> = []
    for tab in Gallery.Settings.Tab.allCases {
      let tester = FeatureTester(Gallery(settings: .init(tab: tab)))
      if tab == .overlays { for label in ["Tell", "Ask"] { tester.tap(label) } }
      shown.formUnion(kinds(in: tester.root))
    }
    #expect(try shown == documentedKinds().union(["stars"]))
  }
}
