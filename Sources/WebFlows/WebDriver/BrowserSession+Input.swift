import FacetWorkspace

// Input that the browser takes for a person's.
extension BrowserSession {
  enum PointerAction {
    /// To a place in the page, in pixels.
    case move([Int])
    case down(Mouse.Button)
    case up(Mouse.Button)
    case wheel(at: [Int], by: [Int])
  }

  func press(_ key: Key) throws(FacetError) {
    guard let value = key.code.webDriverValue else {
      throw FacetError(.invalid, "WebDriver has no key \(key)")
    }
    try perform(keys: key.modifiers.webDriverValues + [value], around: [])
  }

  func point(_ actions: [PointerAction], holding modifiers: Key.Modifiers = []) throws(FacetError) {
    try perform(keys: modifiers.webDriverValues, around: actions)
  }

  /// Lets go of every button, so that the next click is not the second of a double one.
  func release() throws(FacetError) { try send("DELETE", "/actions") }

  /// Holds the keys down, does the rest, and lets them go.
  private func perform(keys: [String], around actions: [PointerAction]) throws(FacetError) {
    let ticks: [(source: String, action: Value)] =
      keys.map { ("key", ["type": "keyDown", "value": .string($0)]) } + actions.map(\.tick)
      + keys.reversed().map { ("key", ["type": "keyUp", "value": .string($0)]) }
    let sources = ["key", "pointer", "wheel"].filter { source in ticks.contains { $0.source == source } }
    let sequences = sources.map { source -> Value in
      let actions = ticks.map { $0.source == source ? $0.action : ["type": "pause", "duration": 0] }
      return ["type": .string(source), "id": .string(source), "actions": .array(actions)]
    }
    try send("POST", "/actions", ["actions": .array(sequences)])
  }
}

extension BrowserSession.PointerAction {
  fileprivate var tick: (source: String, action: Value) {
    func number(_ button: Mouse.Button) -> Value { button == .left ? 0 : button == .middle ? 1 : 2 }
    switch self {
    case .move(let place):
      return ("pointer", ["type": "pointerMove", "duration": 0, "x": .int(place[0]), "y": .int(place[1])])
    case .down(let button): return ("pointer", ["type": "pointerDown", "button": number(button)])
    case .up(let button): return ("pointer", ["type": "pointerUp", "button": number(button)])
    case .wheel(let place, let amount):
      return (
        "wheel",
        [
          "type": "scroll", "x": .int(place[0]), "y": .int(place[1]), "deltaX": .int(amount[0]),
          "deltaY": .int(amount[1]),
        ]
      )
    }
  }
}

/// The standard numbers the keys that type nothing in Unicode's private area.
private func webDriverKey(_ number: Int) -> String? { Unicode.Scalar(0xE000 + number).map(String.init) }

extension Key.Code {
  private static let webDriverNumbers: [Key.Code: Int] = [
    .backspace: 0x03, .tab: 0x04, .enter: 0x06, .escape: 0x0C, .pageUp: 0x0E, .pageDown: 0x0F, .end: 0x10,
    .home: 0x11, .left: 0x12, .up: 0x13, .right: 0x14, .down: 0x15, .insert: 0x16, .delete: 0x17,
  ]

  /// Absent for a key past F12, and for a character that not every driver can type, such as an emoji.
  var webDriverValue: String? {
    switch self {
    case .character(let character):
      character.utf16.count == 1 && character.unicodeScalars.first?.properties.generalCategory != .privateUse
        ? String(character) : nil
    case .function(let number): number <= 12 ? webDriverKey(0x30 + number) : nil
    default: Self.webDriverNumbers[self].flatMap(webDriverKey)
    }
  }
}

extension Key.Modifiers {
  fileprivate var webDriverValues: [String] {
    [(Self.control, 0x09), (.alt, 0x0A), (.shift, 0x08), (.command, 0x3D)].filter { contains($0.0) }
      .compactMap { webDriverKey($0.1) }
  }
}
