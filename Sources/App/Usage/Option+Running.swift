import FacetFlows
import FacetScreen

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
  static let inline = Option(
    name: "--inline", placeholder: "ROWS",
    help: "Draw in so many rows below the prompt; 0 is the full screen.")
  static let focusCursor = Option(
    name: "--focus-cursor", help: "Keep the cursor on the focused control, for screen readers.")

  /// The flags of every command that runs a workspace.
  static let running = [backend, size, page, inline, focusCursor, record, listen, trace]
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
