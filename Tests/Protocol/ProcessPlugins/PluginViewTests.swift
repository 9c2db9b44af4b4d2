import FacetUI
import Testing

@testable import FacetProtocol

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

  @Test(
    arguments: [
      (
        ["kind": "stak", "props": ["spacing": 1], "children": []],
        "has the unknown kind 'stak'; did you mean 'stack'?"
      ),
      (
        ["kind": "hologram"],
        "has the unknown kind 'hologram'; a custom kind needs 'children', as its fallback"
      ),
      (
        ["kind": "table", "props": ["columns": [["widht": 3]]]],
        "has the unknown key 'widht' in 'columns'; did you mean 'width'?"
      ),
      (
        ["kind": "text", "props": ["events": ["clik"]]],
        "wants the unknown event 'clik'; did you mean 'click'?"
      ),
      (["kind": "map", "prop": [:], "children": []], "has the unknown key 'prop'; did you mean 'props'?"),
      (["kind": "map", "props": ["zoom": 3], "children": []], nil),
      (["kind": "canvas", "props": ["label": "A map", "events": ["click", "zoom"]]], nil),
    ] as [(Value, String?)])
  func namesAreCheckedAgainstTheCatalogue(view: Value, problem: String?) throws {
    let found = try PluginView(view).unknownNames.map { $0.name.message(at: $0.path) }
    #expect(found == (problem.map { ["view \($0)"] } ?? []))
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
