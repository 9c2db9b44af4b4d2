import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetConfig
@testable import FacetYAML

struct ParsingTests {
  static let clean = "title: Café 😀\nkeys: [a, b]\n"
  static let data: Value = ["title": "Café 😀", "keys": ["a", "b"]]

  @Test(arguments: [
    "\u{FEFF}" + clean, clean.replacing("\n", with: "\r\n"), "---\n" + clean, clean + "---\n",
    clean + "...\n",
    clean.replacing("\n", with: "  \n\n"), "%YAML 1.2\n---\n" + clean, "? title\n: Café 😀\nkeys: !x [a, b]",
  ])
  func anOrdinaryFileReadsAsTheCleanOne(text: String) throws {
    #expect(try parse(text) == Self.data)
  }

  @Test(arguments: ["", "\u{FEFF}"], [false, true])
  func wideEncodingsAreRead(mark: String, isBigEndian: Bool) throws {
    func bytes(_ units: [some FixedWidthInteger]) -> [UInt8] {
      units.flatMap { withUnsafeBytes(of: isBigEndian ? $0.bigEndian : $0.littleEndian, Array.init) }
    }
    #expect(try parse(bytes: bytes(Array((mark + Self.clean).utf16))) == Self.data)
    #expect(try parse(bytes: bytes((mark + Self.clean).unicodeScalars.map(\.value))) == Self.data)
  }

