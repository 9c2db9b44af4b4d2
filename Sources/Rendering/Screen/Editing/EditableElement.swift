/// What a text field and a text editor share: a cursor, and edits that are only proposals.
class EditableElement: ScreenElement {
  /// The node's text, never an edit that the feature has not accepted.
  final var draft = Draft()
  final private(set) var placeholder = ""
  final private(set) var isSecure = false
  /// The last edit, which says where the cursor goes when the text changes.
  private var proposal: Draft?
  private var killed = ""

  override func read(_ props: Value.Object) {
    placeholder = props.text("placeholder")
    isSecure = node.kind == .textField && props["secure"]?.bool == true
    let text = props.text("text")
    guard !text.hasSameBytes(as: draft.text) else { return }
    draft = proposal.take() ?? draft
    draft.rebase(onto: text)
    textDidChange()
  }

  func textDidChange() {}

  /// What stands for a line break or a tab in inserted text.
  func replacement(for separator: Unicode.Scalar) -> Unicode.Scalar { separator }

  override var isControl: Bool { true }

  override var labels: [String] { draft.text.isEmpty ? [placeholder] : isSecure ? [] : [draft.text] }

  override func handle(_ key: Key) -> [Node.Event]? { EditCommand(key).map(perform) }

  func paste(_ text: String) -> [Node.Event] { perform(.insert(text)) }

  final func perform(_ command: EditCommand) -> [Node.Event] {
    proposal = nil
    switch command {
    case .insert(let text):
      return propose(draft.cursor..<draft.cursor, cleaned(text))
    case .move(let motion):
      draft.move(to: destination(of: motion))
      return []
    case .delete(let motion):
      return propose(reach(of: motion), "")
    case .kill(let motion):
      // At the end of a line, the line break is what goes.
      let bytes = reach(of: motion == .lineEnd && draft.paragraphEnd == draft.cursor ? .forward : motion)
      if !bytes.isEmpty, !isSecure { killed = String(draft.text[bytes: bytes]) }
      return propose(bytes, "")
    case .yank:
      return propose(draft.cursor..<draft.cursor, killed)
    case .transpose:
      var middle = draft
      if draft.cursor == draft.paragraphEnd { middle.move(to: draft.previous) }
      guard middle.cursor > draft.paragraphStart else { return [] }
      let (first, second) = (middle.previous..<middle.cursor, middle.cursor..<middle.next)
      return propose(
        middle.previous..<middle.next, String(draft.text[bytes: second]) + draft.text[bytes: first])
    }
  }

  private func propose(_ bytes: Range<Int>, _ new: String) -> [Node.Event] {
    var edited = draft
    edited.replace(bytes, with: new)
    guard !edited.text.hasSameBytes(as: draft.text) else { return [] }
    proposal = edited
    return [event(.change, .string(edited.text))]
  }

  private func reach(of motion: EditCommand.Motion) -> Range<Int> {
    let other = destination(of: motion)
    return min(other, draft.cursor)..<max(other, draft.cursor)
  }

  private func destination(of motion: EditCommand.Motion) -> Int {
    // A secret is one word, or the cursor would give its spaces away.
    func isInWord(_ character: Character) -> Bool { isSecure || character.isLetter || character.isNumber }
    switch motion {
    case .back: return draft.previous
    case .forward: return draft.next
    case .wordBack: return draft.wordStart(isInWord)
    case .wordForward: return draft.wordEnd(isInWord)
    case .spacedWordBack: return draft.wordStart { isSecure || !$0.isWhitespace }
    case .lineStart: return draft.paragraphStart
    case .lineEnd: return draft.paragraphEnd
    case .textStart: return 0
    case .textEnd: return draft.end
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
}
