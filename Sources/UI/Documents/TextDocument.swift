/// A text of any length, for a ``DocumentEditor`` or a ``TextViewer``.
///
///     case .edited(let edit): state.document.apply(edit)
///
/// An edit, and a comparison with an earlier copy, take about as long in a large one as in a small one. Offsets count
/// its UTF-8. It is saved, and sent to clients that follow the state, as its text.
public struct TextDocument: Sendable {
  /// The replacement of a part of a document.
  public struct Edit: Codable, Hashable, Sendable {
    /// The offset of the first byte that goes.
    public var start: Int
    /// The offset after the last one.
    public var end: Int
    /// What comes in their place.
    public var text: String

    /// Creates an edit. An empty range inserts, and an empty text deletes.
    public init(replacing range: Range<Int>, with text: String) {
      (start, end, self.text) = (range.lowerBound, range.upperBound, text)
    }
  }

  private final class Origin: Sendable {}

  private(set) var tree: RowTree
  private let origin = Origin()

  /// Creates a document. An editor that is given a new one starts at its top, with nothing to undo.
  public init(_ text: String = "") { tree = .holding(text.rows) }

  /// All of its text, which takes time to put together.
  public var text: String { self[0..<length] }

  /// The bytes of its UTF-8.
  public var length: Int { tree.counts.bytes }

  /// One more than its line breaks.
  public var lineCount: Int { tree.counts.lineBreaks + 1 }

  /// The text between two offsets. Here and in ``apply(_:)``, an offset outside the text counts as its nearer end,
  /// and one inside a scalar as that scalar's start.
  public subscript(range: Range<Int>) -> String {
    let range = scalarStart(at: range.lowerBound)..<scalarStart(at: range.upperBound)
    let first = row(at: range.lowerBound).before
    var (text, start) = ("", first.bytes)
    text.reserveCapacity(range.count)
    tree.forEachRow(in: first.rows..<(row(at: range.upperBound).before.rows + 1)) { row in
      let part = range.clamped(to: start..<(start + row.utf8.count))
      text +=
        part.count == row.utf8.count
        ? row : String(row[bytes: (part.lowerBound - start)..<(part.upperBound - start)])
      start += row.utf8.count
    }
    return text
  }

  /// The number, from 1, of the line that an offset is in.
  public func lineNumber(at offset: Int) -> Int { row(at: offset).before.lineBreaks + 1 }

  /// The offsets of a line, without its line break. A number that no line has counts as the nearest.
  public func range(ofLine number: Int) -> Range<Int> {
    let index = min(max(number, 1), lineCount) - 1
    let (previous, last) = (
      tree.row(passing: index - 1) { $0.lineBreaks }, tree.row(passing: index) { $0.lineBreaks }
    )
    let start = index == 0 ? 0 : previous.before.bytes + previous.text.utf8.count
    return start..<(last.before.bytes + last.text.utf8.count - last.text.ending)
  }

  /// Makes an edit.
  public mutating func apply(_ edit: Edit) {
    let start = scalarStart(at: edit.start)
    let end = max(start, scalarStart(at: edit.end))
    // The parts of a long line on both sides are divided anew, so that none stays short or ends inside a character.
    var (first, last) = (row(at: start), row(at: end))
    if first.before.bytes > 0, case let previous = row(at: first.before.bytes - 1), previous.text.ending == 0
    {
      first = previous
    }
    if last.text.ending == 0 { last = row(at: last.before.bytes + last.text.utf8.count) }
    var rows =
      (self[first.before.bytes..<start] + edit.text + self[end..<(last.before.bytes + last.text.utf8.count)])
      .rows
    if last.before.rows < tree.counts.rows - 1, rows.last?.isEmpty == true { rows.removeLast() }
    tree = tree.replacing(first.before.rows..<(last.before.rows + 1), with: rows)
  }

  func applying(_ edit: Edit) -> TextDocument {
    var edited = self
    edited.apply(edit)
    return edited
  }

  func row(at offset: Int) -> (text: String, before: RowTree.Counts) {
    tree.row(passing: offset) { $0.bytes }
  }

  func scalarStart(at offset: Int) -> Int {
    let (text, before) = row(at: offset)
    return before.bytes + text.scalarStart(at: max(0, offset) - before.bytes)
  }

  /// Whether no edit lies between the two.
  func isCopy(of other: TextDocument) -> Bool { tree === other.tree }

  /// Whether only edits lie between the two.
  func sharesOrigin(with other: TextDocument) -> Bool { origin === other.origin }

  /// The smallest edit that gives it the text of another, if they differ.
  func edit(toward other: TextDocument) -> Edit? {
    let start = tree.bytesInCommon(with: other.tree, fromEnd: false)
    let kept = min(tree.bytesInCommon(with: other.tree, fromEnd: true), min(length, other.length) - start)
    let (end, otherEnd) = (scalarStart(at: length - kept), other.scalarStart(at: other.length - kept))
    let (old, new) = (self[start..<end], other[start..<otherEnd])
    guard !old.hasSameBytes(as: new) else { return nil }
    let head = old.scalarStart(at: zip(old.utf8, new.utf8).prefix(while: ==).count)
    let (oldRest, newRest) = (old[bytes: head..<old.utf8.count], new[bytes: head..<new.utf8.count])
    let tail = zip(oldRest.unicodeScalars.reversed(), newRest.unicodeScalars.reversed()).prefix(while: ==)
      .reduce(0) { $0 + UTF8.width($1.0) }
    return Edit(
      replacing: (start + head)..<(end - tail), with: String(new[bytes: head..<(new.utf8.count - tail)]))
  }
}

extension TextDocument: Equatable {
  /// Whether both hold the same bytes.
  public static func == (left: Self, right: Self) -> Bool {
    left.isCopy(of: right) || (left.length == right.length && left.edit(toward: right) == nil)
  }
}

extension TextDocument: Codable {
  /// Reads a string.
  public init(from decoder: any Decoder) throws { self.init(try String(from: decoder)) }

  /// Writes its text.
  public func encode(to encoder: any Encoder) throws { try text.encode(to: encoder) }
}
