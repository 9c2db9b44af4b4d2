import FacetKernel
import Testing

@testable import FacetDev

struct BuildFailureTests {
  private func report(_ output: String) -> BuildFailure {
    BuildFailure(output: output, folders: ["/a cache/package"])
  }

  @Test func anErrorIsShownOnceWithItsLineAndARelativePath() {
    let error = """
      /a cache/package/Plugins/A.swift:12:5: \u{1B}[1;31merror: \u{1B}[1;39mcannot find 'x' in scope\u{1B}[0;0m
      \u{1B}[0;36m11 |\u{1B}[0;0m   func f() {
      \u{1B}[0;36m12 |\u{1B}[0;0m     x = "b.swift:1:2: error: no"
         |     `- error: cannot find 'x' in scope

      """
    let output =
      "Building for debugging...\n[1/4] Emitting module A\n\(error)[2/4] Compiling A\n\(error)error: fatalError"
    #expect(
      report(output).description == """
        Plugins/A.swift:12:5: error: cannot find 'x' in scope
        12 |     x = "b.swift:1:2: error: no"
        """)
  }

  @Test func warningsAndLinksAreLeftOut() {
    let link = "\u{1B}]8;;https://example.test\u{1B}\\Sendable\u{1B}]8;;\u{1B}\\"
    let output = "A.swift:1:1: warning: unused\n1 | let a = 1\nA.swift:2:1: error: racy [#\(link)]"
    #expect(report(output).description == "A.swift:2:1: error: racy [#Sendable]")
  }

  @Test func aScreenGetsTheFirstThreeErrors() {
    let failure = report((1...5).map { "A.swift:\($0):1: error: bad" }.joined(separator: "\n"))
    #expect(failure.summary.split(separator: "\n").suffix(2) == ["A.swift:3:1: error: bad", "and 2 more"])
    #expect(failure.description.hasSuffix("A.swift:5:1: error: bad"))
  }

  @Test func anErrorWithNoPlaceIsShownAsItWasPrinted() {
    #expect(
      report(
        "Building for debugging...\n[3/4] Linking a\nld.lld: error: undefined symbol: f\n>>> referenced by a.o"
      )
      .description == "ld.lld: error: undefined symbol: f\n>>> referenced by a.o")
  }

  @Test func noOutputGivesAnEmptyReportOrOneWithAnEscape() {
    let pieces = [
      "\u{1B}", "[", "]", "0m", ":", "1", " error", "\n", " | ", "\u{7}", "é", "\\", "A.swift:1:2: error: ",
    ]
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<2_000 {
      let output = (0..<Int.random(in: 0...20, using: &generator)).compactMap { _ in
        pieces.randomElement(using: &generator)
      }.joined()
      let text = report(output).summary
      #expect(!text.isEmpty && !text.utf8.contains(0x1B), "\(output.quoted)")
    }
  }
}
