/// A key for selecting, copying or undoing in a text control.
///
/// Ctrl+C ends a run and Ctrl+Z suspends it, so Alt stands in for Ctrl in the usual set. Super does too, where a
/// terminal reports it, and the usual keys that are free work as well.
enum EditShortcut {
  case copy, cut, paste, selectAll, undo, redo

  init?(_ key: Key) {
    var modifiers = key.modifiers
    if modifiers.remove(.command) != nil { modifiers.insert(.alt) }
    switch (key.code, modifiers) {
    case (.character("c"), .alt), (.insert, .control): self = .copy
    case (.character("x"), .alt), (.character("x"), .control): self = .cut
    case (.character("v"), .alt), (.character("v"), .control): self = .paste
    case (.character("a"), .alt): self = .selectAll
    case (.character("z"), .alt), (.character("_"), .control), (.character("/"), .control): self = .undo
    case (.character("y"), .alt), (.character("z"), [.alt, .shift]): self = .redo
    default: return nil
    }
  }

  var hint: KeyHint {
    switch self {
    case .copy: KeyHint("alt+c", "copy")
    case .cut: KeyHint("alt+x", "cut")
    case .paste: KeyHint("alt+v", "paste")
    case .selectAll: KeyHint("alt+a", "select all")
    case .undo: KeyHint("alt+z", "undo")
    case .redo: KeyHint("alt+y", "redo")
    }
  }
}
