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
    let stage = Stage(column(button("Go")))
    #expect(try stage.press("enter space"))
    for key in ["+", "q", "down", "tab", "esc", "ctrl+enter"] { #expect(try !stage.press(key)) }
    stage.click(5)
    stage.click(6)
    stage.mouse(.press(.right, count: 1), 2)
    #expect(stage.takeEvents() == ["Go press", "Go press", "Go press"])
  }

  @Test func theFocusShowsWithoutColourAndOnlyInTheFocusedPane() {
    let stage = Stage(row(button("A"), button("B")))
    stage.appearance = Appearance(hasColor: false)
    #expect(stage.marks(.inverse) == "^^^^^")
    stage.isFocused = false
    #expect(stage.marks(.inverse) == "")
  }

  @Test func aDisabledControlIsDimAndTakesNothing() throws {
    let stage = Stage(column(button("A")).with(["disabled": true]))
    stage.click(1)
    #expect(try !stage.press("enter") && stage.takeEvents() == [])
    #expect(stage.marks(.dim) == "^ ^ ^")
  }

  @Test func aToggleFlips() throws {
    let stage = Stage(toggle)
    #expect(stage.rows == ["[ ] Wrap"])
    try stage.press("space")
    #expect(stage.rows == ["[✓] Wrap"])
    stage.click(6)
    #expect(stage.takeEvents() == ["t change true", "t change false"])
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
    let stage = Stage(picker)
    try stage.press("right right left space home")
    stage.click(13)
    stage.click(1)
    #expect(stage.takeEvents() == ["p select 1", "p select 0", "p select 1", "p select 0", "p select 1"])
  }

  @Test func aSliderAtEverySize() {
    #expect(rows(of: slider, widths: [0, 1, 2, 6, 18]) == ["", "5", " 5", "━●─  5", "Vol ━━━━━●─────  5"])
    #expect(rows(of: slider, 12, isASCII: true) == ["Vol ==O--  5"])
  }

  @Test func aSliderStepsWithoutBinaryNoiseAndStopsAtItsEnds() throws {
    let stage = Stage(node(.slider, ["value": 0.1, "step": 0.1], id: "s"))
    try stage.press("right right shift+right right home left")
    #expect(stage.source.events.map(\.value.double) == [0.2, 0.3, 1, 0])
  }

  @Test func aSliderFollowsADragUntilTheRelease() {
    let stage = Stage(slider, 18)
    stage.click(6)
    stage.mouse(.drag(.left), 7, 5)
    stage.mouse(.drag(.left), 99)
    stage.mouse(.release(.left), 99)
    stage.mouse(.drag(.left), 5)
    #expect(stage.source.events.map(\.value.int) == [2, 3, 10])
  }

  @Test func tabsUnderlineTheChosenTitleAndKeepItInView() {
    #expect(rows(of: tabs, 18, 3) == [" One  Two  Three", "─────━━━━━────────", "body"])
    #expect(rows(of: tabs.with(["selection": 2]), 9, 3, isASCII: true) == ["o  Three", "--=======", "body"])
    #expect(rows(of: tabs, 5, 2) == [" Two", "body"])
    #expect(rows(of: tabs, 1, 1) == [""])
  }

  @Test func tabsTakeArrowsAndClicks() throws {
    let stage = Stage(tabs, 18, 3)
    try stage.press("right right")
    stage.click(6)
    stage.click(1, 2)
    #expect(stage.takeEvents() == ["tabs select 2", "tabs select 0", "tabs select 1"])
  }

  @Test func aPickerWithNoSelectionStartsAtItsFirstOption() throws {
    let stage = Stage(node(.picker, ["options": ["A", "B"]], id: "p"))
    #expect(stage.rows == ["○ A  ○ B"] && stage.marks(.inverse) == "^^^")
    try stage.press("right")
    #expect(stage.takeEvents() == ["p select 0"])
  }
}
