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
