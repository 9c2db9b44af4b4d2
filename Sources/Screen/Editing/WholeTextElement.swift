/// A text control whose node holds all of its text. It keeps the selection and the history, and its edits are only
/// proposals.
class WholeTextElement: EditableElement {
  /// An edit, with what is to hold once the text has changed.
  private struct Proposal {
    let draft: Draft
    var anchor: Int?
    let history: UndoHistory<String>
  }

  /// The most text that the history keeps, unless that would be too few steps.
  private static var historyBytes: Int { 32 << 20 }

  final private(set) var highlights = Highlights()
  private var anchor: Int?
  private var history = UndoHistory<String>()
  private var proposal: Proposal?
  /// The selection as the node last stated it, and as the feature last knew it.
  private var stated: Text.Selection?
  private var known: Text.Selection?

  override func read(_ props: Value.Object) {
    placeholder = props.text("placeholder")
    isSecure = node.kind == .textField && props["secure"]?.bool == true
    highlights = Highlights(isSecure ? [] : props.objects("highlights"))
    let text = props.text("text")
    if !text.hasSameBytes(as: draft.text) { take(text) }
    let new = Text.Selection(props["selection"])
    if exchange(&stated, with: new) != new, let new {
      place(new)
      known = new
    }
  }

  /// A text that no edit asked for is another text, which undo must not replace with the last.
  private func take(_ text: String) {
    let proposal = proposal.take()
    (draft, history) = (proposal?.draft ?? draft, proposal?.history ?? UndoHistory())
    anchor = text.hasSameBytes(as: draft.text) ? proposal?.anchor : nil
    draft.rebase(onto: text)
    textDidChange()
  }

  func textDidChange() {}

  override var labels: [String] { draft.text.isEmpty ? [placeholder] : isSecure ? [] : [draft.text] }

  // MARK: Selection

  override var selection: Text.Selection { Text.Selection(anchor: anchor, cursor: draft.cursor) }

  private func place(_ selection: Text.Selection) {
    draft.move(to: selection.anchor)
    let start = draft.cursor
    draft.move(to: selection.cursor)
    anchor = start == draft.cursor ? nil : start
  }

  override func select(_ selection: Text.Selection) -> [Node.Event] {
    proposal = nil
    place(selection)
    return []
  }

  /// The `select` event, if the feature wants one and does not know. It follows a change, which may be rewritten.
  final func takeSelectionChange() -> Node.Event? {
    guard box.events.contains(.select), exchange(&known, with: selection) != selection else { return nil }
    return event(.select, selection.value)
  }

  override func copySelection(isCutting: Bool) -> [Node.Event] {
    clipboard?.copy(String(draft.text[bytes: selection.range]))
    return isCutting ? propose(selection.range, "") : []
  }

  // MARK: Edits

  override func propose(_ bytes: Range<Int>, _ new: String) -> [Node.Event] {
    var (edited, history) = (draft, history)
    edited.replace(bytes, with: new)
    guard !edited.text.hasSameBytes(as: draft.text) else {
      return move(to: anchor == nil ? draft.cursor : edited.cursor)
    }
    let limit = (Self.historyBytes / max(1, draft.end)).clamped(16, UndoHistory<String>.stepLimit)
    history.record((draft.text, selection), replacing: bytes, with: new, limit: limit) {
      String(draft.text[bytes: bytes])
    }
    proposal = Proposal(draft: edited, history: history)
    return [event(.change, .string(edited.text))]
  }

  override var canUndo: Bool { history.canUndo }

  override var canRedo: Bool { history.canRedo }

  override func undo(isRedoing: Bool) -> [Node.Event]? {
    var history = history
    let current = (draft.text, selection)
    guard let (text, selection) = isRedoing ? history.redo(from: current) : history.undo(from: current) else {
      return []
    }
    guard !text.hasSameBytes(as: draft.text) else {
      self.history = history
      return select(selection)
    }
    var restored = Draft(text)
    restored.move(to: selection.cursor)
    proposal = Proposal(
      draft: restored, anchor: selection.range.isEmpty ? nil : selection.anchor, history: history)
    return [event(.change, .string(text))]
  }
}

extension Text.Selection {
  init?(_ value: Value?) {
    guard let cursor = value?["cursor"]?.offset else { return nil }
    self.init(anchor: value?["anchor"]?.offset, cursor: cursor)
  }
}

extension Value {
  /// A place in a text, or a number of its rows, far from overflow.
  var offset: Int? { integer(in: 0...(1 << 40)) }
}
