/// The rows of a document that its node holds. A row is a line, or a part of a very long one.
struct DocumentRows {
  struct Row {
    /// `nil` for a child of another kind, which counts as empty.
    let element: TextElement?
    /// Where its text is in the document.
    let bytes: Range<Int>
    /// The bytes of line break after it.
    let ending: Int
    let line: Int
    let startsLine: Bool

    var text: String { element?.text ?? "" }

    var end: Int { bytes.upperBound + ending }

    func layout(width: Int) -> TextLayout {
      TextLayout(text: text, lines: element?.lines(forWidth: width) ?? [TextLine(bytes: 0..<0, width: 0)])
    }
  }

  /// Of all the document's rows. There is always one.
  private(set) var count = 1
  private(set) var length = 0
  private var start = 0
  private var rows: [Row] = []

  init() {}

  init(_ props: Value.Object, children: [ScreenElement]) {
    start = props["start"]?.offset ?? 0
    count = max(1, start + children.count, props["count"]?.offset ?? 0)
    let endings = props["endings"]?.array ?? []
    var (offset, line) = (props["offset"]?.offset ?? 0, props["line"]?.offset ?? start + 1)
    var startsLine = props["continues"]?.bool != true
    rows.reserveCapacity(children.count)
    for (index, child) in children.enumerated() {
      let element = child.node.kind == .text ? child as? TextElement : nil
      let stated = index < endings.count ? endings[index].integer(in: 0...2) : nil
      let ending = start + index == count - 1 ? 0 : stated ?? 1
      let bytes = offset..<(offset + (element?.text.utf8.count ?? 0))
      rows.append(Row(element: element, bytes: bytes, ending: ending, line: line, startsLine: startsLine))
      (offset, line, startsLine) = (bytes.upperBound + ending, line + min(ending, 1), ending > 0)
    }
    length = max(offset, props["length"]?.offset ?? 0)
  }

  var provided: Range<Int> { start..<(start + rows.count) }

  subscript(index: Int) -> Row? { provided.contains(index) ? rows[index - start] : nil }

  /// The row that an offset is in, if that is provided.
  func index(holding offset: Int) -> Int? {
    guard let first = rows.first, offset >= first.bytes.lowerBound else { return nil }
    let index = start + rows.partitionIndex { $0.end > offset }
    return index < provided.upperBound ? index : index == count ? count - 1 : nil
  }

  /// The text of a row and its neighbours, and where that starts.
  func excerpt(around index: Int) -> (text: String, start: Int) {
    let near = (index - 1...index + 1).compactMap { self[$0] }
    return (near.map { $0.text + ["", "\n", "\r\n"][$0.ending] }.joined(), near.first?.bytes.lowerBound ?? 0)
  }
}
