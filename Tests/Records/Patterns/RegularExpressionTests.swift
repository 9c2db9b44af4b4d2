import FacetUI
import Testing

@testable import FacetRecords

struct RegularExpressionTests {
  @Test func aMatchIsARangeOfBytes() throws {
    let expression = try RegularExpression(#"é\w+"#)
    #expect(try expression.firstMatch(in: "un été, un éclair") == 3..<8)
    #expect(try expression.firstMatch(in: "un été, un éclair", from: 8) == 13..<20)
    #expect(try expression.firstMatch(in: "Été") == nil && expression.firstMatch(in: "", from: 5) == nil)
    #expect(try RegularExpression("été", ignoresCase: true).firstMatch(in: "ÉTÉ") == 0..<5)
    #expect(try RegularExpression("b$").firstMatch(in: "a\0b") == 2..<3)
  }

  @Test func aBadPatternSaysWhy() {
    let error = #expect(throws: FacetError.self) { try RegularExpression("a(b") }
    #expect(error?.message == "cannot use the regular expression “a(b”: missing closing parenthesis")
  }

  /// The first is exponential at one position, and the second is cheap at each of very many.
  @Test(arguments: [("^(a|aa)+$", 60), (#"a+\d"#, 60_000), ("(*LIMIT_MATCH=4000000000)(a+)+$", 60)])
  func aSearchThatWouldTakeLongGivesUp(pattern: String, length: Int) throws {
    let text = String(repeating: "a", count: length) + "!"
    let error = #expect(throws: FacetError.self) { try RegularExpression(pattern).firstMatch(in: text) }
    #expect(error?.message.hasSuffix("takes too many steps; simplify it") == true)
  }

  @Test func anOrdinaryPatternSearchesALongLine() throws {
    let line = String(repeating: "lorem ipsum 12 ", count: 4_000) + "ERROR 503"
    #expect(try RegularExpression(#"\b(WARN|ERROR|FATAL)\b.*\d{3}"#).firstMatch(in: line)?.count == 9)
  }

  @Test func theFirstRuleThatIsFoundGivesTheColour() throws {
    let rules = try ColorRules(["Loop": "error", "Crash|Run": "#00ff00", "^x": "208"])
    #expect(try rules.color(of: "CrashLoopBackOff") == .error && rules.color(of: "Pending") == nil)
    #expect(try rules.color(of: "Running") == Color(red: 0, green: 255, blue: 0))
    #expect(try rules.color(of: "x") == Color(index: 208))
    #expect(throws: FacetError.self) { try ColorRules(["a": "sucess"]) }
  }
}
