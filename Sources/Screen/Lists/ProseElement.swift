/// A list whose rows are blocks, each as high as its content, which scrolls by lines.
///
/// Only the blocks near the view are known, so the place is kept as a block and a line in it. The others are
/// given a guessed height, for the indicator and for long jumps.
final class ProseElement: ScreenElement {
  private static var guessedHeight: Int { 2 }
  /// Where nothing else bounds its height, as in a scroll view, it shows no more lines than this.
  private static var idealLineLimit: Int { 100 }

  /// The blocks that the node holds, and those last asked for.
  private var provided = 0..<0
  private var requested: Range<Int>?
  private var count = 0
  /// What is at the top of the view.
  private var top = (block: 0, line: 0)
  /// Whether it was sent to the end, whose true place is not known until the last blocks come.
  private var isSeekingEnd = false
  /// The line at which each provided block starts, and the one after the last.
  private var starts = [0]
  private var shown = 0..<0
  private var viewport = Viewport()

  override var takesChildren: Bool { true }

  override var ownTraits: Traits { .list }

  override func didChange() {
    let old = provided
    let start = node.props["start"]?.integer(in: 0...ListElement.countLimit) ?? 0
    provided = start..<(start + children.count)
    count = max(provided.upperBound, node.props["count"]?.integer(in: 0...ListElement.countLimit) ?? 0)
    // A source that lost the window, as a restarted plugin has, is asked again.
    if provided != old, provided != requested { requested = nil }
    shown = 0..<0
  }

  /// A block has at least a line, so a page each way is always at hand.
  override func takeWindowRequest() -> Node.Event? {
    let page = min(content.height, Grid.sideLimit)
    let blocks = (top.block - page..<top.block + 2 * page + 1).clamped(to: 0..<count)
    guard page > 0, !blocks.isEmpty, blocks != requested else { return nil }
    requested = blocks
    return event(.window, ["start": .int(blocks.lowerBound), "count": .int(blocks.count)])
  }

  // MARK: Layout

  override func grows(_ direction: Direction) -> Bool { true }

  override func measureWidth() -> Demand { Demand(minimum: 1, ideal: 80) }

  /// The last cell across is always kept for the indicator, so that text wraps the same with and without one.
  private func innerWidth(_ width: Int) -> Int { width > 1 ? width - 1 : width }

  private func heights(forWidth width: Int) -> [Int] {
    children.map {
      max(1, $0.heightDemand(forWidth: $0.width(in: innerWidth(width), isAligned: false)).ideal)
    }
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    let lines = heights(forWidth: width).reduce((count - provided.count) * Self.guessedHeight, +)
    return Demand(minimum: 1, ideal: min(lines, Self.idealLineLimit))
  }

  private func firstLine(of block: Int) -> Int {
    let nearest = block.clamped(provided.lowerBound, provided.lowerBound + starts.count - 1)
    return starts[nearest - provided.lowerBound] + (block - nearest) * Self.guessedHeight
  }

  override func arrange() {
    starts = [provided.lowerBound * Self.guessedHeight]
    for height in heights(forWidth: content.width) { starts.append(starts[starts.count - 1] + height) }
    viewport.resize(length: content.height, total: firstLine(of: count))
    let line = min(firstLine(of: top.block) + top.line, firstLine(of: top.block + 1) - 1)
    viewport.scroll(by: (isSeekingEnd ? viewport.total : line) - viewport.offset)
    noteTop()
    if provided.upperBound == count, provided.contains(top.block) { isSeekingEnd = false }

    let first = children.indices.partitionIndex { starts[$0 + 1] > viewport.offset }
    shown = first..<max(first, children.indices.partitionIndex { starts[$0] >= viewport.shown.upperBound })
    for index in shown where !children[index].isFloating {
      let y = content.y + starts[index] - viewport.offset
      children[index].place(
        within: Rect(
          x: content.x, y: y, width: innerWidth(content.width), height: starts[index + 1] - starts[index]))
    }
  }

  private func noteTop() {
    let block = (0..<count).partitionIndex { firstLine(of: $0 + 1) > viewport.offset }
    top = (block, viewport.offset - firstLine(of: block))
  }

  override var placedChildren: ArraySlice<ScreenElement> { children[shown] }

  override func paintContent(_ painter: Painter) {
    for block in placedChildren where !block.isFloating { block.paint(painter) }
    viewport.paint(in: content, isFocused: painter.isFocused(self), painter)
  }

  // MARK: Input

  override var isControl: Bool { true }

  override var focusableChildren: ArraySlice<ScreenElement> { placedChildren }

  private func didScroll() {
    noteTop()
    isSeekingEnd = viewport.offset > 0 && viewport.shown.upperBound == viewport.total
  }

  override func needsLayout(for key: Key) -> Bool { viewport.distance(for: key, times: 1) != nil }

  override func move(by key: Key, times: Int) -> [Node.Event]? {
    guard viewport.overflows, let distance = viewport.distance(for: key, times: times) else { return nil }
    _ = scroll(columns: 0, rows: distance)
    return []
  }

  override func scroll(columns: Int, rows: Int) -> Bool {
    guard viewport.scroll(by: rows) else { return false }
    didScroll()
    return true
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    viewport.isOnIndicator(point, in: content) ? drag(to: point) : nil
  }

  override func drag(to point: Point) -> [Node.Event]? {
    viewport.drag(to: point, in: content)
    didScroll()
    return []
  }

  override var hints: [KeyHint] { viewport.overflows ? [KeyHint(.upDown, "scroll")] : [] }
}
