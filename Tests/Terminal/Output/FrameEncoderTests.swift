import FacetScreen
import Testing

@testable import FacetTerminal

struct FrameEncoderTests {
  private let red = Style(foreground: .indexed(1))

  @Test func onlyChangedCellsAreWritten() {
    var screen = EncodedScreen(width: 200, height: 50)
    screen.write("Count: 199", x: 1, y: 1, Style(attributes: .bold))
    screen.draw()
    screen.write("Count: 199", x: 1, y: 1, Style(attributes: .bold))
    #expect(screen.draw() == "")
    screen.write("Count: 200", x: 1, y: 1, Style(attributes: .bold))
    #expect(screen.draw() == #"\e[2;9H200"#)
  }

  @Test func theCursorTakesTheShortestWay() {
    var screen = EncodedScreen(width: 40, height: 4)
    screen.write("a bc      d")
    screen.write("e", y: 1)
    screen.write("f", x: 1, y: 3)
    #expect(screen.draw() == "\\e[Ha bc\\e[6Cd\r\ne\\e[2Bf")
  }

  @Test func runsOfSpacesAreErased() {
    var screen = EncodedScreen(width: 40, height: 1)
    screen.write(String(repeating: "x", count: 40))
    screen.draw()
    screen.write("x" + String(repeating: " ", count: 20) + "y" + String(repeating: " ", count: 18))
    #expect(screen.draw() == #"\e[1;2H\e[20X\e[20Cy\e[K"#)
  }

  @Test func aStyleChangeSaysOnlyWhatDiffers() {
    var screen = EncodedScreen(width: 10, height: 1)
    let styles = [
      red.adding([.bold, .dim]), red.adding([.bold, .dim, .italic]), red.adding([.dim, .italic]),
      Style(attributes: .inverse), Style(),
    ]
    for (x, style) in styles.enumerated() { screen.write("x", x: x, style) }
    #expect(screen.draw() == #"\e[H\e[1;2;31mx\e[3mx\e[22;2mx\e[0;7mx\e[mx"#)
  }

  @Test func colorsAreReducedToWhatTheTerminalHas() {
    func frame(_ depth: TerminalProfile.ColorDepth, _ ink: Ink) -> String {
      var screen = EncodedScreen(width: 4, height: 1, profile: TerminalProfile(colors: depth))
      screen.write("x", Style(background: ink, attributes: .inverse))
      return screen.draw()
    }
    #expect(frame(.full, .rgb(255, 135, 0)) == #"\e[H\e[7;48;2;255;135;0mx"#)
    #expect(frame(.palette, .rgb(255, 135, 0)) == #"\e[H\e[7;48;5;208mx"#)
    #expect(frame(.palette, .rgb(48, 48, 50)) == #"\e[H\e[7;48;5;236mx"#)
    #expect(frame(.sixteen, .rgb(152, 195, 121)) == #"\e[H\e[7;42mx"#)
    #expect(frame(.sixteen, .indexed(196)) == #"\e[H\e[7;101mx"#)
    #expect(frame(.none, .indexed(1)) == #"\e[H\e[7mx"#)
  }

  @Test func aLinkIsClosedWithinItsFrame() {
    var screen = EncodedScreen(width: 10, height: 1)
    screen.write("go", screen.grid.style(Style(), linkedTo: "https://example.com/\u{1B}\u{7}"))
    #expect(screen.draw() == #"\e[H\e]8;;https://example.com/%1B%07\e\go\e]8;;\e\"#)
  }

  @Test func noControlByteFromContentReachesTheTerminal() {
    var screen = EncodedScreen(width: 40, height: 2)
    screen.write("\u{1B}[2J\u{1B}]0;x\u{7}\0\u{9B}")
    screen.write("a\tb", y: 1)
    screen.draw()
    #expect(screen.emulator.rows == ["␛[2J␛]0;x␇␀\u{FFFD}", "a       b"])
  }

  @Test(arguments: ["❤️", "👨‍👩‍👧", "🇩🇪", "你", "🫠"])
  func whatFollowsAWideGraphemeIsInTheThirdColumnWhateverTheTerminalAssumes(grapheme: String) {
    var screen = EncodedScreen(width: 12, height: 1)
    screen.write("abx-------")
    screen.draw()
    screen.write(grapheme)
    screen.draw()
    #expect((2..<12).map { screen.emulator[$0, 0].text }.joined() == "x-------  ")
    #expect(screen.emulator[1, 0].text != "b")
  }

  @Test func replacingEitherHalfOfAWideCharacterRepaintsBoth() {
    var screen = EncodedScreen(width: 6, height: 1)
    screen.write("你好", red)
    screen.draw()
    screen.write("a ")
    screen.write("│", x: 3)
    screen.draw()
    #expect(screen.emulator.rows == ["a  │"])
    #expect(screen.emulator[1, 0].style == Style())
  }

  @Test func aTerminalWithAnotherEncodingGetsOnlyASCII() {
    var screen = EncodedScreen(width: 6, height: 1, profile: TerminalProfile(encoding: .other))
    screen.write("é你x")
    #expect(screen.draw() == #"\e[H???x"#)
  }

  @Test func onlyALargeFrameIsSynchronizedAndHidesTheCursorMeanwhile() {
    var screen = EncodedScreen(width: 80, height: 24)
    let cursor = Point(x: 3, y: 2)
    #expect(screen.draw(cursor: cursor) == #"\e[3;4H\e[?25h"#)
    #expect(screen.draw(cursor: cursor) == "")
    for y in 0..<24 { screen.write(String(repeating: "x", count: 70), y: y) }
    let frame = screen.draw(cursor: cursor)
    #expect(frame.hasPrefix(#"\e[?2026h\e[?25l"#) && frame.hasSuffix(#"\e[3;4H\e[?25h\e[?2026l"#))
    #expect(screen.draw() == #"\e[?25l"#)
  }

  @Test(arguments: [1, -1, 3])
  func aScrolledListCostsOnlyItsNewRows(rows: Int) {
    var screen = EncodedScreen(width: 200, height: 50)
    func line(_ number: Int) -> String { String(repeating: "\(number % 7)\(number % 5)", count: 40) }
    for y in 1...48 { screen.write(line(y + 10), y: y) }
    screen.write("status", y: 49)
    screen.draw()
    screen.scroll(Rect(x: 0, y: 1, width: 200, height: 48), by: rows)
    for y in 1...48 { screen.write(line(y + 10 + rows), y: y) }
    #expect(screen.draw().utf8.count <= 82 * abs(rows) + 32)
    #expect(screen.firstMismatch == nil)
    #expect(screen.emulator.scrolledOff == 0)
  }

  @Test func aScrollThatWouldDisturbMoreThanItSavesIsNotUsed() {
    var screen = EncodedScreen(width: 80, height: 10)
    for y in 0..<10 { screen.write("\(y) " + String(repeating: "\(y)", count: 70), y: y) }
    screen.draw()
    screen.scroll(Rect(x: 0, y: 0, width: 1, height: 10), by: 1)
    #expect(screen.draw().utf8.count < 40)
    #expect(screen.firstMismatch == nil)
  }
}
