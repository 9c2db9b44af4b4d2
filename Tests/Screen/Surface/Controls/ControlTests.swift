import FacetScreen
import Testing

@Suite struct ControlTests {
  let toggle = node(.toggle, ["label": "Wrap"], id: "t")
  let picker = node(.picker, ["label": "Show", "options": ["All", "Done"], "selection": 0], id: "p")
  let slider = node(.slider, ["label": "Vol", "value": 5, "maximum": 10, "step": 1], id: "s")
  let tabs = node(.tabs, ["options": ["One", "Two", "Three"], "selection": 1], id: "tabs", text("body"))

  @Test func aButtonAtEverySize() {
    #expect(
      rows(of: button("Save"), widths: [0, 1, 2, 5, 6, 20]) == ["", "S", "S…", "[Sa…]", "[Save]", "[ Save ]"])
    #expect(rows(of: row(button("Go").with(["grow": 1])), 10) == ["[   Go   ]"])
    #expect(rows(of: button("Go").with(["border": "rounded"]), 9, 3) == ["╭────╮", "│ Go │", "╰────╯"])
  }

  @Test func aButtonUsesOnlyEnterSpaceAndClicksOnItself() throws {
    let screen = TestScreen(column(button("Go")))
    #expect(try screen.press("enter space"))
    for key in ["+", "q", "down", "tab", "esc", "ctrl+enter"] { #expect(try !screen.press(key)) }
    screen.click(5)
    screen.click(6)
    screen.mouse(.press(.right, count: 1), 2)
    #expect(screen.takeEvents() == ["Go press", "Go press", "Go press"])
  }

  @Test func theFocusShowsWithoutColourAndOnlyInTheFocusedPane() {
    let screen = TestScreen(row(button("A"), button("B")))
    screen.appearance = Appearance(hasColor: false)
    #expect(screen.marks(.inverse) == "^^^^^")
    screen.isFocused = false
    #expect(screen.marks(.inverse) == "")
  }

  @Test func aDisabledControlIsDimAndTakesNothing() throws {
    let screen = TestScreen(column(button("A")).with(["disabled": true]))
    screen.click(1)
    #expect(try !screen.press("enter") && screen.takeEvents() == [])
    #expect(screen.marks(.dim) == "^ ^ ^")
  }

  @Test func aToggleFlips() throws {
    let screen = TestScreen(toggle)
    #expect(screen.rows == ["[ ] Wrap"])
    try screen.press("space")
    #expect(screen.rows == ["[✓] Wrap"])
    screen.click(6)
    #expect(screen.takeEvents() == ["t change true", "t change false"])
    #expect(rows(of: toggle.with(["isOn": true]), widths: [0, 1, 3, 6]) == ["", "✓", "[✓]", "[✓] W…"])
    #expect(rows(of: toggle.with(["isOn": true]), 8, isASCII: true) == ["[x] Wrap"])
  }

  @Test func aPickerShowsAllOptionsIfTheyFit() {
    #expect(
      rows(of: picker, widths: [0, 1, 8, 14, 18]) == [
        "", "A", "‹ All  ›", "Show ‹ All  ›", "Show ● All  ○ Done",
      ])
    #expect(rows(of: picker, 20, isASCII: true) == ["Show * All  o Done"])
  }

  @Test func aPickerGoesRoundByKeysAndTakesClicks() throws {
    let screen = TestScreen(picker)
    try screen.press("right right left space home")
    screen.click(13)
    screen.click(1)
    #expect(screen.takeEvents() == ["p select 1", "p select 0", "p select 1", "p select 0", "p select 1"])
  }

  @Test func aSliderAtEverySize() {
    #expect(rows(of: slider, widths: [0, 1, 2, 6, 18]) == ["", "5", " 5", "━●─  5", "Vol ━━━━━●─────  5"])
    #expect(rows(of: slider, 12, isASCII: true) == ["Vol ==O--  5"])
  }

  @Test func aSliderStepsWithoutBinaryNoiseAndStopsAtItsEnds() throws {
    let screen = TestScreen(node(.slider, ["value": 0.1, "step": 0.1], id: "s"))
    try screen.press("right right shift+right right home left")
    #expect(screen.source.events.map(\.value.double) == [0.2, 0.3, 1, 0])
  }

  @Test func aSliderFollowsADragUntilTheRelease() {
    let screen = TestScreen(slider, 18)
    screen.click(6)
    screen.mouse(.drag(.left), 7, 5)
    screen.mouse(.drag(.left), 99)
    screen.mouse(.release(.left), 99)
    screen.mouse(.drag(.left), 5)
    #expect(screen.source.events.map(\.value.int) == [2, 3, 10])
  }

  @Test func tabsUnderlineTheChosenTitleAndKeepItInView() {
    #expect(rows(of: tabs, 18, 3) == [" One  Two  Three", "─────━━━━━────────", "body"])
    #expect(rows(of: tabs.with(["selection": 2]), 9, 3, isASCII: true) == ["o  Three", "--=======", "body"])
    #expect(rows(of: tabs, 5, 2) == [" Two", "body"])
    #expect(rows(of: tabs, 1, 1) == [""])
  }

  @Test func tabsTakeArrowsAndClicks() throws {
    let screen = TestScreen(tabs, 18, 3)
    try screen.press("right right")
    screen.click(6)
    screen.click(1, 2)
    #expect(screen.takeEvents() == ["tabs select 2", "tabs select 0", "tabs select 1"])
  }

  @Test func aPickerWithNoSelectionStartsAtItsFirstOption() throws {
    let screen = TestScreen(node(.picker, ["options": ["A", "B"]], id: "p"))
    #expect(screen.rows == ["○ A  ○ B"] && screen.marks(.inverse) == "^^^")
    try screen.press("right")
    #expect(screen.takeEvents() == ["p select 0"])
  }
}
