import FacetUI

/// Turns a document's tree into a flat run of small blocks.
struct BlockReader {
  private struct List {
    var nextNumber: Int?
    let markerWidth: Int
    let isTight: Bool
  }

  /// Deeper quotes and items are indented no further, as they would leave their text no room.
  private static let depthLimit = 10
  /// Code is divided into blocks of so many lines, so that a long listing is not built whole.
  private static let codeLineLimit = 50

  private var blocks: [Block] = []
  private var containers: [Block.Container] = []
  private var lists: [List] = []
  private var footnoteCount = 0
  private var isNextSetApart = false

  /// Whether it is only to count the blocks, which then have no text.
  private let isCounting: Bool

  /// `continues` says that other blocks come before these.
  static func blocks(in root: Syntax, continues: Bool, isCounting: Bool) -> [Block] {
    var reader = BlockReader(isNextSetApart: continues, isCounting: isCounting)
    root.walk(enter: { reader.enter($0) }, leave: { reader.leave($0) })
    return reader.blocks
  }

  static func blocks(of front: FrontMatter) -> [Block] {
    parts(of: front.yaml).map {
      Block(content: .code($0, language: "yaml"), containers: [], isSetApart: false)
    }
  }

  private init(isNextSetApart: Bool, isCounting: Bool) {
    (self.isNextSetApart, self.isCounting) = (isNextSetApart, isCounting)
  }

  private func spans(of node: Syntax) -> [Block.Span] { isCounting ? [] : node.spans }

  /// Says whether it holds blocks to be read in their turn.
  private mutating func enter(_ node: Syntax) -> Bool {
    if !node.isFirst, !blocks.isEmpty, !isInTightList(node) { isNextSetApart = true }
    switch node.kind {
    case "paragraph": add(.paragraph(spans(of: node)))
    case "heading": add(.heading(spans(of: node), level: node.headingLevel))
    case "thematic_break": add(.rule)
    case "code_block":
      for lines in Self.parts(of: node.literal) { add(.code(lines, language: node.language)) }
    case "html_block": for lines in Self.parts(of: node.literal.withoutComment) { add(.html(lines)) }
    case "table": addTable(node)
    case "list":
      let lastNumber = node.firstNumber.map { $0 + node.children.count - 1 }
      let width = lastNumber.map { "\($0).".count } ?? 1
      lists.append(List(nextNumber: node.firstNumber, markerWidth: width, isTight: node.isTight))
      return true
    default:
      containers.append(Block.Container(kind: container(for: node)))
      return true
    }
    return false
  }

  private mutating func leave(_ node: Syntax) {
    if node.kind == "list" {
      lists.removeLast()
    } else {
      // An empty item still has its marker.
      if containers.last?.isNew == true { add(.paragraph([])) }
      containers.removeLast()
    }
  }

  private func isInTightList(_ node: Syntax) -> Bool {
    lists.last?.isTight == true && ["list", "item", "tasklist"].contains(node.parent?.kind)
  }

  private mutating func container(for node: Syntax) -> Block.Container.Kind {
    if node.kind == "footnote_definition" {
      footnoteCount += 1
      return .item(.text("[\(footnoteCount)]"), width: "[\(footnoteCount)]".count)
    }
    guard node.kind != "block_quote", let list = lists.last else { return .quote }
    lists[lists.count - 1].nextNumber? += 1
    let number = list.nextNumber.map { "\($0)." }
    guard node.kind == "tasklist" else {
      return .item(number.map(Block.Marker.text) ?? .bullet, width: list.markerWidth)
    }
    let box = node.isChecked ? "[x]" : "[ ]"
    return .item(.text(number.map { "\($0) \(box)" } ?? box), width: number == nil ? 3 : list.markerWidth + 4)
  }

  private mutating func add(_ content: Block.Content) {
    let kept = containers.dropLast().prefix(Self.depthLimit - 1) + containers.suffix(1)
    blocks.append(
      Block(content: content, containers: Array(kept), isSetApart: exchange(&isNextSetApart, with: false)))
    for index in containers.indices.reversed() {
      guard exchange(&containers[index].isNew, with: false) else { break }
    }
  }

  private mutating func addTable(_ table: Syntax) {
    let rows = table.children.map { $0.children.map(spans) }
    var columns = table.columnAlignments.map { Block.Column(alignment: $0) }
    for row in rows {
      for (index, cell) in zip(columns.indices, row) {
        let lines = cell.text.split(separator: "\n").map { CellWidth.of(text: String($0)) }
        columns[index].width = lines.reduce(columns[index].width, max)
      }
    }
    for (index, row) in rows.enumerated() { add(.tableRow(row, columns: columns, isHeader: index == 0)) }
  }

  /// A text's lines, some at a time, without the last line break.
  private static func parts(of text: String) -> [String] {
    var lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    if lines.last?.isEmpty == true { lines.removeLast() }
    return stride(from: 0, to: lines.count, by: codeLineLimit).map { start in
      let last = lines[min(start + codeLineLimit, lines.count) - 1]
      return String(decoding: text.utf8[lines[start].startIndex..<last.endIndex], as: UTF8.self)
    }
  }
}
