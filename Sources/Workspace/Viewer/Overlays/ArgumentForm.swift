import FacetUI

/// Asks for an action's arguments, a field for each.
final class ArgumentForm: Overlay {
  private static let submitKey = Key(.character("s"), .control)
  /// Options that need more room than this are in a list that drops down.
  private static let pickerWidth = 36

  private let help: String
  private var fields: [ArgumentField]
  private let send: (Value.Object) throws(FacetError) -> Void
  /// The field to which the focus is being moved. After the last comes the button that confirms.
  private var next: Int? = 0
  private var failure: String?

  /// If `send` throws, the form shows why and keeps what was typed.
  init(
    title: String, help: String, fields: [ArgumentField],
    send: @escaping (Value.Object) throws(FacetError) -> Void
  ) {
    (self.help, self.fields, self.send) = (help, fields, send)
    super.init(.form, title: title, width: 56)
  }

  var texts: [String] { fields.map(\.text) }

  func restore(_ texts: [String], failure: String?) {
    for (index, text) in zip(fields.indices, texts) {
      (fields[index].text, fields[index].prefill) = (text, "")
    }
    self.failure = failure
  }

  /// Gives a field the options that its command has printed.
  func offer(_ outcome: Result<[String], FacetError>, inField index: Int) {
    switch outcome {
    case .success(let options): (fields[index].control, fields[index].problem) = (.options(options), nil)
    case .failure(let error): (fields[index].control, fields[index].problem) = (.options([]), error.message)
    }
    viewer?.noteChange()
  }

  override var keys: [Key] { [Self.submitKey] }

  override var hints: [KeyHint] {
    let isEnterEnough = fields.allSatisfy { [.textField, .toggle, .picker].contains(kind(of: $0)) }
    return [
      KeyHint(isEnterEnough ? "enter" : Self.submitKey.description, "confirm"), KeyHint("esc", "cancel"),
    ]
  }

  override func press(_ key: Key, at path: FocusPath) { submit() }

  override var root: Node {
    let nameWidth = min(fields.map { CellWidth.of(text: $0.name) }.max() ?? 0, width / 3)
    let rows = fields.enumerated().map { index, field in
      let name = Node.text(
        "\(index)/name", field.name, ["width": .int(nameWidth), "lineLimit": 1, "role": "label"])
      let control = control(of: field, at: index)
      // A placeholder says it while the field is empty.
      let isHelpShown =
        field.help.isEmpty || field.prefill.isEmpty && control.props["placeholder"] == .string(field.help)
      let notes = [
        isHelpShown ? nil : Node.text("\(index)/help", field.help, ["color": "muted"]),
        field.problem.map { Node.text("\(index)/problem", $0, ["color": "error", "role": "alert"]) },
      ]
      return Node.row(
        "\(index)/row", ["spacing": 2, "align": "start", "role": "field"],
        [name, .column("\(index)/body", ["grow": 1], [control] + notes.compactMap(\.self))])
    }
    let above = help.isEmpty ? [] : [Node.text("help", help, ["color": "muted"])]
    let below = failure.map { [Node.text("failure", $0, ["color": "error", "role": "alert"])] } ?? []
    var confirm = Node.button("confirm", "Confirm", isPrimary: true)
    (confirm.props["autofocus"], confirm.props["events"]) = (next == fields.count ? true : nil, ["focus"])
    let buttons = Node.row("buttons", ["spacing": 2], [confirm, .button("cancel", "Cancel")])
    // A list drops down inside the form.
    let room = fields.contains { kind(of: $0) == .dropDownPicker } ? 10 : 0
    let form = Node.column(
      "form", ["spacing": 1, "minHeight": .int(room)],
      above + [.column("fields", [:], rows)] + below + [buttons])
    return fields.count > 4 || fields.contains { kind(of: $0) == .textEditor }
      ? Node(id: "scroll", kind: .scroll, children: [form]) : form
  }

