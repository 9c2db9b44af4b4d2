import FacetScreen
import Testing

@Suite struct IndicatorTests {
  let bars: Value = [
    ["label": "Mo", "value": 4], ["label": "Tu", "value": 1.5], ["label": "We", "value": 0],
  ]

  @Test func aProgressBarAtEverySize() {
    let bar = node(.progressBar, ["value": 0.29, "label": "Copy"])
    #expect(
      rows(of: bar, widths: [0, 1, 4, 9, 22]) == ["", "2", " 29%", " ╸──  29%", "Copy ━━━─────────  29%"])
    #expect(rows(of: bar.with(["value": 7]), 14, isASCII: true) == ["Copy ==== 100%"])
    #expect(rows(of: node(.progressBar, ["value": 0.999]), 8) == ["━━╸  99%"])
  }

  @Test func aGaugeShowsItsReading() {
    let gauge = node(.gauge, ["value": 15, "minimum": 10, "maximum": 20, "label": "Air", "text": "15°"])
    #expect(rows(of: gauge, widths: [0, 1, 3, 14]) == ["", "1", "15°", "Air ███░░░ 15°"])
    #expect(rows(of: gauge, 14, isASCII: true) == ["Air ###... 15°"])
  }

  @Test func aSpinnerAsksForFramesOnlyWhileInView() {
    let screen = TestScreen(column(text("a"), node(.spinner, ["label": "Wait"])), 8, 2)
    #expect(screen.rows[1] == "⠋ Wait" && screen.surface.nextFrame == .milliseconds(100))
    screen.time = .milliseconds(99)
    #expect(!screen.draw())
    screen.time = .milliseconds(250)
    #expect(screen.rows[1] == "⠹ Wait" && screen.surface.nextFrame == .milliseconds(300))
    screen.grid.resize(to: Size(width: 8, height: 1))
    #expect(screen.rows == ["a"] && screen.surface.nextFrame == nil)
    #expect(rows(of: node(.spinner, ["label": "Wait"]), 1, isASCII: true) == ["|"])
  }

  @Test func aSparklineScalesItsLastValuesAndLeavesGaps() {
    let line = node(.sparkline, ["values": [70, 0, 1, .null, 4, 7]])
    #expect(rows(of: line, widths: [0, 1, 5, 9]) == ["", "▁", "▁▂ ▅█", "█▁▁ ▁▂"])
    #expect(rows(of: line.with(["height": 2, "maximum": 7]), 5, 2) == ["   ▂█", "▁▃ ██"])
    #expect(rows(of: line, 5, isASCII: true) == ["__ -#"])
  }

  @Test func uprightBars() {
    let chart = node(.barChart, ["bars": bars])
    #expect(rows(of: chart, 11, 4) == [" 4", "███ 1.5", "███ ▆▆▆  0", "Mo  Tu  We"])
    #expect(rows(of: chart, widths: [0, 1, 3]) == ["", "█", "█▃"])
  }

  @Test func barsOnTheirSide() {
    let chart = node(.barChart, ["bars": bars, "axis": "horizontal"])
    #expect(rows(of: chart, 11, 3) == ["Mo ████ 4", "Tu █▌ 1.5", "We 0"])
    #expect(rows(of: chart, widths: [0, 1, 4]) == ["", "█", "M ██"])
  }

  @Test func aCanvasClipsItsMarksAndReportsThePointer() {
    let marks: Value = [
      ["x": -1, "y": 0, "text": "abcdef"], ["x": 1, "y": 0, "text": "X"], ["y": 9, "text": "no"],
    ]
    let canvas = node(.canvas, ["marks": marks, "border": "square", "events": ["click", "hover"]], id: "c")
    let screen = TestScreen(canvas, 5, 3)
    #expect(screen.rows == ["┌───┐", "│bXd│", "└───┘"] && screen.surface.wantsHover)
    screen.mouse(.press(.right, count: 2), 3, 1)
    for x in [2, 2, 9, 9] { screen.mouse(.move, x, 1) }
    #expect(
      screen.takeEvents() == [
        #"c click {"x":2,"y":0,"button":"right","count":2}"#, #"c hover {"x":1,"y":0}"#, "c hover",
      ])
  }
}
