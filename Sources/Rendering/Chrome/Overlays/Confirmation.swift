/// Asks before one of a config's actions is done.
final class Confirmation: Overlay {
  let title: String
  let width = 56
  let hints = [KeyHint("enter, y", "yes"), KeyHint("esc, n", "no")]
  let root: Node

  private let answer: (_ isAgreed: Bool) -> Void

  init(title: String, question: String, answer: @escaping (_ isAgreed: Bool) -> Void) {
    self.title = title
    self.answer = answer
    let buttons = [
      Node(id: "yes", kind: .button, props: ["label": "Yes", "autofocus": true]),
      Node(id: "no", kind: .button, props: ["label": "No"]),
    ]
    root = .column(
      "question", ["spacing": 1], [.text("text", question), .row("buttons", ["spacing": 2], buttons)])
  }

  func handle(_ key: Key) -> Bool {
    guard let letter = key.character?.lowercased(), letter == "y" || letter == "n" else { return false }
    answer(letter == "y")
    return true
  }

  func dispatch(_ event: Node.Event) {
    if event.kind == .press { answer(event.target == "yes") }
  }
}
