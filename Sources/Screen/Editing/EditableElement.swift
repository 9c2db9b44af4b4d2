/// What all text controls share: the meaning of keys and clicks, in terms of a selection and of edits.
///
/// A subclass keeps the text and the selection. Offsets count the whole text's UTF-8, of which it may hold only a part.
class EditableElement: ScreenElement {
  /// The text around the cursor, never with an edit that the feature has not accepted.
  final var draft = Draft()
  /// Where the draft starts in the whole text.
  final var draftStart = 0
  final var placeholder = ""
  final var isSecure = false
  /// The surface's, once it has had the focus.
  final var clipboard: Clipboard?
  private var killed = ""

  // MARK: For subclasses

  var selection: Text.Selection { Text.Selection() }

  var length: Int { draft.end }

  /// The line that the cursor is in, without its line break.
  var line: Range<Int> { draft.paragraphStart..<draft.paragraphEnd }

  var canUndo: Bool { false }

  var canRedo: Bool { false }

  func select(_ selection: Text.Selection) -> [Node.Event] { [] }

  func propose(_ bytes: Range<Int>, _ new: String) -> [Node.Event] { [] }

  func copySelection(isCutting: Bool) -> [Node.Event] { [] }

  /// `nil` if it cannot be edited.
  func undo(isRedoing: Bool) -> [Node.Event]? { nil }

  /// The offset that is drawn nearest to a cell.
  func offset(at point: Point) -> Int? { nil }

  /// Makes the draft hold an offset that is in view, and puts its cursor there.
  func moveDraft(to offset: Int) { draft.move(to: offset) }

  /// What stands for a line break or a tab in inserted text.
  func replacement(for separator: Unicode.Scalar) -> Unicode.Scalar { separator }

  // MARK: Keys

  override var isControl: Bool { true }

  override var isTyping: Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? {
    if let events = EditShortcut(key).flatMap(perform) { return events }
    guard let command = EditCommand(key) else { return nil }
    guard case .move(let motion) = command, isExtending(key) else { return perform(command) }
    return move(to: destination(of: motion), isExtending: true)
  }

  func paste(_ text: String) -> [Node.Event] { perform(.insert(text)) }

  final func isExtending(_ key: Key) -> Bool { key.modifiers.contains(.shift) }

  final func move(to offset: Int, isExtending: Bool = false) -> [Node.Event] {
    select(Text.Selection(anchor: isExtending ? selection.anchor : nil, cursor: offset))
  }

  /// A secret is never copied.
  private var canCopy: Bool { !selection.range.isEmpty && !isSecure }

  /// `nil` leaves the key to the feature.
  final func perform(_ shortcut: EditShortcut) -> [Node.Event]? {
    switch shortcut {
    case .undo, .redo: undo(isRedoing: shortcut == .redo)
    case .selectAll: select(Text.Selection(anchor: 0, cursor: length))
    case .copy, .cut: canCopy ? copySelection(isCutting: shortcut == .cut) : nil
    case .paste: clipboard.flatMap { $0.text.isEmpty ? nil : paste($0.text) }
    }
  }

  override var hints: [KeyHint] {
    let hasCopied = clipboard?.text.isEmpty == false
    let offered: [(EditShortcut, Bool)] = [
      (.copy, canCopy), (.cut, canCopy), (.paste, hasCopied), (.undo, canUndo), (.redo, canRedo),
      (.selectAll, length > 0 && selection.range.isEmpty),
    ]
    return offered.filter(\.1).map(\.0.hint)
  }

  final func perform(_ command: EditCommand) -> [Node.Event] {
    let (selected, cursor) = (selection.range, selection.cursor)
    switch command {
    case .insert(let text):
      return propose(selected, cleaned(text))
    case .move(.back) where !selected.isEmpty:
      return move(to: selected.lowerBound)
    case .move(.forward) where !selected.isEmpty:
      return move(to: selected.upperBound)
    case .move(let motion):
      return move(to: destination(of: motion))
    case .delete(let motion):
      return propose(reach(of: motion), "")
    case .kill(let motion):
      // At the end of a line, the line break is what goes.
      let bytes = reach(of: motion == .lineEnd && line.upperBound == cursor ? .forward : motion)
      if !bytes.isEmpty, !isSecure { killed = text(in: bytes) ?? "" }
      return propose(bytes, "")
    case .yank:
      return killed.isEmpty ? [] : propose(selected, killed)
    case .transpose:
      var middle = draft
      if cursor == line.upperBound { middle.move(to: draft.previous) }
      guard draftStart + middle.cursor > line.lowerBound else { return [] }
      let (first, second) = (middle.previous..<middle.cursor, middle.cursor..<middle.next)
      return propose(
        (draftStart + middle.previous)..<(draftStart + middle.next),
        String(draft.text[bytes: second]) + draft.text[bytes: first])
    }
  }

  /// `nil` if the draft does not hold all of it.
  final func text(in bytes: Range<Int>) -> String? {
    guard bytes.lowerBound >= draftStart, bytes.upperBound <= draftStart + draft.end else { return nil }
    return String(draft.text[bytes: (bytes.lowerBound - draftStart)..<(bytes.upperBound - draftStart)])
  }

  /// What a deleting key takes: the selection, if there is one.
  private func reach(of motion: EditCommand.Motion) -> Range<Int> {
    selection.range.isEmpty
      ? Text.Selection(anchor: selection.cursor, cursor: destination(of: motion)).range : selection.range
  }

  /// A secret is one word, or the cursor would give its spaces away.
  private func isInWord(_ character: Character) -> Bool {
    isSecure || character.isLetter || character.isNumber
  }

  private func destination(of motion: EditCommand.Motion) -> Int {
    switch motion {
    case .back: draftStart + draft.previous
    case .forward: draftStart + draft.next
    case .wordBack: draftStart + draft.wordStart(isInWord)
    case .wordForward: draftStart + draft.wordEnd(isInWord)
    case .spacedWordBack: draftStart + draft.wordStart { isSecure || !$0.isWhitespace }
    case .lineStart: line.lowerBound
    case .lineEnd: line.upperBound
    case .textStart: 0
    case .textEnd: length
    }
  }

  /// Without control characters, and with one kind of line break. Terminals paste them as carriage returns.
  private func cleaned(_ text: String) -> String {
    var scalars = String.UnicodeScalarView()
    var previous: Unicode.Scalar?
    for scalar in text.unicodeScalars {
      switch scalar.value {
      case 0x0A where previous == "\r": break
      case 0x0A, 0x0D: scalars.append(replacement(for: "\n"))
      case 0x09: scalars.append(replacement(for: "\t"))
      case ..<0x20, 0x7F...0x9F: break
      default: scalars.append(scalar)
      }
      previous = scalar
    }
    return String(scalars)
  }

  // MARK: The mouse

  /// A second click selects a word, and a third its line.
  override func click(at point: Point, count: Int) -> [Node.Event]? {
    guard let offset = offset(at: point) else { return [] }
    guard count > 1 else { return move(to: offset) }
    moveDraft(to: offset)
    let word = draft.word { isInWord($0) || $0 == "_" }
    let bytes = count == 2 ? (draftStart + word.lowerBound)..<(draftStart + word.upperBound) : line
    return select(Text.Selection(anchor: bytes.lowerBound, cursor: bytes.upperBound))
  }

  override func drag(to point: Point) -> [Node.Event]? {
    offset(at: point).map { move(to: $0, isExtending: true) } ?? []
  }
}
