import FacetScreen
import FacetUI
import Testing

struct SuggestionTests {
  private let text = Shared("")
  private let log = Log()

  private func screen(_ width: Int = 18, _ height: Int = 6, isAtBottom: Bool = false) -> TextScreen {
    TextScreen(width, height) {
      text { [log] text in
        VStack {
          if isAtBottom { Spacer() }
          TextField(text: text) { log("sent \(text.value)") }.suggestions([
            "Accept", "Content-Type", "Cookie", "Host",
          ])
          if !isAtBottom { Button("Below") {} }
        }
        .onCancel { log("cancelled") }
      }
    }
  }

  @Test func typingShowsWhatMatchesWithWhatStartsSoFirst() throws {
    let screen = screen()
    #expect(screen.rows[1] == "[ Below ]" && screen.hints.contains("down suggest"))
    screen.type("c")
    try screen.press("down down")
    #expect(
      screen.rows == [
        "c", "╭────────────────╮", "│ Content-Type   │", "│›Cookie         │", "│ Accept         │",
        "╰────────────────╯",
      ])
    #expect(screen.hints == ["↑↓ select", "enter choose", "esc close"] && screen.cursor == [1, 0])
    try screen.press("enter")
    #expect(
      screen.rows.prefix(2) == ["Cookie", "[ Below ]"] && screen.cursor == [6, 0] && log.take().isEmpty)
  }

  @Test func enterSubmitsWhatWasTypedUnlessASuggestionIsHighlighted() throws {
    let screen = screen()
    try screen.press("c down o enter")
    #expect(log.take() == ["sent co"] && screen.rows[1] == "[ Below ]")
  }

  @Test func escapeAPressElsewhereOrTheFocusClosesIt() throws {
    let screen = screen(18, 8)
    try screen.press("h esc")
    #expect(screen.rows[1] == "[ Below ]" && log.take().isEmpty)
    try screen.press("down")
    #expect(screen.rows[2].contains("›Host"))
    screen.click(0, 7)
    #expect(screen.rows[1] == "[ Below ]")
    try screen.press("down")
    screen.surface.moveFocus(.forward)
    screen.surface.moveFocus(.backward)
    #expect(screen.rows[1] == "[ Below ]" && text.value == "h")
  }

  @Test func aClickOrATapChooses() throws {
    let screen = screen()
    screen.type("c")
    screen.click(3, 4)
    #expect(text.value == "Accept")
    try screen.press("ctrl+u")
    try screen.surface.tap(label: "Host")
    #expect(text.value == "Host")
  }

  @Test func itOpensAboveAndDropsItsBorderWhereItMust() throws {
    let screen = screen(10, 3, isAtBottom: true)
    try screen.press("down down down")
    #expect(screen.rows == [" Content…", "›Cookie  ┃", ""])
  }

  @Test(arguments: [(0, 0), (1, 1), (0, 5), (5, 0), (1, 5), (9, 1)]) func itWorksAtAnySize(
    width: Int, height: Int
  ) throws {
    let screen = screen(width, height)
    try screen.press("c down down")
    screen.draw()
    try screen.press("enter")
    #expect(text.value == "Cookie")
  }
}
