import FacetKernel
import Testing

struct CodingTests {
  private enum Shape: Codable, Equatable {
    case dot
    case circle(radius: Double)
  }

  private struct Everything: Codable, Equatable {
    var big = UInt64.max
    var ratio: Float = 0.1
    var missing: String?
    var nested: [Int?] = [1, nil]
    var shapes = [Shape.dot, .circle(radius: .infinity)]
    var tags: Set = [10, 9, 2]
    var scores = ["b": 2, "a": 1]
    var when = Date(timeIntervalSince1970: 1.5)
    var wait = Duration.milliseconds(300)
    var link = URL(string: "https://example.com/a")
    var bytes = Data("hi".utf8)
    var free: Value = ["x": [true, .null]]
  }

  @Test func valuesHaveOnePlainFormAndComeBackWhole() throws {
    let json = try Value(encoding: Everything()).json
    #expect(
      json == #"{"big":18446744073709551615,"ratio":0.1,"missing":null,"nested":[1,null],"#
        + #""shapes":[{"dot":{}},{"circle":{"radius":"Infinity"}}],"tags":[2,9,10],"scores":{"a":1,"b":2},"#
        + #""when":1.5,"wait":0.3,"link":"https://example.com/a","bytes":"aGk=","free":{"x":[true,null]}}"#)
    #expect(try Value(json: json).decoded() == Everything())
  }

  @Test func anErrorNamesTheFieldAndTheCause() throws {
    struct Order: Decodable { let lines: [[String: UInt8]] }
    func message(_ json: String) -> String? {
      #expect(throws: FacetError.self) { try Value(json: json).decoded(as: Order.self) }?.message
    }
    #expect(message("{}") == "'lines' is missing")
    #expect(message(#"{"lines": 3}"#) == "'lines': expected a list, found the number 3")
    #expect(
      message(#"{"lines": [{}, {"n": 256}]}"#)
        == "'lines[1].n': expected a whole number from 0 to 255, found the number 256")
  }

  @Test(arguments: ["1.5", "1e300", "9223372036854775808", "-9223372036854775809", "\"1\""])
  func aNumberThatIsNoIntIsRefusedRatherThanRounded(json: String) {
    #expect(throws: FacetError.self) { try Value(json: json).decoded(as: Int.self) }
  }

  @Test func aValueAlsoTravelsThroughOtherCoders() throws {
    let value: Value = ["a": [1, 2.5, "x", false, .null], "b": [:]]
    #expect(try JSONDecoder().decode(Value.self, from: JSONEncoder().encode(value)) == value)
  }
}
