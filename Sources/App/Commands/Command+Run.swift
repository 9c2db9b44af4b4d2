import FacetFlows
import FacetScreen

extension Launcher.Command {
  static func run(summary: String, options: [Option]) -> Self {
    Self(name: "", summary: summary, options: options + [.backend, .size, .page, .record, .listen, .trace]) {
      context in
      try Run(context: context, origin: context.locateConfig()).perform()
    }
  }
}

extension Option {
  static let backend = Option(
    name: "--backend", placeholder: "NAME", help: "Run on this backend, or on several: a,b.",
    completion: .backends)
  static let size = Option(
    name: "--size", placeholder: "80x24", help: "Draw text at this many columns and rows.")
  static let page = Option(name: "--page", placeholder: "TITLE", help: "Start on this page.")
  static let record = Option(
    name: "--record", placeholder: "FILE", help: "Write what happens as a flow.", completion: .files)
  static let listen = Option(
    name: "--listen", placeholder: "PATH", help: "Also serve the JSON protocol on this socket.",
    completion: .files)
  static let trace = Option(name: "--trace", help: "Add each action and what it changed to the log.")
}

extension Invocation {
  func logsActions() throws(UsageError) -> Bool {
    guard !has(.trace) || has(.log) else { throw UsageError("--trace writes to the log; add --log FILE") }
    return has(.trace)
  }

  func size() throws(UsageError) -> (columns: Int, rows: Int)? {
    guard let text = self[.size] else { return nil }
    guard let size = Size(parsing: text) else {
      throw UsageError("--size must be \(Size.syntax), not \(text.quoted)")
    }
    return (size.width, size.height)
  }
}
