import FacetUI
import Testing

/// What a client of the protocol sends, and the nodes that it then gets.
struct DocumentEventTests {
  private let document = Shared(
    TextDocument("one\r\ntwo\n" + String(repeating: "x", count: 3_000) + "\nlast two"))
  private let tree: ViewTree

  init() {
    tree = ViewTree(
      document { held in DocumentEditor(document: held.value) { held.value.apply($0) }.id("text") })
  }

  private func send(_ kind: Node.Event.Kind, _ value: Value = .null) throws -> Value.Object {
    try tree.dispatch(Node.Event(kind, target: "text", value: value))
    return tree.root.props
  }

  @Test func aWindowSaysWhereItsRowsAre() throws {
    #expect(
      tree.root.props["endings"] == [2, 1, 0, 1, 0]
        && tree.root.children.map(\.kind) == Array(repeating: .text, count: 5))
    let props = try send(.window, ["start": 3, "count": 9])
    #expect(
      ["count", "start", "offset", "line", "continues", "length", "lineCount"].map { props[$0] } == [
        5, 3, 2_057, 3, true, 3_018, 4,
      ])
    #expect(tree.root.children.last?.props == ["text": "last two"])
    #expect(try send(.window, ["start": .int(.max), "count": 1])["start"] == 4)
    #expect(throws: FacetError.self) { try send(.window, ["start": 0, "count": 10_001]) }
  }

  @Test func aClientFindsCutsAndUndoes() throws {
    let props = try send(.find, ["text": "two", "backward": true])
    #expect(props["found"] == ["text": "two", "count": 2, "index": 1])
    #expect(
      props["selection"] == [
        "anchor": 3_015, "cursor": 3_018, "row": 4, "lineStart": 3_010, "lineEnd": 3_018,
      ])
    #expect(
      try send(.copy, ["cut": true])["copied"] == ["number": 1, "text": "two"]
        && document.value.length == 3_015)
    #expect(try send(.undo)["canRedo"] == true && document.value.length == 3_018)
    #expect(try send(.select, ["anchor": -5, "cursor": .int(.max)])["selection"]?["cursor"] == 3_018)
  }
}
