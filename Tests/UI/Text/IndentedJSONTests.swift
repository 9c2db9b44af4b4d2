import FacetTestSupport
import FacetUI
import Testing

struct IndentedJSONTests {
  @Test func onlyWhiteSpaceChanges() {
    let text = #"{"a":1.10,"a" : [ ],"\\":["\" ,{",1E+2,123456789012345678901234567890],"é":{}}"#
    let expected = #"""
      {
        "a": 1.10,
        "a": [],
        "\\": [
          "\" ,{",
          1E+2,
          123456789012345678901234567890
        ],
        "é": {}
      }
      """#
    #expect(TextDocument(indentingJSON: text)?.text == expected)
  }

  @Test(arguments: ["", "<p>", "{", "[1 2]", "]", String(repeating: "[", count: 10_000)])
  func whatIsNotJSONIsRefused(text: String) { #expect(TextDocument(indentingJSON: text) == nil) }

  @Test func anyValueIsLaidOutAsTheWriterWould() {
    var random = SeededGenerator(seed: 1)
    for _ in 0..<200 {
      let value = Value.random(using: &random)
      #expect(TextDocument(indentingJSON: value.json)?.text == value.indentedJSON)
    }
  }
}
