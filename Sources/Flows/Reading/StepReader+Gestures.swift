import FacetConfig
import FacetScreen

extension StepReader {
  private static let placeKeys = ["text", "x", "y", "with"]

  func gesture(_ field: Field) -> Gesture? {
    switch field.name {
    case "press": press(field)
    case "type": type(field)
    case "paste": field.string().map(Gesture.paste)
    case "tap" where field.isMapping:
      field.fields(["id"])?.require("id")?.nonEmptyString().map { .tapNode(id: $0) }
    case "tap": field.nonEmptyString().map { .tap(label: $0) }
    case "page": known.page(field).map(Gesture.page)
    case "resize": field.size().map(Gesture.resize)
    case "drag": drag(field)
    case "hover": mouse(field, keys: []) { _ in [.move] }
    case "scroll": mouse(field, keys: ["rows", "columns"], actions: Self.scroll)
    case "click": mouse(field, keys: ["button", "count"], actions: Self.click)
    default: mouse(field, keys: ["action", "button", "count"], actions: Self.partOfClick)
    }
  }

  private func press(_ field: Field) -> Gesture? {
    var (keys, times) = (Optional(field), 1)
    if field.isMapping, let fields = field.fields(["key", "times"]) {
      (keys, times) = (fields.require("key"), fields["times"]?.int(in: 1...1_000_000) ?? 1)
    }
    return keys?.keys().flatMap { $0.isEmpty ? field.reject("'press' needs a key") : .keys($0, times: times) }
  }

  private func type(_ field: Field) -> Gesture? {
    guard let text = field.nonEmptyString() else { return nil }
    var keys: [Key] = []
    for character in text {
      switch character {
      case "\n", "\r", "\r\n": keys.append(Key(.enter))
      case "\t": keys.append(Key(.tab))
      case _ where character.unicodeScalars.first?.properties.generalCategory == .control:
        return field.reject("no key types \(String(character).quoted); use 'press' or 'paste'")
      default: keys.append(Key(.character(character)))
      }
    }
    return .keys(keys, times: 1)
  }

  /// Reads the text to point at, or a mapping with a place and any of `keys`.
  private func mouse(_ field: Field, keys: [String], actions: (Fields?) -> [Mouse.Action]?) -> Gesture? {
    guard field.isMapping, let fields = field.fields(Self.placeKeys + keys) else {
      guard let actions = actions(nil) else {
        return field.reject(expecting: "a mapping with \(keys[0].quoted), and 'text' or 'x' and 'y'")
      }
      return field.nonEmptyString().map { .mouse(actions, at: .text($0), []) }
    }
    let held = fields["with"]?.oneOrMany().compactMap {
      $0.choice(
        ["ctrl": Key.Modifiers.control, "alt": .alt, "shift": .shift, "super": .command], noun: "modifier")
    }
    let actions = actions(fields)
    guard let target = Self.target(fields), let actions else { return nil }
    return .mouse(actions, at: target, Key.Modifiers(held ?? []))
  }

  private func drag(_ field: Field) -> Gesture? {
    guard let fields = field.fields(["from", "to"]) else { return nil }
    let ends = ["from", "to"].compactMap(fields.require).compactMap { end in
      end.isMapping
        ? end.fields(["x", "y"]).flatMap(Self.cell) : end.nonEmptyString().map(Gesture.Target.text)
    }
    return ends.count == 2 ? .drag(from: ends[0], to: ends[1]) : nil
  }

  private static func target(_ fields: Fields) -> Gesture.Target? {
    guard let place = fields.requireOne(of: ["text", fields["x"] == nil && fields["y"] != nil ? "y" : "x"])
    else {
      return nil
    }
    guard place.name != "text" else { return place.nonEmptyString().map(Gesture.Target.text) }
    return cell(fields)
  }

  private static func cell(_ fields: Fields) -> Gesture.Target? {
    let (x, y) = (
      fields.require("x")?.int(in: -10_000...10_000), fields.require("y")?.int(in: -10_000...10_000)
    )
    guard let x, let y else { return nil }
    return .cell(Point(x: x, y: y))
  }

  private static func button(_ fields: Fields?) -> (button: Mouse.Button, count: Int) {
    let button = fields?["button"]?.choice(Mouse.Button.allCases.map(\.rawValue), noun: "button")
    return (button.flatMap(Mouse.Button.init) ?? .left, fields?["count"]?.int(in: 1...1_000) ?? 1)
  }

  private static func click(_ fields: Fields?) -> [Mouse.Action]? {
    let (button, count) = button(fields)
    return (1...count).flatMap { [.press(button, count: $0), .release(button)] }
  }

  private static func partOfClick(_ fields: Fields?) -> [Mouse.Action]? {
    let (button, count) = button(fields)
    return fields?.require("action")?.choice(
      ["down": [.press(button, count: count)], "drag": [.drag(button)], "up": [.release(button)]],
      noun: "action")
  }

  private static func scroll(_ fields: Fields?) -> [Mouse.Action]? {
    guard let axis = fields?.requireOne(of: ["rows", "columns"]),
      let amount = axis.int(in: -1_000_000...1_000_000)
    else { return nil }
    return [axis.name == "rows" ? .scroll(columns: 0, rows: amount) : .scroll(columns: amount, rows: 0)]
  }
}
