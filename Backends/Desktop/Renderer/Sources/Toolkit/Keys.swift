// Keys, by the names that a config gives them.

/// GDK's names for the keys that type nothing.
private let namedKeys: KeyValuePairs<String, String> = [
  "Return": "enter", "Enter": "enter", "ISO_Enter": "enter", "Escape": "esc", "Tab": "tab",
  "ISO_Left_Tab": "tab",
  "space": "space", "BackSpace": "backspace", "Delete": "delete", "Insert": "insert", "Up": "up",
  "Down": "down",
  "Left": "left", "Right": "right", "Home": "home", "End": "end", "Page_Up": "pageup",
  "Page_Down": "pagedown",
]

extension String {
  /// The key of a press. It is `nil` for a modifier alone, a dead key and the like.
  init?(pressedIn event: OpaquePointer) {
    let (value, state) = (gdk_key_event_get_keyval(event), gdk_event_get_modifier_state(event).rawValue)
    let name = gdk_keyval_name(value).map { String(cString: $0).replacing("KP_", with: "") } ?? ""
    let masks: [(GdkModifierType, ScreenInput.Key.Modifiers)] = [
      (GDK_CONTROL_MASK, .control), (GDK_ALT_MASK, .alt), (GDK_SHIFT_MASK, .shift),
      (GDK_SUPER_MASK, .command),
      (GDK_META_MASK, .command),
    ]
    var held = ScreenInput.Key.Modifiers(masks.filter { state & $0.0.rawValue != 0 }.map(\.1))
    if held.contains(.alt) { held.remove(state & GDK_SUPER_MASK.rawValue == 0 ? .command : []) }
    let code: ScreenInput.Key.Code
    if let named = namedKeys.first(where: { $0.key == name })?.value
      ?? (name.count > 1 && name.first == "F" ? name : nil),
      let key = try? ScreenInput.Key(parsing: named)
    {
      code = key.code
    } else {
      let isShortcut = !held.isSubset(of: .shift)
      let point = gdk_keyval_to_unicode(isShortcut ? gdk_keyval_to_lower(value) : value)
      guard point > 0x20, let character = Unicode.Scalar(point).map(Character.init) else { return nil }
      // Shift is part of the character that it makes.
      if !isShortcut || !character.isLetter { held.remove(.shift) }
      code = .character(character)
    }
    self = ScreenInput.Key(code, held).description
  }

  private var parsed: ScreenInput.Key? { try? ScreenInput.Key(parsing: self) }

  /// As GTK spells it, for a menu.
  var accelerator: String? {
    guard let key = parsed else { return nil }
    let bare = ScreenInput.Key(key.code).description
    let names: [(ScreenInput.Key.Modifiers, String)] = [
      (.control, "<Control>"), (.alt, "<Alt>"), (.shift, "<Shift>"), (.command, "<Super>"),
    ]
    let held = names.filter { key.modifiers.contains($0.0) }.map(\.1).joined()
    guard bare.count == 1, let scalar = bare.unicodeScalars.first else {
      return held + (namedKeys.first { $0.value == bare }?.key ?? bare.uppercased())
    }
    let name = gdk_keyval_name(gdk_unicode_to_keyval(scalar.value)).map { String(cString: $0) }
    return name.map { held + (scalar.properties.isUppercase ? "<Shift>" : "") + $0 }
  }

  var isCharacter: Bool { parsed?.character != nil }

  /// Whether it moves the cursor of a text, or copies from that.
  func movesInText(isMultiline: Bool) -> Bool {
    guard let key = parsed, !key.modifiers.contains(.alt) else { return false }
    return [.left, .right, .home, .end].contains(key.code) || ["ctrl+a", "ctrl+c"].contains(self)
      || isMultiline && [.up, .down, .pageUp, .pageDown].contains(key.code)
  }

  /// Whether a text that can be edited has a use for it.
  func edits(isMultiline: Bool) -> Bool {
    isCharacter || movesInText(isMultiline: isMultiline) || isMultiline && parsed?.code == .enter
      || [.backspace, .delete, .insert].contains(parsed?.code)
      || ["ctrl+v", "ctrl+x", "ctrl+y", "ctrl+z", "ctrl+shift+z"].contains(self)
  }

  /// Where it leads among `count` places, if it is a key that moves.
  func move(from index: Int, among count: Int, page: Int) -> Int? {
    let places = [
      "up": index - 1, "down": index + 1, "pageup": index - page, "pagedown": index + page, "home": 0,
      "end": count - 1,
    ]
    return count > 0 ? places[self]?.clamped(0, count - 1) : nil
  }

  /// The same key for things that stand side by side.
  var turned: String { ["left": "up", "right": "down"][self] ?? self }
}