  @Test(
    arguments: [
      ([0xFF, 0xFE, 0x61, 0, 0x62], "UTF-16"), ([0x61, 0, 0x62, 0, 0, 0xD8, 0x63, 0], "UTF-16"),
      ([0, 0, 0, 0x61, 0, 0], "UTF-32"), ([0x61, 0, 0, 0, 0, 0, 0x11, 0], "UTF-32"),
    ] as [([UInt8], String)])
  func damagedWideTextIsRefused(bytes: [UInt8], name: String) {
    #expect(
      mistakes { try parse(bytes: bytes) } == [
        "1:1: the file starts as \(name), but is damaged or cut short; save it again, as UTF-8"
      ])
  }

  @Test func writtenKeysBeatMergedOnesAndEarlierMergesBeatLaterOnes() throws {
    let value = try parse(
      "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {w: 0, <<: [*a, *b], x: 3}\nd: {'<<': 1}")
    #expect(value["c"]?.json == #"{"w":0,"y":1,"z":2,"x":3}"#)
    #expect(value["d"] == ["<<": 1])
  }

  @Test func coreTagsApplyAndOthersAreIgnored() throws {
    #expect(try parse("[!!str 1, !!int '2', !thing 3, ! 4]") == ["1", 2, 3, "4"])
  }

  @Test(arguments: [
    ("a:\n\tb: 1", "2:1: YAML does not allow a tab here; indent with spaces"),
    ("a:\n  b: 1\n\tc: 2", "3:1: YAML does not allow a tab here; indent with spaces"),
    ("key: -", "1:6: YAML gives '-' a meaning of its own here; for the text, use quotes, as in \"-\""),
    ("key: *", "1:6: YAML gives '*' a meaning of its own here; for the text, use quotes, as in \"*\""),
    ("key: ?", "1:6: YAML gives '?' a meaning of its own here; for the text, use quotes, as in \"?\""),
    ("a: {key: *}", "1:10: YAML gives '*' a meaning of its own here; for the text, use quotes, as in \"*\""),
    ("a: {key: ?}", "1:10: YAML gives '?' a meaning of its own here; for the text, use quotes, as in \"?\""),
    ("a: [b, ?]", "1:8: YAML gives '?' a meaning of its own here; for the text, use quotes, as in \"?\""),
    (
      "a: {key: #}\n",
      "1:10: a bracket on this line is never closed, as '#' starts a comment; text with a '#' needs quotes"
    ),
    ("a:\n  - b: 1\n  c: 2", "3:3: 'c' does not fit at this indentation; line it up with 'b' (column 5)"),
    ("```yaml\na: 1\n```", "1:1: this is a fence from Markdown; remove it, and the one that closes it"),
    ("a:\u{A0}1\nb: 2", "1:3: this is a no-break space, as a web page has; type a plain one"),
    ("key: @", "1:6: YAML gives '@' a meaning of its own here; for the text, use quotes, as in \"@\""),
    ("a: {token: ${T}}", "1:12: inside {…} or […], a value with ${T} needs quotes: write \"${T}\""),
    (
      "features: {counter:}",
      "1:19: inside {…} or […], a key's colon needs a space after it: write 'counter: }'"
    ),
    ("a: {b: 1, c:, d: 2}", "1:12: inside {…} or […], a key's colon needs a space after it: write 'c: ,'"),
    ("a: {b:[1]}", "1:6: inside {…} or […], a key's colon needs a space after it: write 'b: ['"),
    ("a: {b: c:}", "1:9: inside {…} or […], a value with ':}' needs quotes"),
    ("a: [b:?c]", "1:6: inside {…} or […], a value with ':?' needs quotes"),
    ("a: 'open\nb: 1", "1:4: this quote is never closed"),
    ("a: b: c", "1:5: a value that holds ': ' or ends in ':' needs quotes"),
    ("a: 1\nb:2\nc: 3", "2:1: expected 'key: value', with a space after the colon"),
    ("a: 'b' c", "1:8: unexpected text after the end of a value; put the whole value in quotes"),
    (
      "a:\n    b: 1\n  c: 2",
      "3:3: 'c' does not fit at this indentation; line it up with 'b' (column 5) or 'a' (column 1)"
    ),
    ("a: [b, c\nd: 1", "2:2: expected ',' or ']' for the bracket at 1:4; quote text that has brackets"),
    ("a: é\u{1B}", "1:5: a control character cannot be typed as it is; remove it, or write \"\\u001b\""),
    ("a: 1\nb: 2\na: 3", "3:1: duplicate key 'a'; the first is on line 1"),
    ("a: &x [*x]", "1:8: the alias *x is inside its own anchor, which makes a cycle"),
    ("a: &base 1\nb: *bsae", "2:4: unknown alias '*bsae'; did you mean *base?"),
    ("a: 1\n---\nb: 2", "2:1: a second document starts here; a file holds only one"),
    ("a: !!int five", "1:4: 'five' does not fit its tag !!int"),
    ("<<: 3", "1:5: '<<' merges a mapping or a list of mappings, as in '<<: *defaults'"),
  ])
  func aMistakeIsPlacedAndExplained(text: String, expected: String) {
    #expect(mistakes { try parse(text) } == [expected])
  }

  @Test(arguments: [0xE9, 0x93] as [UInt8])
  func aWindowsByteIsPlaced(byte: UInt8) {
    let found = mistakes { try parse(bytes: Array("a: 1\r\né: caf".utf8) + [byte] + Array(" noir\n".utf8)) }
    let name = String(byte, radix: 16, uppercase: true)
    #expect(
      found == [
        "2:7: the byte 0x\(name) is not UTF-8, and may be Windows-1252 or Latin-1; save the file as UTF-8"
      ])
  }

  @Test func aDiagnosticShowsItsLineWithACaret() {
    let error = #expect(throws: Diagnostics.self) { try parse("a: 1\n你好: {b: 1, b: 2}") }
    #expect(
      error?.description == """
        a.yaml:2:12: error: duplicate key 'b'; the first is on line 2
          2 | 你好: {b: 1, b: 2}
            |              ^
        """)
  }

  @Test func surrogatePairsInJSONAreRead() throws {
    #expect(try parse(#"{"a": "\ud83d\uDE00 \\ud83d\\ude00 \u00e9"}"#) == ["a": #"😀 \ud83d\ude00 é"#])
    #expect(try parse(#"{a: '\ud83d\ude00'}"#) == ["a": #"\ud83d\ude00"#])
  }

  @Test func jsonIsReadAsTheSameData() throws {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<500 {
      let value = Value.array([.random(using: &generator)])
      // Keys that differ only in composition look the same, and so count as duplicates.
      if value.json.unicodeScalars.contains("\u{301}") { continue }
      #expect(try parse(Bool.random(using: &generator) ? value.json : value.indentedJSON) == value)
    }
  }

  @Test func damagedFilesGiveAConfigOrAPlacedMistakeAndNoControlCharacters() {
    let sample = Array(
      "features:\n  counter: &c\n    settings: {step: 2}\n  b: {<<: *c, plugin: counter}\npages: [{title: é, layout: b}]\n"
        .utf8)
    let noise = Array("\n\r\t -:?,[]{}#&*!|>'\"%$\u{1B}0".utf8) + [0, 0xC3, 0xFF]
    var generator = SeededGenerator(seed: 2)
    for _ in 0..<1_000 {
      var bytes = sample
      for _ in 0...Int.random(in: 0...3, using: &generator) {
        bytes[Int.random(in: bytes.indices, using: &generator)] = noise.randomElement(using: &generator) ?? 0
      }
      do {
        _ = try YAMLDocument(SourceFile(bytes: bytes, name: "a")).read {
          ConfigFile.read($0, catalog: Samples.catalog, environment: [:])
        }
      } catch {
        #expect(
          error.all.allSatisfy {
            (1...12).contains($0.position.line) && $0.message != "this file cannot be read"
          })
        #expect(!error.description.utf8.contains { $0 < 0x20 && $0 != 0x0A })
      }
    }
  }
}
