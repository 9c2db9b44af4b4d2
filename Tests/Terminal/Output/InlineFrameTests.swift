import FacetKernel
import FacetScreen
import FacetTerminalSupport
import Testing

@testable import FacetTerminal

struct InlineFrameTests {
  @Test(arguments: 0..<20)
  func anyFramesAreShownInPlaceBelowWhatWasThere(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let (emulator, grid) = (
      Emulator(size: Size(width: 12, height: 6)), Grid(size: Size(width: 12, height: 4))
    )
    let earlier = (0..<Int(seed % 8)).map { "line \($0)" }
    emulator.feed(earlier.flatMap { ($0 + "\r\n").utf8 } + Modes(isInline: true).bytes(from: .shell))
    var encoder = FrameEncoder(profile: TerminalProfile(), isInline: true)
    let top = min(earlier.count, 2)
    func point() -> Point {
      Point(x: .random(in: 0..<12, using: &random), y: .random(in: 0..<4, using: &random))
    }
    for step in 0..<60 {
      let text = ["a", "word", "    ", "twelve cells", "é─"].randomElement(using: &random) ?? ""
      grid.write(text, at: point(), style: Style())
      if step % 17 == 0 { encoder.invalidate() }
      let (cursor, mark) = (step % 3 == 0 ? point() : nil, step % 3 == 1 ? point() : nil)
      emulator.feed(encoder.encode(grid, cursor: cursor, mark: mark))
      #expect(Array((emulator.scrollback + emulator.rows).prefix(earlier.count + 4)) == earlier + grid.rows)
      #expect(emulator.cursor == Point(x: cursor?.x ?? 0, y: top + (cursor?.y ?? 0)))
      let inverted = (0..<48).map { Point(x: $0 % 12, y: $0 / 12) }.filter {
        emulator[$0.x, top + $0.y].style.attributes.contains(.inverse)
      }
      #expect(inverted == (mark.map { [$0] } ?? []))
    }
    emulator.feed(Modes.shell.bytes(from: .everythingInline, cursorRow: encoder.cursorRow))
    #expect(emulator.history == earlier)
  }

  @Test func aFrameForAScreenThatHasShrunkMeanwhileErasesNothingAbove() {
    let (emulator, grid) = (
      Emulator(size: Size(width: 12, height: 8)), Grid(size: Size(width: 12, height: 4))
    )
    var encoder = FrameEncoder(profile: TerminalProfile(), isInline: true)
    emulator.feed(Array("one\r\ntwo\r\nthree\r\n".utf8) + encoder.encode(grid, cursor: nil))
    emulator.resize(to: Size(width: 12, height: 5))
    grid.write("last", at: Point(x: 0, y: 3), style: Style())
    emulator.feed(encoder.encode(grid, cursor: nil) + Modes.shell.bytes(from: .everythingInline))
    #expect(emulator.history == ["one", "two", "three"])
  }

  @Test func keysWaitBehindAClickAndGoOnIfTheTerminalNeverAnswers() {
    var mouse = InlineMouse()
    let (now, key) = (ContinuousClock.now, Input.key(Key(.enter)))
    mouse.hold([.mouse(Mouse(.press(.left, count: 1), x: 1, y: 7)), key])
    let asks = [mouse.ask(cursorRow: 0, at: now), mouse.ask(cursorRow: 0, at: now)]
    let taken = [mouse.take(rows: 4, at: now), mouse.take(rows: 4, at: now + .seconds(1))]
    #expect(asks == [true, false] && taken == [[], [key]])
  }
}
