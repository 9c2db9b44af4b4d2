import FacetUI
import Testing

struct ANSITests {
  /// In these tests `^` stands for ESC.
  private func parse(_ text: String) -> Text { Text(ansi: text.replacing("^", with: "\u{1B}")) }

  @Test func stylesLastUntilTheyAreChanged() {
    #expect(parse("^[31;4mHello^[0m") == Text("Hello").color(.red).underline())
    #expect(
      parse("a^[1;2mb\nc^[22;44md^[me") == Text("a") + Text("b\nc").bold().dim() + Text("d").background(.blue)
        + Text("e"))
    #expect(
      parse("^[91;103ma^[39mb") == (Text("a").color(Color(index: 9)) + Text("b")).background(Color(index: 11))
    )
  }

  @Test(
    arguments: [
      ("38;5;208", Color(index: 208)), ("38:5:208", Color(index: 208)),
      ("38;2;1;2;3", Color(red: 1, green: 2, blue: 3)), ("38:2::1:2:3", Color(red: 1, green: 2, blue: 3)),
      ("38:2:1:2:3", Color(red: 1, green: 2, blue: 3)), ("38;5;256", nil), ("58;2;1;3;4", nil),
      ("4;4:0", nil),
      ("99999999999999999999999", nil),
    ] as [(String, Color?)])
  func anExtendedColourTakesItsOwnParametersOnly(parameters: String, color: Color?) {
    #expect(parse("^[\(parameters);1ma") == Text("a").color(color).bold())
  }

  @Test(arguments: [
    ("a^[2Jb^[?25lc^[>4;1md", "abcd"), ("a^]0;title\u{7}b^]8;;url^\\c", "abc"), ("a^(Bb^7c", "abc"),
    ("a^]0;never ended\nb", "a\nb"), ("a^[31", "a"), ("a^", "a"), ("a\0\u{7}\u{7F}\tb", "a\tb"),
    ("10%\r50%\r100%\r", "100%"), ("a\r\nb\rc\r\nd", "a\nc\nd"), ("é\u{8}é_\u{8}b\n\u{8}", "éb\n"), ("", ""),
  ])
  func onlyWhatATerminalWouldShowIsKept(output: String, shown: String) {
    #expect(parse(output) == Text(shown))
  }

  @Test(arguments: [
    ("CPU^[10C42%", "CPU          42%"), ("a^[Cb^[0Cc", "a b c"), ("ab^[6Gc\n你^[6Gd", "ab   c\n你   d"),
    ("abc^[2Gd", "abcd"), ("a\tb^[12Gc", "a\tb  c"), ("^[Ha^[1;4Hb", "a  b"), ("done\r^[4C", "done"),
  ])
  func aMoveToTheRightLeavesAGap(output: String, shown: String) {
    #expect(parse(output) == Text(shown))
  }

  @Test func aGapHasNoStyleAndIsBounded() {
    #expect(parse("^[4ma^[2Cb") == Text("a").underline() + Text("  ") + Text("b").underline())
    #expect(parse(String(repeating: "^[99999C", count: 1_000)).plainText.count < 2_000)
  }

  @Test(arguments: [
    ("^(0lqqk^(B lqqk", "┌──┐ lqqk"), ("^)0x\u{E}x 1\u{F}x", "x│ 1x"), ("\u{E}q", "q"), ("^(0q^cq", "─q"),
  ])
  func lineDrawingLettersAreLines(output: String, shown: String) {
    #expect(parse(output) == Text(shown))
  }

  @Test func aSliceKeepsItsStyles() {
    let text = parse("ab^[31mcé^[0mf")
    #expect(text.slice(utf8: 1..<5) == Text("b") + Text("cé").color(.red))
    #expect(text.slice(utf8: 5..<99) == Text("f"))
    #expect(text.slice(utf8: -5..<0) == Text(""))
  }

  @Test func noInputLeavesAControlCharacterOrLosesALine() {
    let pieces = [
      "\u{1B}", "\u{1B}[", "]", "38", ";", ":", "2", "5", "m", "\r", "\n", "\u{8}", "\u{7}", "é", "a",
    ]
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<2_000 {
      let output = (0..<20).compactMap { _ in pieces.randomElement(using: &generator) }.joined()
      let shown = Text(ansi: output).plainText
      #expect(
        shown.utf8.filter { $0 < 0x20 } == output.utf8.filter { $0 == 0x0A }, "\(output.debugDescription)")
      #expect(String(strippingANSI: output.utf8) == shown, "\(output.debugDescription)")
      #expect(!shown.contains("\u{FFFD}"), "\(output.debugDescription)")
    }
  }

  @Test func aBackspaceAfterAStrayByteErasesOnlyThatByte() {
    #expect(String(strippingANSI: [0x61, 0x80, 0x08]) == "a")
    #expect(String(strippingANSI: [0x0A, 0x80, 0x08, 0x0D, 0x78]) == "\nx")
  }

  @Test func noBytesTrapOrLoseALine() {
    let telling = Array("\u{1B}[1m\r\n\u{8}é😀a".utf8)
    var generator = SeededGenerator(seed: 2)
    for _ in 0..<5_000 {
      let output = (0..<24).compactMap { _ in
        (telling + [.random(in: 0...255, using: &generator)]).randomElement(using: &generator)
      }
      let shown = String(strippingANSI: output)
      #expect(shown.utf8.filter { $0 < 0x20 && $0 != 0x09 } == output.filter { $0 == 0x0A }, "\(output)")
    }
  }
}
