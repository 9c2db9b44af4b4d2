/// What a view of a document remembers, and what each event does to that.
struct DocumentSession: Sendable {
  private struct Matches {
    let text: String
    let document: TextDocument
    let starts: [Int]
  }

  /// An edit, and what is to hold if the feature accepts it.
  private struct Proposal {
    let edit: TextDocument.Edit
    let selection: Text.Selection
    let history: UndoHistory<TextDocument>
  }

  /// As last shown, or as the last edit found it.
  private(set) var document: TextDocument
  private(set) var selection: Text.Selection?
  private(set) var history = UndoHistory<TextDocument>()
  private var proposal: Proposal?
  private var matches: Matches?
  private var copiedText: String?
  private var copyCount = 0

  init(_ document: TextDocument) { self.document = document }

  /// Catches up with the feature. `bound` is the selection as the feature has it, if it does.
  mutating func show(_ new: TextDocument, bound: Text.Selection?) {
    if !new.isCopy(of: document) {
      let isEdited = new.sharesOrigin(with: document)
      // A feature may have put an equal document in the place of this one, which rendered nothing.
      if let proposal = proposal.take(), isEdited || document.applying(proposal.edit) == new {
        (selection, history) = (proposal.selection, proposal.history)
      } else if !isEdited {
        (selection, history) = (nil, UndoHistory())
      } else {
        // The feature's own edit is a step to undo too.
        history.record(snapshot, replacing: 0..<0, with: "") { "" }
      }
      document = new
    }
    // A binding is given the selection after an edit before it is known that the edit is accepted.
    if let bound, bound != proposal?.selection { selection = bound }
    selection = selection.map(clamped)
  }

  /// The selection once the last edit is accepted.
  var expectedSelection: Text.Selection? { proposal?.selection ?? selection }

  private var snapshot: UndoHistory<TextDocument>.Snapshot { (document, selection ?? Text.Selection()) }

  private func clamped(_ selection: Text.Selection) -> Text.Selection {
    Text.Selection(
      anchor: document.scalarStart(at: selection.anchor), cursor: document.scalarStart(at: selection.cursor))
  }

  mutating func select(_ new: Text.Selection) { (selection, proposal, copiedText) = (clamped(new), nil, nil) }

  // MARK: Editing

  /// The edit to pass on, with the document's own kind of line break, unless it would change nothing.
  mutating func propose(_ proposed: TextDocument.Edit) throws(FacetError) -> TextDocument.Edit? {
    var edit = proposed
    guard edit.start <= edit.end, [edit.start, edit.end].allSatisfy({ document.scalarStart(at: $0) == $0 })
    else {
      throw FacetError(
        .invalid, "\(edit.start) to \(edit.end) is not a run of whole scalars in \(document.length) bytes")
    }
    if edit.text.utf8.contains(0x0A), document.tree.row(passing: 0, in: { $0.lineBreaks }).text.ending == 2 {
      edit.text = edit.text.map { $0 == "\n" ? "\r\n" : String($0) }.joined()
    }
    let (range, after) = (edit.start..<edit.end, Text.Selection(cursor: edit.start + edit.text.utf8.count))
    guard range.count != edit.text.utf8.count || !document[range].hasSameBytes(as: edit.text) else {
      if !snapshot.selection.range.isEmpty { select(after) }
      return nil
    }
    var history = history
    history.record(snapshot, replacing: range, with: edit.text) { document[range] }
    (proposal, copiedText) = (Proposal(edit: edit, selection: after, history: history), nil)
    return edit
  }

  mutating func undo(isRedoing: Bool) -> TextDocument.Edit? {
    var history = history
    guard let (earlier, selection) = isRedoing ? history.redo(from: snapshot) : history.undo(from: snapshot)
    else { return nil }
    let edit = document.edit(toward: earlier)
    if edit == nil { (self.selection, self.history) = (selection, history) }
    (proposal, copiedText) = (edit.map { Proposal(edit: $0, selection: selection, history: history) }, nil)
    return edit
  }

  // MARK: Copying

  mutating func copy(isCutting: Bool) throws(FacetError) -> TextDocument.Edit? {
    let range = snapshot.selection.range
    let edit = isCutting && !range.isEmpty ? try propose(TextDocument.Edit(replacing: range, with: "")) : nil
    (copiedText, copyCount) = (document[range], copyCount + 1)
    return edit
  }

  /// The `copied` prop. Its number tells two copies of one text apart.
  var copied: Value? { copiedText.map { ["number": .int(copyCount), "text": .string($0)] } }

  // MARK: Searching

  /// Selects the first match at or after an offset, or the last before it, going round the ends.
  mutating func find(_ text: String, from offset: Int, isBackward: Bool) {
    if matches?.text.hasSameBytes(as: text) != true || matches?.document.isCopy(of: document) != true {
      matches = Matches(text: text, document: document, starts: TextSearch(text).matches(in: document.text))
    }
    guard let starts = matches?.starts, !starts.isEmpty else { return }
    let start = starts[
      (starts.partitionIndex { $0 >= offset } + (isBackward ? starts.count - 1 : 0)) % starts.count]
    select(Text.Selection(anchor: start, cursor: start + text.utf8.count))
  }

  /// The `found` prop. An edit ends it, since counting again would read the whole document.
  var found: Value? {
    guard let matches, matches.document.isCopy(of: document) else { return nil }
    let range = snapshot.selection.range
    let index = matches.starts.partitionIndex { $0 >= range.lowerBound }
    let isSelected =
      matches.starts.dropFirst(index).first == range.lowerBound && range.count == matches.text.utf8.count
    return .object(
      Value.Object(present: [
        "text": .string(matches.text), "count": .int(matches.starts.count),
        "index": isSelected ? .int(index) : nil,
      ]))
  }
}
