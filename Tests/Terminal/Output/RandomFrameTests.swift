import FacetScreen
import Testing

@testable import FacetTerminal

struct RandomFrameTests {
  private static let profiles = [
    TerminalProfile(), TerminalProfile(colors: .palette, erasesInColor: false),
    TerminalProfile(colors: .sixteen), TerminalProfile(colors: .none),
  ]
  /// Only text whose width libvterm agrees on, so that every cell can be compared.
  private static let pieces = [
    "a", "bc", "lorem ipsum", " ", "    ", "              ", "你", "好你", "é", "e\u{301}", "─", "😀", "ก",
  ]
  private static let inks: [Ink?] = [
    nil, nil, nil, .indexed(1), .indexed(12), .indexed(200), .rgb(9, 99, 199),
  ]

  @Test(arguments: 0..<12 as Range<UInt64>)
  func theTerminalEndsUpShowingExactlyTheGrid(seed: UInt64) throws {
    var generator = SeededGenerator(seed: seed)
    func number(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &generator) }
    func pick<Element>(_ elements: [Element]) -> Element { elements[number(0...elements.count - 1)] }
    func size() -> Size { Size(width: pick([2, 3, 17, 40, 40]), height: pick([1, 2, 9, 9])) }
    func style() -> Style {
      let attributes = Style.Attributes(rawValue: UInt8(number(0...2) == 0 ? number(0...63) : 0))
      return number(0...2) == 0
        ? Style() : Style(foreground: pick(Self.inks), background: pick(Self.inks), attributes: attributes)
    }

    var screen = EncodedScreen(width: 40, height: 9, profile: Self.profiles[Int(seed) % Self.profiles.count])
    let grid = screen.grid
    func point() -> Point { Point(x: number(0...grid.size.width - 1), y: number(0...grid.size.height - 1)) }
    func rect() -> Rect { Rect(origin: point(), size: size()).intersection(grid.bounds) }
    var scrolls = 0
    for frame in 0..<120 {
      for _ in 0..<number(0...6) {
        switch number(0...99) {
        case 0:
          grid.resize(to: size())
          screen.emulator.resize(to: grid.size)
          screen.invalidate()
        case 1...8: grid.fill(rect(), with: style())
        case 9...14: grid.restyle(rect()) { $0.attributes.formSymmetricDifference(.inverse) }
        case 15...18: screen.scroll(rect(), by: number(-2...2))
        case 19...28: screen.scroll(grid.bounds.inset(by: Insets(top: number(0...1))), by: number(-2...2))
        default:
          let linked = number(0...9) == 0 ? grid.style(style(), linkedTo: "https://example.com") : style()
          grid.write((0...number(0...5)).map { _ in pick(Self.pieces) }.joined(), at: point(), style: linked)
        }
      }
      let cursor = number(0...1) == 0 ? point() : nil
      if screen.draw(cursor: cursor).contains(#"\e[r"#) { scrolls += 1 }
      try #require(screen.firstMismatch == nil, "frame \(frame)")
      try #require(
        (screen.emulator.isCursorVisible ? screen.emulator.cursor : nil) == cursor, "frame \(frame)")
    }
    #expect(scrolls > 0)
  }
}
