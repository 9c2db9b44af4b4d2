import Testing

@testable import FacetFlows

struct ComparisonTests {
  private static let sides: [(text: String, value: Value?)] = [
    ("a.b", nil), (#"a.rows[0]["Use <%>"]"#, nil), ("count(a-1.items)", nil), ("count( a.b )", nil),
    ("-3", -3),
    ("1.5", 1.5), ("true", true), ("null", .null), (#""x == \"y\"""#, #"x == "y""#), (#"'a\b'"#, #"a\b"#),
    ("''", ""),
  ]

  @Test func anyTwoSidesAreReadAroundAnyRelationHoweverTheyAreSpaced() throws {
    var random = SeededGenerator(seed: 1)
    for _ in 0..<500 {
      let sides = try (0..<2).map { _ in try #require(Self.sides.randomElement(using: &random)) }
      let relation = try #require(Comparison.Relation.allCases.randomElement(using: &random))
      let text = ["", sides[0].text, relation.rawValue, sides[1].text]
        .map { $0 + (Bool.random(using: &random) ? " " : "") }.joined()
      let comparison = try Comparison(parsing: text)
      #expect(comparison.relation == relation, "\(text)")
      for (side, expected) in zip([comparison.left, comparison.right], sides) {
        #expect(expected.value.map { side == .literal($0) } ?? (side.path != nil), "\(text)")
      }
    }
  }

  @Test func textAtRandomIsReadOrRefusedWithAReason() {
    var random = SeededGenerator(seed: 2)
    let pieces = [
      "a", ".", "b", "[", "]", "0", "\"", "'", "\\", "count(", ")", "<", "=", "!", " ", "é", "-", "1e9",
    ]
    for _ in 0..<3_000 {
      let text = (0..<Int.random(in: 0...9, using: &random)).compactMap { _ in
        pieces.randomElement(using: &random)
      }
      do { #expect(try Comparison(parsing: text.joined()).text == text.joined()) } catch {
        #expect(error.code == .invalid)
      }
    }
  }

  @Test func largeWholeNumbersAreComparedExactlyAndNothingIsInOrderWithNull() throws {
    let less = try Comparison(parsing: "a.b < a.c")
    #expect(try less.holds(.int(.max - 1), .int(.max)) && less.holds(1, 1.5) && less.holds("a", "b"))
    #expect(try !less.holds(.null, 1) && !less.holds(1, .null))
    #expect(try Comparison(parsing: "a.b != 1").holds(.null, 1))
    #expect(throws: FacetError.self) { try less.holds(1, "2") }
  }
}
