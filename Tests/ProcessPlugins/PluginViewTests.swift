import FacetTestSupport
import FacetUI
import Testing

@testable import FacetProcessPlugins

struct PluginViewTests {
  @Test func nodesWithNoIDGetOneThatFollowsTheNearestGivenID() throws {
    let row: Value = ["id": "a", "kind": "row", "children": [["kind": "text"]]]
    let view = try PluginView(["kind": "list", "children": [["kind": "text"], row]])
    #expect(view.root.id == "/" && view.root.props == ["count": 2])
    #expect(view.root.children.map(\.id) == ["/0", "a"])
    #expect(view.root.children[1].children.map(\.id) == ["/#a/0"])
    #expect(view.givenIDs == ["a"])
    #expect(view.wholeListIDs == ["/"])
  }

  @Test func whatARenderLeavesAloneSharesItsStorageWithTheLast() throws {
    func view(_ text: Value, after earlier: PluginView?) throws -> PluginView {
      let rows: [Value] = ["same", text].map {
        ["kind": "row", "children": [["kind": "text", "props": ["text": $0]]]]
      }
      let line: Value = [
        "method": "render", "params": ["view": ["kind": "stack", "children": .array(rows)]],
      ]
      return try #require(PluginView(renderedBy: .success(line), after: earlier))
    }
    let old = try view("old", after: nil)
    let new = try view("new", after: old)
    #expect(try new.root == view("new", after: nil).root)
    #expect(
      zip(old.root.children, new.root.children).map { $0.children.sharesStorage(with: $1.children) } == [
        true, false,
      ])
  }

  @Test(
    arguments: [
      (
        ["kind": "stack", "children": [["kind": "text", "props": "hi"]]],
        "view.children[0].props must be an object, not the string 'hi'"
      ),
      (
        ["id": "a", "kind": "stack", "children": [["id": "a", "kind": "text"]]],
        "view.children[0] has the id 'a', which another node has too"
      ),
      ("hi", "view must be an object with a 'kind'"),
    ] as [(Value, String)])
  func aMistakeIsPlaced(view: Value, cause: String) {
    #expect(throws: FacetError(.invalid, cause)) { try PluginView(view) }
  }

  @Test func theKnownNamesAreThoseOfTheManual() throws {
    let sections = try MarkdownPage("docs/nodes.md").text.split(separator: "\n## ")
    func table(_ title: String) -> [[String]] {
      let rows =
        sections.first { $0.hasPrefix(title) }?.split(separator: "\n").filter { $0.hasPrefix("| `") } ?? []
      return rows.map { $0.split(separator: "|").map(String.init) }
    }
    func names(_ cell: String) -> [String] {
      cell.replacing(/\([^)]*\)/, with: "").matches(of: /`(\w+)`/).map { String($0.1) }
    }
    #expect(table("Props of any node").flatMap { names($0[0]) } == NodeNames.commonProps)
    let kinds = Dictionary(uniqueKeysWithValues: table("Kinds").map { (names($0[0])[0], names($0[1])) })
    let documented = kinds.mapValues {
      Set($0.flatMap { kinds[$0].flatMap { $0.contains("count") ? $0 : nil } ?? [$0] })
    }
    #expect(Set(documented.keys) == Set(NodeNames.props.keys.map(\.rawValue)))
    for (kind, props) in NodeNames.props {
      #expect(documented[kind.rawValue]?.subtracting(NodeNames.commonProps) == Set(props), "\(kind)")
    }
  }

  @Test func stderrIsCutIntoLinesAndOnlyTheLastAreKept() {
    var tail = ErrorTail()
    #expect(tail.append(Array("one\r\n\ntw".utf8)) == ["one"])
    #expect(tail.append(Array("o\n".utf8)) == ["two"])
    _ = tail.append(
      Array(((1...20).map { "\($0)\n" }.joined() + String(repeating: "x", count: 100_000)).utf8))
    #expect(tail.finishLine().first?.count == 65_536)
    #expect(tail.lastLines == (14...20).map(String.init) + [String(repeating: "x", count: 500)])
  }
}
