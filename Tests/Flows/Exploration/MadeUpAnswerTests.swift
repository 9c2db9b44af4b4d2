import FacetHeadless
import Testing

@testable import FacetFlows

struct MadeUpAnswerTests {
  @Test(
    arguments: [
      (["body": "[1,2,3]"], ["body": "[2,3]"]),
      (["body": #"{"items":[{"a":1},{"a":2}]}"#], ["body": #"{"items":[{"a":2}]}"#]),
      (["result": ["columns": ["a"], "rows": [[1], [2]]]], ["result": ["columns": ["a"], "rows": [[2]]]]),
      (["result": ["stdout": "A  B\n1  2\n3  4\n"]], ["result": ["stdout": "A  B\n3  4\n"]]),
      (
        ["result": ["stdout": "aaaaaaa\nOne\nbbbbbbb\nAnd two\n"]],
        ["result": ["stdout": "bbbbbbb\nAnd two\n"]]
      ),
    ] as [(Value, Value)])
  func aRowIsLeftOutOfAList(answer: Value, expected: Value) throws {
    #expect(.object(Omission.first.applied(to: try #require(answer.object))) == expected)
  }

  @Test(
    arguments: [
      ["body": #"{"times":[1,2],"values":[3,4]}"#], ["body": #"{"total":2,"items":[{"a":1},{"a":2}]}"#],
      ["body": "Hello"], ["result": ["stdout": "main\n"]], ["error": "failed"],
    ] as [Value])
  func whatIsNotPlainlyOneListStaysWhole(answer: Value) throws {
    for omission in Omission.allCases {
      #expect(.object(omission.applied(to: try #require(answer.object))) == answer)
    }
  }

  @Test func aTamedAnswerHasDistinctIdsAndKeepsToItsRequest() {
    var list = AnswerTamer(arguments: ["limit": 2], turn: 0)
    let rows =
      list.tamed([["id": 0, "size": -7], ["id": 0, "size": -7], ["id": 0, "size": 1]]).array ?? []
    #expect(Set(rows.map { $0["id"] }).count == 2 && rows.map { $0["size"] } == [7, 7])
    var record = AnswerTamer(arguments: ["id": 5], turn: 0)
    #expect(record.tamed(["id": 0, "name": "a"]) == ["id": 5, "name": "a"])
  }
}
