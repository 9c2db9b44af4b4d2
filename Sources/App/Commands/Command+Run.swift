import FacetFlows
import FacetScreen

extension Launcher.Command {
  static func run(summary: String, options: [Option]) -> Self {
    Self(name: "", summary: summary, options: options + [.backend, .size, .page, .record]) { context in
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
  static let record = Option(
    name: "--record", placeholder: "FILE", help: "Write what happens as a flow.", completion: .files)
}

extension Invocation {
  func size() throws(UsageError) -> (columns: Int, rows: Int)? {
    guard let text = self[.size] else { return nil }
    guard let size = Size(parsing: text) else {
      throw UsageError("--size must be \(Size.syntax), not \(text.quoted)")
    }
    return (size.width, size.height)
  }
}
