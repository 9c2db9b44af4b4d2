import Testing

@testable import FacetTerminal

struct TerminalProfileTests {
  @Test func colorDepthComesFromTheEnvironment() {
    func depth(_ environment: [String: String]) -> TerminalProfile.ColorDepth {
      TerminalProfile(environment: environment).colors
    }
    #expect(depth([:]) == .sixteen)
    #expect(depth(["TERM": "xterm"]) == .sixteen)
    #expect(depth(["TERM": "screen.xterm-256color"]) == .palette)
    #expect(depth(["TERM": "xterm-256color", "COLORTERM": "truecolor"]) == .full)
    #expect(depth(["TERM": "xterm-kitty"]) == .full)
    #expect(depth(["TERM": "vt100"]) == .none)
    #expect(depth(["COLORTERM": "24bit", "NO_COLOR": "1"]) == .none)
    #expect(depth(["COLORTERM": "24bit", "NO_COLOR": ""]) == .full)
  }

  @Test func theEncodingComesFromTheFirstLocaleVariableThatIsSet() {
    func encoding(_ environment: [String: String]) -> TerminalProfile.Encoding {
      TerminalProfile(environment: environment).encoding
    }
    #expect(encoding(["LANG": "de_DE.utf8@euro"]) == .utf8)
    #expect(encoding(["LC_ALL": "", "LC_CTYPE": "UTF-8", "LANG": "C"]) == .utf8)
    #expect(encoding(["LC_ALL": "C", "LANG": "en_US.UTF-8"]) == .unknown)
    #expect(encoding([:]) == .unknown)
    #expect(encoding(["LANG": "en_US.ISO-8859-1"]) == .other)
  }

  @Test(
    arguments: [
      (["TERM": "screen", "STY": "7.pts-0"], .palette), (["TERM": "xterm", "STY": "7.pts-0"], .palette),
      (["TERM": "screen.xterm-256color"], .palette),
      (["TERM": "screen", "STY": "7.pts-0", "TMUX": "a"], .palette),
      (["TERM": "screen-256color", "TMUX": "a"], .full), (["TERM": "tmux-256color"], .full),
    ] as [([String: String], TerminalProfile.ColorDepth)])
  func gnuScreenGets256ColorsWhateverItInherited(
    environment: [String: String], depth: TerminalProfile.ColorDepth
  ) {
    let inherited = environment.merging(["COLORTERM": "truecolor"]) { $1 }
    #expect(TerminalProfile(environment: inherited).colors == depth)
  }
}
