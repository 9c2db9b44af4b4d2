/// What a terminal can show, going by the environment alone: asking it would delay the first frame.
struct TerminalProfile: Equatable {
  enum ColorDepth: Equatable { case none, sixteen, palette, full }

  enum Encoding: Equatable {
    case utf8
    /// The locale names none. Lines are drawn in ASCII, and text is sent as UTF-8, which most likely works.
    case unknown
    /// The locale names another, in which UTF-8's bytes could be controls.
    case other
  }

  var colors = ColorDepth.full
  var encoding = Encoding.utf8
  var showsLinks = true
  /// Whether erased cells take the pen's background. GNU Screen's do not, by default.
  var erasesInColor = true
}

extension TerminalProfile {
  init(environment: [String: String]) {
    func value(_ name: String) -> String? { environment[name].flatMap { $0.isEmpty ? nil : $0.lowercased() } }
    let words = Set((value("TERM") ?? "").split { $0 == "-" || $0 == "." })
    let isAncient = !words.isDisjoint(with: ["dumb", "vt100", "vt102", "vt220", "mono"])
    // It passes on the outer terminal's COLORTERM, but garbles 24-bit colours. tmux may also call itself "screen".
    let isGNUScreen = value("STY") != nil || (words.contains("screen") && value("TMUX") == nil)
    colors =
      if value("NO_COLOR") != nil || isAncient {
        .none
      } else if value("COLORTERM") == "truecolor" || value("COLORTERM") == "24bit"
        // COLORTERM does not survive ssh, but TERM does.
        || !words.isDisjoint(with: ["direct", "kitty", "ghostty", "alacritty", "wezterm", "foot"])
      {
        isGNUScreen ? .palette : .full
      } else {
        words.contains("256color") ? .palette : .sixteen
      }
    let locale = value("LC_ALL") ?? value("LC_CTYPE") ?? value("LANG") ?? ""
    let charset = locale.prefix { $0 != "@" }.split(separator: ".").last
    encoding = charset == "utf-8" || charset == "utf8" ? .utf8 : locale.contains(".") ? .other : .unknown
    showsLinks = !isAncient && !words.contains("linux")
    erasesInColor = !isGNUScreen && !words.contains("screen")
  }
}
