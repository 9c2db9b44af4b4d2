import FacetUI

extension Conversation {
  /// What the plugin's pane shows: its view, why it failed, or both after a restart.
  var pane: Node {
    let shown = view.map { pendingEvents.reduce($0.root) { $0.showing($1) } }
    guard let failure else {
      return shown ?? Node(id: "/starting", kind: .spinner, props: ["label": "Starting"])
    }

    let sequel =
      failure.restart.map { "Restart \($0) of \(Self.restartLimit)." }
      ?? (failure.followsSave
        ? "Its state is kept, and it starts again at the next save."
        : "It has been restarted \(Self.restartLimit) times, and stays stopped.")
    // A small pane shows only the top, and the end of a traceback is what says most.
    let lastError = failure.errorLines.last.map { ": \($0)" } ?? ""
    let showsStderr = shown == nil && failure.errorLines.count > 1
    let lines: [(id: String, text: String, color: Value)] = [
      ("reason", "The plugin \(failure.reason)\(lastError)", "error"),
      ("sequel", sequel, "warning"),
      ("stderr", showsStderr ? failure.errorLines.joined(separator: "\n") : "", "muted"),
    ]
    let notice = lines.filter { !$0.text.isEmpty }.map {
      Node(id: "/failure/\($0.id)", kind: .text, props: ["text": .string($0.text), "color": $0.color])
    }
    return Node(id: "/failure", kind: .stack, children: notice + (shown.map { [$0] } ?? []))
  }
}
