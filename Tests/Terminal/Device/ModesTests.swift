import FacetScreen
import FacetTerminalSupport
import Testing

@testable import FacetTerminal

struct ModesTests {
  @Test func anyModesCanBeReachedFromAnyOthers() {
    let states: [(Modes, Emulator.MouseReports)] = [
      (.shell, .none), (Modes(isFullScreen: true), .none),
      (Modes(isFullScreen: true, mouse: .buttons), .drags),
      (.everything, .motion),
    ]
    for (old, _) in states {
      for (new, reports) in states {
        let emulator = Emulator(size: Size(width: 10, height: 2))
        emulator.feed(old.bytes(from: .shell) + new.bytes(from: old))
        #expect(emulator.isOnAlternateScreen == new.isFullScreen)
        #expect(emulator.isCursorVisible != new.isFullScreen)
        #expect(emulator.mouseReports == reports)
      }
      #expect(old.bytes(from: old).isEmpty)
    }
  }

  @Test func theShellsScreenAndCursorComeBack() {
    let emulator = Emulator(size: Size(width: 10, height: 3))
    emulator.feed(Array("$ one\r\n$ ".utf8) + Modes.everything.bytes(from: .shell))
    emulator.feed(Array("\u{1B}[2;3r\u{1B}[31mframe".utf8) + Modes.shell.bytes(from: .everything))
    emulator.feed(Array("two".utf8))
    #expect(emulator.rows == ["$ one", "$ two", ""])
    #expect(emulator[2, 1].style == Style())
  }

  @Test func withNoAlternateScreenThePromptGetsACleanOne() {
    let emulator = Emulator(size: Size(width: 10, height: 3))
    let bytes =
      Modes.everything.bytes(from: .shell) + Array("\u{1B}[41mone\r\ntwo\r\nthree".utf8)
      + Modes.shell.bytes(from: .everything) + Array("$".utf8)
    emulator.feed(bytes.replacing("?1049".utf8, with: "?9999".utf8))
    #expect(emulator.rows == ["$", "", ""])
    #expect(emulator[5, 1].style == Style())
  }
}