  override func receive(_ event: Node.Event) {
    if event.kind == .press { return event.target == "confirm" ? submit() : close() }
    if event.kind == .focus, event.value == true { next = nil }
    guard let index = Int(event.target.prefix { $0 != "/" }), fields.indices.contains(index) else { return }
    if let text = text(from: event, in: fields[index]), exchange(&fields[index].text, with: text) != text {
      fields[index].problem = nil
    }
    switch event.kind {
    case .submit, .keyPress: if index + 1 < fields.count { next = index + 1 } else { submit() }
    default: break
    }
  }

  private func submit() {
    var answers = Value.Object()
    failure = nil
    for (index, field) in fields.enumerated() {
      do {
        if field.control == .options(nil) { throw FacetError(.unavailable, "its options have yet to come") }
        (answers[field.name], fields[index].problem) = (try field.read(field.text, field.options), nil)
      } catch {
        // Why there are no options says more.
        fields[index].problem = (field.options == [] ? field.problem : nil) ?? FacetError(error).message
      }
    }
    if let wrong = fields.firstIndex(where: { $0.problem != nil }) {
      next = wrong
      return
    }
    do { try send(answers) } catch { failure = error.message }
  }

  // MARK: Controls

  private func kind(of field: ArgumentField) -> Node.Kind {
    switch field.control {
    case .line: .textField
    case .lines: .textEditor
    case .toggle: .toggle
    case .options:
      (1...Self.pickerWidth).contains(titles(of: field).reduce(0) { $0 + CellWidth.of(text: $1) + 4 })
        ? .picker : .dropDownPicker
    }
  }

  private func choices(of field: ArgumentField) -> [String] {
    field.options.map { $0.isEmpty || !field.mayBeEmpty ? $0 : [""] + $0 } ?? []
  }

  private func titles(of field: ArgumentField) -> [String] {
    choices(of: field).map { $0.isEmpty ? "(none)" : $0 }
  }

  private func control(of field: ArgumentField, at index: Int) -> Node {
    var props: Value.Object = ["events": ["focus"], "autofocus": .bool(index == next)]
    if field.problem != nil { props["invalid"] = true }
    switch field.control {
    case .line(let isSecret): (props["secure"], props["events"]) = (.bool(isSecret), ["submit", "focus"])
    case .lines(let count): props["height"] = .int(count)
    case .toggle: props["isOn"] = .bool(field.text == "true")
    case .options(let options):
      props["options"] = .array(titles(of: field).map(Value.string))
      props["selection"] = choices(of: field).firstIndex(of: field.text).map(Value.int)
      if kind(of: field) == .dropDownPicker { props["placeholder"] = options == nil ? "Running…" : "Choose" }
    }
    if kind(of: field) == .textField, !field.prefill.isEmpty {
      props["selection"] = ["anchor": 0, "cursor": .int(field.prefill.utf8.count)]
    }
    switch kind(of: field) {
    case .textField, .textEditor:
      (props["text"], props["label"]) = (.string(field.text), .string(field.name))
      props["placeholder"] = .string(field.help.isEmpty ? field.prompt : field.help)
    // Enter goes on, as it does in a text field.
    case .toggle, .picker: props["keys"] = [["key": "enter"]]
    default: break
    }
    // A client that does not know a drop-down draws what is inside it.
    let plain = Value.Object(present: ["options": props["options"], "selection": props["selection"]])
    let fallback =
      kind(of: field) == .dropDownPicker ? [Node(id: "\(index)/picker", kind: .picker, props: plain)] : []
    return Node(id: "\(index)", kind: kind(of: field), props: props, children: fallback)
  }

  private func text(from event: Node.Event, in field: ArgumentField) -> String? {
    switch (field.control, event.kind) {
    case (.toggle, .change): event.value.bool.map(String.init)
    case (.options, .select):
      event.value.int.flatMap { $0 < 0 ? nil : choices(of: field).dropFirst($0).first }
    case (.line, .change), (.line, .submit), (.lines, .change): event.value.string
    default: nil
    }
  }
}
