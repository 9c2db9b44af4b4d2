import FacetUI
import Testing

struct NodeCodingTests {
  private let node = ViewTree(VStack(spacing: 1) { Text("a").bold().padding(1) }).root

  @Test func aNodeIsEncodedAsTheProtocolWritesIt() throws {
    #expect(try Value(encoding: node).json == node.value.json)
    #expect(try node.value.decoded(as: Node.self) == node)
  }

  @Test func anyCoderWillDo() throws {
    #expect(try JSONDecoder().decode(Node.self, from: JSONEncoder().encode(node)) == node)
  }

  @Test func propsAndChildrenMayBeLeftOut() throws {
    let value: Value = ["id": "a", "kind": "map"]
    #expect(try value.decoded(as: Node.self) == Node(id: "a", kind: Node.Kind(rawValue: "map")))
  }

  @Test func propsThatAreNoObjectAreRefused() {
    let value: Value = ["id": "a", "kind": "text", "props": 3]
    let error = #expect(throws: FacetError.self) { try value.decoded(as: Node.self) }
    #expect(error?.message == "'props': expected an object, found the number 3")
  }
}
