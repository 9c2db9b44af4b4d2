/// Asks before a changed config may start programs or read the environment.
final class TrustQuestion: Overlay {
  let title = "Trust this configuration?"
  let width = 68
  let hints = [KeyHint("tab", "choose"), KeyHint("enter", "confirm")]
  let root: Node

  private let answer: (_ isTrusted: Bool) -> Void

  init(summary: String, answer: @escaping (_ isTrusted: Bool) -> Void) {
    self.answer = answer
    // The question can appear in mid-typing, so a stray Enter must be the safe answer.
    let buttons = [
      Node(id: "refuse", kind: .button, props: ["label": "Not now", "autofocus": true]),
      Node(id: "trust", kind: .button, props: ["label": "Trust"]),
    ]
    let text = Node(id: "scroll", kind: .scroll, children: [.text("summary", summary)])
    root = .column("question", ["spacing": 1], [text, .row("buttons", ["spacing": 2], buttons)])
  }

  func dispatch(_ event: Node.Event) {
    if event.kind == .press { answer(event.target == "trust") }
  }
}
