/// Asks before something is done.
final class Question: Overlay {
  enum Topic { case action, quitting, trust }

  let topic: Topic

  private let content: Node
  private let answer: (_ isAgreed: Bool) -> Void

  /// `warning` stands above the question. Escape closes it with no answer.
  init(
    title: String, text: String, warning: String? = nil, topic: Topic = .action,
    answer: @escaping (_ isAgreed: Bool) -> Void
  ) {
    (self.topic, self.answer) = (topic, answer)
    // Only an action's question was asked for. For the others, Enter must be the safe answer.
    let isExpected = topic == .action && warning == nil
    let yes = Node.button("yes", topic == .trust ? "Trust" : "Yes", isFocused: isExpected)
    let no = Node.button("no", topic == .trust ? "Not now" : "No", isFocused: !isExpected)
    let caution = warning.map {
      [Node.text("warning", $0.prefix(1).uppercased() + $0.dropFirst() + ".", ["color": "warning"])]
    }
    let body =
      topic == .trust
      ? Node(id: "scroll", kind: .scroll, children: [.text("text", text)]) : .text("text", text)
    content = .column(
      "question", ["spacing": 1],
      (caution ?? []) + [body, .row("buttons", ["spacing": 2], topic == .trust ? [no, yes] : [yes, no])])
    super.init(.question, title: title, width: topic == .trust ? 68 : 56)
    focusedNode = isExpected ? "yes" : "no"
  }

  override var root: Node { content }

  /// Enter and Space are among them, so that the viewer can refuse one that was typed ahead or is held.
  override var keys: [Key] {
    [Key(.enter), Key(.character(" "))] + (topic == .trust ? [] : "yYnN".map { Key(.character($0)) })
  }

  override var hints: [KeyHint] {
    guard topic != .trust else { return [KeyHint("tab", "choose"), KeyHint("enter", "confirm")] }
    let isYesFirst = content.first { $0.id == "yes" }?.props["autofocus"] == true
    return [KeyHint(isYesFirst ? "enter, y" : "y", "yes"), KeyHint("esc, n", "no")]
  }

  override func press(_ key: Key, at path: FocusPath) {
    guard let button = ["y": "yes", "n": "no"][key.character?.lowercased() ?? ""] ?? path.button else {
      return
    }
    conclude(isAgreed: button == "yes")
  }

  override func receive(_ event: Node.Event) {
    if event.kind == .press { conclude(isAgreed: event.target == "yes") }
  }

  private func conclude(isAgreed: Bool) {
    close()
    answer(isAgreed)
  }
}
