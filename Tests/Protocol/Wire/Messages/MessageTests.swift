import FacetKernel
import FacetProtocol
import Testing

struct MessageTests {
  @Test(arguments: [
    Message.request(id: 1, method: "get", params: ["feature": "a\nb"]),
    .request(id: .null, method: "get", params: .null),
    .notification("cancel", ["id": .uint(.max)]),
    .response(id: "x", .success(.null)),
    .response(id: 2, .failure(RPCError(FacetError(.timedOut, "late")))),
  ])
  func whatIsWrittenReadsBackTheSame(message: Message) throws {
    #expect(message.line.firstIndex(of: 0x0A) == message.line.count - 1)
    #expect(try Message(Value(json: message.line)) == message)
  }

  @Test(arguments: [
    ("5", Value.null, "a message must be an object, not the number 5"),
    (#"{"id":1,"method":"get"}"#, 1, #"a message must have "jsonrpc": "2.0""#),
    (#"{"jsonrpc":"2.0","id":[],"method":"get"}"#, .null, "'id' must be a string or a number"),
    (#"{"jsonrpc":"2.0","method":1}"#, .null, "'method' must be a string, not the number 1"),
    (
      #"{"jsonrpc":"2.0","id":"a","method":"get","params":true}"#, "a", "'params' must be an object, not true"
    ),
    (
      #"{"jsonrpc":"2.0","id":3}"#, 3,
      "a message must have a 'method', or an 'id' with a 'result' or an 'error'"
    ),
  ])
  func whatIsNoMessageIsRefusedUnderItsID(json: String, id: Value, cause: String) throws {
    let value = try Value(json: json)
    let malformed = try #require(throws: Message.Malformed.self) { try Message(value) }
    #expect(malformed.id == id)
    #expect(malformed.cause.message == cause)
  }

  @Test func aPeersErrorNeedsNoDataAndMayHaveAnyCode() throws {
    let message = try Message(["jsonrpc": "2.0", "id": 1, "error": ["code": 404, "message": "gone"]])
    #expect(message == .response(id: 1, .failure(RPCError(.failed, FacetError(.failed, "gone")))))
  }

  @Test func aParameterThatIsWrongIsNamed() throws {
    let params = try Params(["featur": "a", "wait": "yes", "count": .null])
    #expect(try params.int("count") == nil)
    #expect(throws: FacetError(.invalid, "'feature' is missing from 'params'; found 'featur'")) {
      try params.string("feature")
    }
    #expect(throws: FacetError(.invalid, "'wait' must be true or false, not the string 'yes'")) {
      try params.bool("wait")
    }
  }
}
