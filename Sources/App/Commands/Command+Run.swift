extension Launcher.Command {
  static func run(summary: String, options: [Option]) -> Self {
    Self(name: "", summary: summary, options: options + [.backend, .size, .page]) { context in
      try Run(context: context, origin: context.locateConfig()).perform()
    }
  }
}

extension Option {
  static let backend = Option(
    name: "--backend", placeholder: "NAME", help: "Run on this backend, whatever the config says.",
    completion: .backends)
  static let size = Option(
    name: "--size", placeholder: "80x24", help: "Draw text at this many columns and rows.")
  static let page = Option(name: "--page", placeholder: "TITLE", help: "Start on this page.")
}

extension Invocation {
  func size() throws(UsageError) -> (columns: Int, rows: Int)? {
    guard let text = self[.size] else { return nil }
    let sides = text.lowercased().split(separator: "x", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
    guard sides.count == 2, sides.allSatisfy((1...1_000).contains) else {
      throw UsageError("--size must be COLUMNSxROWS, each from 1 to 1000, as in 80x24, not \(text.quoted)")
    }
    return (sides[0], sides[1])
  }
}
