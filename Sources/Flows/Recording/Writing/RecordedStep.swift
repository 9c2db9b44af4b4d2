import FacetConfig
import FacetWorkspace

/// One step of a recording, which may stand for several inputs.
enum RecordedStep {
  case type(String)
  case press([Key])
  case mouse(Mouse)
  /// A single press, and its release in the same place.
  case click(Mouse)
  case step(String, Value)

  private static let longestRun = 200

  init(_ entry: JournalEntry, isSecret: Bool, mask: SecretMask) {
    switch entry {
    case .input(.key(let key), _):
      let typed = key.modifiers.isEmpty ? key.character.map(String.init) : nil
      self = isSecret && key.character != nil ? .type("*") : typed.map(RecordedStep.type) ?? .press([key])
    case .input(.paste(let text), _):
      self = .step("paste", .string(isSecret ? SecretMask.stars(for: text) : mask.masked(text)))
    case .input(.mouse(let mouse), _): self = .mouse(mouse)
    case .resize(let columns, let rows): self = .step("resize", .string(Self.size(columns, rows)))
    case .send(let feature, let action, let arguments, let row):
      var fields: Value.Object = ["feature": .string(feature), "action": .string(action)]
      if !arguments.isEmpty { fields["args"] = mask.masked(.object(arguments)) }
      fields["row"] = row.map { .string(mask.masked($0)) }
      self = .step("send", .object(fields))
    case .event(let feature, let event):
      var fields: Value.Object = [
        "feature": .string(feature), "target": .string(mask.maskedID(event.target)),
        "type": .string(event.kind.rawValue),
      ]
      let value =
        isSecret ? .string(SecretMask.stars(for: event.value.string ?? "")) : mask.masked(event.value)
      if !value.isNull { fields["value"] = value }
      fields["row"] = event.row.map { .string(mask.maskedID($0)) }
      self = .step("event", .object(fields))
    case .open(let instance, let snapshot):
      var fields: Value.Object = ["id": .string(instance.id), "plugin": .string(instance.plugin)]
      if !instance.settings.isEmpty { fields["settings"] = mask.masked(.object(instance.settings)) }
      if let snapshot {
        for member in Value.Object(snapshot, mask: mask) { fields[member.key] = member.value }
      }
      self = .step("open", .object(fields))
    case .page(let title): self = .step("page", .string(mask.masked(title)))
    case .close(let feature): self = .step("close", .string(feature))
    }
  }

  /// The bytes of data that it carries, such as a paste or a view.
  var payloadSize: Int { if case .step(_, let value) = self { value.json.utf8.count } else { 0 } }

  static func size(_ columns: Int, _ rows: Int) -> String {
    [columns, rows].map { "\(min(max($0, 1), 1_000))" }.joined(separator: "x")
  }

  /// One step that does what this and the next do, if there is one.
  func joined(with next: RecordedStep) -> RecordedStep? {
    switch (self, next) {
    // Some characters, such as a combining accent, would become one with the last.
    case (.type(let text), .type(let more))
    where text.count < Self.longestRun && (text + more).count > text.count:
      return .type(text + more)
    case (.press(let keys), .press(let more))
    where keys.count < 8 || (keys + more).allSatisfy({ $0 == keys[0] }):
      return keys.count < Self.longestRun ? .press(keys + more) : nil
    case (.mouse(let first), .mouse(let second)) where first.action == .move && second.action == .move:
      return next
    case (.mouse(let down), .mouse(let up)):
      guard case .press(let button, count: 1) = down.action, up == down.doing(.release(button)) else {
        return nil
      }
      return .click(down)
    case (.step("plugin", .object(let render)), .step("plugin", .object(let answer))):
      return Self.joining(render: render, answer: answer)
    default: return nil
    }
  }

  func lines(mask: SecretMask) -> [String] {
    let (name, value) = step(mask: mask)
    return Value.array([.object([name: value])]).yamlLines(indent: 2)
  }

  private func step(mask: SecretMask) -> (name: String, value: Value) {
    switch self {
    case .type(let text): return ("type", .string(mask.masked(text)))
    case .press(let keys):
      let names = keys.map { Value.string($0.description) }
      guard Set(keys).count == 1 else { return ("press", .array(names)) }
      return ("press", keys.count == 1 ? names[0] : ["key": names[0], "times": .int(keys.count)])
    case .click(let mouse): return ("click", mouse.fields(button: mouse.button))
    case .mouse(let mouse):
      switch mouse.action {
      case .move: return ("hover", mouse.fields())
      case .scroll(let columns, let rows):
        return ("scroll", mouse.fields(rows == 0 ? ["columns": .int(columns)] : ["rows": .int(rows)]))
      case .press(let button, let count):
        let fields: Value.Object =
          count == 1 ? ["action": "down"] : ["action": "down", "count": .int(min(count, 1_000))]
        return ("mouse", mouse.fields(fields, button: button))
      case .drag(let button): return ("mouse", mouse.fields(["action": "drag"], button: button))
      case .release(let button): return ("mouse", mouse.fields(["action": "up"], button: button))
      }
    case .step(let name, let value): return (name, value)
    }
  }
}

extension Mouse {
  fileprivate var button: Button { if case .press(let button, _) = action { button } else { .left } }

  fileprivate func doing(_ action: Action) -> Mouse { Mouse(action, x: x, y: y, modifiers: modifiers) }

  fileprivate func fields(_ first: Value.Object = [:], button: Button = .left) -> Value {
    var fields = first
    (fields["x"], fields["y"]) = (.int(x), .int(y))
    if button != .left { fields["button"] = .string(button.rawValue) }
    // A key spells its modifiers as a flow does.
    let held = Key(.enter, modifiers).description.split(separator: "+").dropLast()
    if !held.isEmpty { fields["with"] = .array(held.map { .string(String($0)) }) }
    return .object(fields)
  }
}
