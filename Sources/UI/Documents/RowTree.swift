/// A document's rows, in a tree that never changes: an edit copies one path of it, and shares the rest.
final class RowTree: Sendable {
  struct Counts {
    var rows = 0
    var bytes = 0
    var lineBreaks = 0

    init() {}

    init(_ row: String) { (rows, bytes, lineBreaks) = (1, row.utf8.count, row.utf8.last == 0x0A ? 1 : 0) }

    mutating func add(_ other: Counts) {
      rows += other.rows
      bytes += other.bytes
      lineBreaks += other.lineBreaks
    }
  }

  private static var width: Int { 32 }

  /// A leaf has rows, and any other node children.
  let rows: [String]
  let children: [RowTree]
  let counts: Counts

  private init(rows: [String] = [], children: [RowTree] = []) {
    (self.rows, self.children) = (rows, children)
    var counts = Counts()
    for row in rows { counts.add(Counts(row)) }
    for child in children { counts.add(child.counts) }
    self.counts = counts
  }

  static func holding(_ rows: [String]) -> RowTree { root(of: groups(of: rows).map { RowTree(rows: $0) }) }

  private static func root(of nodes: [RowTree]) -> RowTree {
    guard nodes.count <= 1 else { return root(of: groups(of: nodes).map { RowTree(children: $0) }) }
    return nodes.first.map { $0.children.count == 1 ? root(of: $0.children) : $0 } ?? RowTree()
  }

  /// As few as hold them, of even sizes.
  private static func groups<Item>(of items: [Item]) -> [[Item]] {
    let count = (items.count + width - 1) / width
    return (0..<count).map { Array(items[($0 * items.count / count)..<(($0 + 1) * items.count / count)]) }
  }

  /// Replaces at least one row.
  func replacing(_ range: Range<Int>, with new: [String]) -> RowTree {
    Self.root(of: nodes(replacing: range, with: new))
  }

  private func nodes(replacing range: Range<Int>, with new: [String]) -> [RowTree] {
    guard !children.isEmpty else {
      var rows = rows
      rows.replaceSubrange(range, with: new)
      return Self.groups(of: rows).map { RowTree(rows: $0) }
    }
    var (nodes, start) = ([RowTree](), 0)
    for child in children {
      let own = start..<(start + child.counts.rows)
      let part = range.clamped(to: own)
      if part.isEmpty {
        nodes.append(child)
      } else if own.contains(range.lowerBound) || part != own {
        let inside = (part.lowerBound - start)..<(part.upperBound - start)
        nodes += child.nodes(replacing: inside, with: own.contains(range.lowerBound) ? new : [])
      }
      start = own.upperBound
    }
    return Self.groups(of: nodes).map { RowTree(children: $0) }
  }

  /// The first row that takes a count past `value`, or else the last, and the counts of the rows before it.
  func row(passing value: Int, in count: (Counts) -> Int) -> (text: String, before: Counts) {
    var (node, before) = (self, Counts())
    while let last = node.children.last {
      let children = node.children
      node = last
      for child in children.dropLast() {
        guard count(before) + count(child.counts) <= value else {
          node = child
          break
        }
        before.add(child.counts)
      }
    }
    for row in node.rows.dropLast() {
      guard count(before) + count(Counts(row)) <= value else { return (row, before) }
      before.add(Counts(row))
    }
    return (node.rows.last ?? "", before)
  }

  func forEachRow(in range: Range<Int>, _ body: (String) -> Void) {
    for row in rows[range.clamped(to: rows.indices)] { body(row) }
    var start = 0
    for child in children where start < range.upperBound {
      if start + child.counts.rows > range.lowerBound {
        child.forEachRow(in: (range.lowerBound - start)..<(range.upperBound - start), body)
      }
      start += child.counts.rows
    }
  }

  /// How many bytes the rows hold that both trees start with, or end with. Nodes that they share are not read.
  func bytesInCommon(with other: RowTree, fromEnd: Bool) -> Int {
    enum Part {
      case node(RowTree)
      case row(String)
    }
    func parts(of node: RowTree) -> [Part] {
      let parts = node.rows.map(Part.row) + node.children.map(Part.node)
      return fromEnd ? parts : parts.reversed()
    }
    var (mine, theirs, bytes) = ([Part.node(self)], [Part.node(other)], 0)
    while let left = mine.popLast(), let right = theirs.popLast() {
      switch (left, right) {
      case (.node(let left), .node(let right)) where left === right: bytes += left.counts.bytes
      case (.row(let left), .row(let right)):
        guard left.hasSameBytes(as: right) else { return bytes }
        bytes += left.utf8.count
      case (.node(let node), .node(let larger)) where larger.counts.rows > node.counts.rows:
        mine.append(left)
        theirs += parts(of: larger)
      case (.node(let node), _):
        mine += parts(of: node)
        theirs.append(right)
      case (_, .node(let node)):
        mine.append(left)
        theirs += parts(of: node)
      }
    }
    return bytes
  }
}
