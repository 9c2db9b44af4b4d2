import FacetTestSupport
import FacetUI
import Testing

@testable import FacetScreen

struct CatalogueTests {
  /// The cells of each row of the table under a heading of the manual.
  private func table(_ title: String) throws -> [[String]] {
    let section = try MarkdownPage("docs/nodes.md").text.split(separator: "\n## ").first {
      $0.hasPrefix(title)
    }
    return try #require(section).split(separator: "\n").filter { $0.hasPrefix("| `") }.map {
      $0.split(separator: "|").map(String.init)
    }
  }

  /// The names in code style, but for those in a remark.
  private func names(_ cell: String) -> [String] {
    cell.replacing(/\([^)]*\)/, with: "").matches(of: /`(\w+)`/).map { String($0.1) }
  }

  @Test func theScreenHasAnElementOfItsOwnForEachKind() {
    #expect(Set(ScreenElement.types.keys) == Set(NodeCatalogue.kinds.keys))
    #expect(ScreenElement.types.filter { $0.value == StackElement.self }.map(\.key) == [.stack])
  }

  @Test func theManualListsWhatAnyNodeTakes() throws {
    #expect(try table("Props of any node").flatMap { names($0[0]) } == NodeCatalogue.common.props)
    #expect(
      try table("Events of any node").flatMap { names($0[0]) } == NodeCatalogue.common.events.map(\.rawValue))
  }

  @Test func theManualListsEachKindWithItsPropsAndEvents() throws {
    let rows = Dictionary(uniqueKeysWithValues: try table("Kinds").map { (names($0[0])[0], $0) })
    func listed(_ kind: String, column: Int) -> Set<String> {
      let cell = rows[kind]?[column] ?? ""
      guard let other = cell.firstMatch(of: /^ As `(\w+)`/).map({ String($0.1) }) else {
        return Set(names(cell))
      }
      return listed(other, column: column).union(names(cell).dropFirst())
    }
    #expect(Set(rows.keys) == Set(NodeCatalogue.kinds.keys.map(\.rawValue)))
    let common = NodeCatalogue.common
    for (kind, entry) in NodeCatalogue.kinds {
      #expect(listed(kind.rawValue, column: 1).subtracting(common.props) == Set(entry.props), "\(kind)")
      let events = Set(listed(kind.rawValue, column: 3).map(Node.Event.Kind.init))
      #expect(events.subtracting(common.events) == Set(entry.events), "\(kind)")
    }
  }
}
