import FacetKernel
import FacetTestSupport
import Testing

struct JSONTests {
  @Test(.enabled(if: SharedData.isPresent)) func parsingAgreesWithTheJSONTestSuite() throws {
    let cases = try SharedData.records("json-parsing.jsonl")
    #expect(!cases.isEmpty)
    for record in cases {
      let bytes = try #require(record["base64"]).decoded(as: Data.self)
      #expect(((try? Value(json: bytes)) != nil) == record["accept"]?.bool, "\(record)")
    }
  }

  @Test func escapesAreReadAsTheStandardLibraryReadsUTF16() throws {
    #expect(try Value(json: #""a\ud83d""#) == "a\u{FFFD}")
    #expect(
      try Value(json: #"{"\udcff\ud83d\n": "\ud83d\\ude00"}"#) == ["\u{FFFD}\u{FFFD}\n": "\u{FFFD}\\ude00"])
    var generator = SeededGenerator(seed: 3)
    for _ in 0..<500 {
      let units = (0..<4).compactMap { _ in
        [0x4F60, 0xD83D, 0xDBFF, 0xDC00, 0xDE00].randomElement(using: &generator)
      }
      let text = units.map { #"\u"# + String($0, radix: 16) }.joined()
      #expect(
        try Value(json: "\"\(text)\"") == .string(String(decoding: units.map(UInt16.init), as: UTF16.self)))
    }
  }

  @Test func whatIsWrittenReadsBackTheSame() throws {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<2_000 {
      let value = Value.random(using: &generator)
      #expect(try Value(json: value.json) == value)
      #expect(try Value(json: value.indentedJSON) == value)
      #expect(value.json == value.json.printable)
    }
  }

  @Test func damagedInputIsRefusedOrReadButNeverTraps() throws {
    var generator = SeededGenerator(seed: 2)
    for _ in 0..<5_000 {
      var bytes = Array(Value.random(using: &generator).json.utf8)
      bytes[Int.random(in: bytes.indices, using: &generator)] = .random(in: 0...255, using: &generator)
      if let value = try? Value(json: bytes) { #expect(try Value(json: value.json) == value) }
    }
  }

  @Test(arguments: [
    "999999999", "-999999999", "1000000000",
    "9223372036854775807", "-9223372036854775808", "18446744073709551615", "9007199254740993",
  ])
  func integersStayExact(text: String) throws {
    #expect(try Value(json: text).json == text)
  }

  @Test func nestingIsLimited() throws {
    func nested(_ depth: Int) -> String {
      String(repeating: "[", count: depth) + String(repeating: "]", count: depth)
    }
    #expect(try Value(json: nested(256)).json == nested(256))
    #expect(throws: FacetError(.tooLarge, "JSON is nested deeper than the limit of 256 levels")) {
      try Value(json: nested(257))
    }
  }

  @Test func anErrorNamesThePlaceAndTheCause() {
    #expect(throws: FacetError(.invalid, "invalid JSON at byte 8: expected ',' or '}', found ';'")) {
      try Value(json: #"{"a": 1; "b": 2}"#)
    }
  }

  @Test func textThatIsComposedDifferentlyDiffers() {
    #expect(Value.string("é") != .string("e\u{301}"))
    #expect((["é": 1, "e\u{301}": 2] as Value.Object).count == 2)
  }

  @Test func aLargeObjectKeepsItsOrderAndFindsItsMembers() {
    var object = Value.Object((0..<100).map { ("k\($0)", .int($0)) })
    object["k3"] = nil
    object["k50"] = "changed"
    #expect(object.keys.prefix(4) == ["k0", "k1", "k2", "k4"])
    #expect([object["k3"], object["k50"], object["k99"]] == [nil, "changed", 99])
    #expect(object == Value.Object(object.reversed().map { ($0.key, $0.value) }))
  }
}
