/// What a key means in any text control, after readline.
package enum EditCommand {
  package enum Motion {
    case back, forward, wordBack, wordForward, spacedWordBack, lineStart, lineEnd, textStart, textEnd
  }

  case insert(String)
  case move(Motion)
  case delete(Motion)
  /// Deletes, and keeps the text for `yank`.
  case kill(Motion)
  case yank
  case transpose

  package init?(_ key: Key) {
    if let character = key.character {
      self = .insert(String(character))
      return
    }
    switch (key.code, key.modifiers.subtracting(.shift)) {
    case (.left, []), (.character("b"), .control): self = .move(.back)
    case (.right, []), (.character("f"), .control): self = .move(.forward)
    case (.left, .control), (.left, .alt), (.character("b"), .alt): self = .move(.wordBack)
    case (.right, .control), (.right, .alt), (.character("f"), .alt): self = .move(.wordForward)
    case (.home, []), (.character("a"), .control): self = .move(.lineStart)
    case (.end, []), (.character("e"), .control): self = .move(.lineEnd)
    case (.home, .control): self = .move(.textStart)
    case (.end, .control): self = .move(.textEnd)
    case (.backspace, []), (.character("h"), .control): self = .delete(.back)
    case (.delete, []), (.character("d"), .control): self = .delete(.forward)
    case (.backspace, .alt), (.backspace, .control): self = .kill(.wordBack)
    case (.delete, .alt), (.delete, .control), (.character("d"), .alt): self = .kill(.wordForward)
    case (.character("w"), .control): self = .kill(.spacedWordBack)
    case (.character("u"), .control): self = .kill(.lineStart)
    case (.character("k"), .control): self = .kill(.lineEnd)
    case (.character("y"), .control): self = .yank
    case (.character("t"), .control): self = .transpose
    default: return nil
    }
  }
}

extension Key {
  /// Whether a text control takes this key for itself.
  package var editsText: Bool { EditCommand(self) != nil }

  /// Whether it moves a selection or a slider, where it does not edit a text.
  package var isMovement: Bool {
    [.up, .down, .left, .right, .pageUp, .pageDown, .home, .end].contains(code)
  }

  /// Whether it edits a text, moves in one, or ends the typing.
  package var isPartOfTyping: Bool {
    editsText
      || modifiers.isSubset(of: .shift) && [.enter, .escape, .up, .down, .pageUp, .pageDown].contains(code)
  }
}
