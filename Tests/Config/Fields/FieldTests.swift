import FacetKernel
import Testing

@testable import FacetConfig
@testable import FacetYAML

struct FieldTests {
  @Test func theDeclaredTypeDecides() throws {
    #expect(
      try ["no", "1.10", "0x1F", "'null'"].map { try read($0) { $0.string() } } == [
        "no", "1.10", "0x1F", "null",
      ])
    #expect(
      try ["yes", "On", "'true'", "NO"].map { try read($0) { $0.bool() } } == [true, true, true, false])
    #expect(try ["'5'", "' 5 '", "5.0", "+5", "0x5", "005"].allSatisfy { try read($0) { $0.int() } == 5 })
    #expect(try read("Terminal") { $0.choice(["terminal"], noun: "backend") } == "terminal")
    #expect(try read("[Ctrl+N, '~', ~, 1]") { $0.keys() }.map(\.description) == ["ctrl+n", "~", "~", "1"])
  }

  @Test(arguments: [
    ("500ms", 0.5), ("1.5s", 1.5), ("1h30m", 5_400), ("5 Minutes", 300), ("0", 0), ("2d", 172_800),
  ])
  func durationsHaveUnits(text: String, seconds: Double) throws {
    #expect(try read(text) { $0.duration() }.inSeconds == seconds)
  }

  @Test(arguments: [
    ("5", "add a unit: ms, s, m, h or d"),
    ("1,5s", "a comma is not a decimal point here, so write it like 1.5s"),
    ("-1s", "it cannot be negative"), ("99999999999999999999d", "the limit is 36500d"),
  ])
  func aBadDurationSaysWhy(text: String, advice: String) {
    #expect(
      mistakes { try read(text) { $0.duration() } } == [
        "1:4: 'x' must be a duration such as 500ms, 5s or 1h30m, not '\(text)'; \(advice)"
      ])
  }

  @Test(arguments: ["1.5", "9223372036854775808", "1e30", ".nan", "1,000", "five", "[1]", "''"])
  func aWholeNumberIsNeverGuessed(text: String) {
    #expect(
      mistakes { try read(text) { $0.int() } }.first?.hasPrefix("1:4: 'x' must be a whole number, not")
        == true)
  }

  @Test func aValueLostToACommentSuggestsQuotes() {
    #expect(
      mistakes { try read("#") { $0.keys() } } == [
        "1:1: 'x' has no value; it must be a key such as a, enter or ctrl+n; "
          + "'#' starts a comment, so text that begins with it needs quotes"
      ])
  }

  @Test func textCutByACommaSuggestsQuotes() throws {
    #expect(
      mistakes { try read("{é: 你, help: Add one, then stop, at last. }") { $0.value() } } == [
        "1:26: inside {…} a comma ends the value, so 'then stop' became a key; "
          + "use quotes, as in 'Add one, then stop, at last.'"
      ])
    #expect(try read("{é: 你, b: , c, d}") { $0.value() } == ["é": "你", "b": .null, "c": .null, "d": .null])
  }

  @Test func keysAreMatchedInAnyCaseButOnlyOnce() {
    #expect(mistakes { try read("{Name: a}") { $0.fields(["name"])?.require("name") } } == [])
    #expect(
      mistakes { try read("{name: a, Name: b}") { $0.fields(["name"]) } } == [
        "1:14: duplicate key 'Name'; the first is on line 1"
      ])
  }

  @Test func aPathStartsAtItsFile() throws {
    #expect(
      try ["a/b", "./a", "/a"].map { try read($0) { $0.filePath() } } == ["/here/a/b", "/here/a", "/a"])
  }
}
