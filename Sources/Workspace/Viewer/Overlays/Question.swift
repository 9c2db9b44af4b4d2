/// Asks before something is done.
final class Question: Overlay {
  enum Topic { case action, quitting, trust }

  let topic: Topic

  var text: String { didSet { if text != oldValue { viewer?.noteChange() } } }

  private let warning: String?
  /// Only an action's question was asked for. For the others, Enter must be the safe answer.
  private let isExpected: Bool
  /// The button to which the focus is being moved.
  private var wanted: String?
  private let answer: (_ isAgreed: Bool) -> Void

  /// `warning` stands above the question. Escape closes it with no answer.
  init(
    title: String, text: String, warning: String? = nil, topic: Topic = .action,
    answer: @escaping (_ isAgreed: Bool) -> Void
  ) {
    (self.topic, self.answer, self.text, self.warning) = (topic, answer, text, warning)
    isExpected = topic == .action && warning == nil
    wanted = isExpected ? "yes" : "no"
    super.init(.question, title: title, width: topic == .trust ? 68 : 56)
    focusedNode = wanted
  }

  /// From left to right.
  private var buttons: [(id: String, label: String)] {
    topic == .trust ? [("no", "Not now"), ("yes", "Trust")] : [("yes", "Yes"), ("no", "No")]
  }

  override var root: Node {
    let row = buttons.map { id, label in
      var button = Node.button(id, label, isPrimary: (id == "yes") == isExpected)
      (button.props["autofocus"], button.props["events"]) = (id == wanted ? true : nil, ["focus"])
      return button
    }
    let caution = warning.map {
      [Node.text("warning", $0.prefix(1).uppercased() + $0.dropFirst() + ".", ["color": "warning"])]
    }
    let body =
      topic == .trust
      ? Node(id: "scroll", kind: .scroll, children: [.text("text", text)]) : .text("text", text)
    return .column(
      "question", ["spacing": 1], (caution ?? []) + [body, .row("buttons", ["spacing": 2], row)])
  }

  /// Enter and Space are among them, so that the viewer can refuse one that was typed ahead or is held.
  override var keys: [Key] {
    [Key(.enter), Key(.character(" ")), Key(.left), Key(.right)]
      + (topic == .trust ? [] : "yYnN".map { Key(.character($0)) })
  }

  override var hints: [KeyHint] {
    guard topic != .trust else { return [KeyHint("tab", "choose"), KeyHint("enter", "confirm")] }
    return [KeyHint(isExpected ? "enter, y" : "y", "yes"), KeyHint("esc, n", "no")]
  }

  override func press(_ key: Key, at path: FocusPath) {
    guard key != Key(.left), key != Key(.right) else {
      wanted = buttons[key == Key(.left) ? 0 : 1].id
      return
    }
    guard let button = ["y": "yes", "n": "no"][key.character?.lowercased() ?? ""] ?? path.button else {
      return
    }
    conclude(isAgreed: button == "yes")
  }

  override func receive(_ event: Node.Event) {
    if event.kind == .focus, event.value == false, event.target == wanted { wanted = nil }
    if event.kind == .press { conclude(isAgreed: event.target == "yes") }
  }

  private func conclude(isAgreed: Bool) {
    close()
    answer(isAgreed)
  }
}
