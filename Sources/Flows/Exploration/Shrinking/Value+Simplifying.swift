import FacetScreen

extension Value {
  private static let roundWaits: [Duration] = [
    .milliseconds(100), .milliseconds(500), .seconds(1), .seconds(2), .seconds(10), .seconds(60),
  ]

  private static let placeKeys: [Value] = [
    "enter", "space", "tab", "shift+tab", "up", "down", "left", "right", "home", "end", "pageup", "pagedown",
  ]

  /// Whether a reader of this step must work out where the focus or a cell is.
  var dependsOnPlace: Bool {
    self["click"] != nil || self["tap"]?["id"]?.string.map(Node.isPosition) == true
      || keyPresses.map { Self.placeKeys.contains($0.key) } == true
  }

  /// Values of the same form with less text, smaller numbers or fewer elements.
  var simpler: [Value] {
    switch self {
    case .string(let text): text.simpler.map(Value.string)
    case .int(let number): number.simpler.map(Value.int)
    case .double(let number):
      [0, 1, number.rounded(.towardZero)].filter { abs($0) < abs(number) }.map(Value.double)
    case .array(let elements):
      (elements.count > 1
        ? [[]] + elements.indices.prefix(8).map { elements.removing(at: $0) } : elements.map { _ in [] })
        .map(Value.array) + (elements.count > 4 ? [] : elements.variants(\.simpler).map(Value.array))
    case .object(let members): members.keys.flatMap { replacing($0, by: \.simpler) }
    case .null, .bool, .uint: []
    }
  }

  func simplerSteps(usualSize: Size) -> [Value] {
    guard let (name, content) = object?.first else { return [] }
    switch name {
    case "type", "paste":
      return replacing(name) { Value.string($0.string ?? $0.json).simpler.filter { $0 != "" } }
    case "send": return replacing(name) { $0.replacing("args", by: \.simpler) }
    case "press":
      guard let (key, times) = keyPresses, times > 1 else {
        return replacing(name) { $0.array == nil ? [] : $0.simpler }
      }
      return times.simpler.filter { $0 > 0 }.map { .press(key, times: $0) }
    case "advance": return Self.roundWaits.filter { $0 < wait ?? .zero }.map(Value.advance)
    case "resize":
      guard let size = content.string.flatMap(Size.init(parsing:)) else { return [] }
      return [
        Size(width: size.width, height: usualSize.height), Size(width: usualSize.width, height: size.height),
      ]
      .filter { $0 != size }.map { .resize(width: $0.width, height: $0.height) }
    default: return []
    }
  }

  /// With `other` for each line of a string that is `text`.
  func replacingText(_ text: Substring, with other: Substring) -> Value {
    switch self {
    case .string(let whole):
      .string(
        whole.split(separator: "\n", omittingEmptySubsequences: false).map { $0 == text ? other : $0 }.joined(
          separator: "\n"))
    case .object(let members):
      .object(Object(members.map { ($0.key, $0.value.replacingText(text, with: other)) }))
    default: self
    }
  }

  /// One step that does what this one and the next do.
  func joined(with next: Value) -> Value? {
    if let first = wait, let second = next.wait { return .advance(by: first + second) }
    if self["press"] == nil, let first = typedText, let second = next.typedText {
      return .step("type", .string(first + second))
    }
    guard let first = keyPresses, let second = next.keyPresses, first.key == second.key else { return nil }
    return .press(first.key, times: first.times + second.times)
  }

  private var typedText: String? { self == .press("enter") ? "\n" : enteredText }

  private var keyPresses: (key: Value, times: Int)? {
    self["press"].map { ($0["key"] ?? $0, $0["times"]?.int ?? 1) }
  }

  private var wait: Duration? {
    self["advance"]?.string.flatMap(Duration.init(parsing:))
  }

  /// Copies of an object, with each of the alternatives to one member.
  private func replacing(_ key: String, by alternatives: (Value) -> [Value]) -> [Value] {
    guard var members = object, let member = members[key] else { return [] }
    return alternatives(member).map { alternative in
      members[key] = alternative
      return .object(members)
    }
  }
}

extension Array {
  fileprivate func removing(at index: Int) -> [Element] { Array(self[..<index] + self[(index + 1)...]) }
}

extension String {
  /// Shorter ones, and then ones with plainer characters. A last line break stays longest, as it is Enter.
  fileprivate var simpler: [String] {
    let characters = Array(self)
    let ending = last == "\n" ? "\n" : ""
    var texts = ["", "a" + ending, String(prefix(count / 2)) + ending, String(suffix(count / 2))]
    texts +=
      count <= 12
      ? characters.indices.map { String(characters.removing(at: $0)) }
      : [count / 4, count / 16, 1].map { String(dropFirst($0)) }
    texts.append(String(repeating: "a", count: count - ending.count) + ending)
    func cost(_ text: String) -> (Int, Int) { (text.count, text.count { $0 != "a" }) }
    return texts.filter { cost($0) < cost(self) }
  }
}

extension Int {
  fileprivate var simpler: [Int] {
    // A number at the edge of its type is there to overflow, and halving it sixty times would show no more.
    let nearer = magnitude > 1 << 24 ? [100, -1, 1_000_000] : [self / 2, self - self / 4, self - signum()]
    return ([0, 1] + nearer).filter { $0.magnitude < magnitude }
  }
}
