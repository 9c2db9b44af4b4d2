/// Children in a row or a column.
class StackElement: ContainerElement {
  final var direction = Direction.vertical
  final var spacing = 0
  private var placement: Placement?

  override func read(_ props: Value.Object) {
    direction = node.kind == .stack ? Direction(props["axis"]) ?? .vertical : .vertical
    spacing = props["spacing"]?.length ?? 0
    placement = Placement(props["align"])
  }

  override var axis: Direction? { direction }

  private var gaps: Int { spacing * max(0, flow.count - 1) }

  override func measureWidth() -> Demand {
    direction == .vertical ? super.measureWidth() : flow.map(\.widthDemand).total.followed(by: Demand(gaps))
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    guard direction == .horizontal else {
      return heightDemands(forWidth: width).total.followed(by: Demand(minimum: 0, ideal: gaps))
    }
    return zip(flow, widths(in: width)).reduce(Demand(0)) {
      $0.overlapping($1.0.heightDemand(forWidth: $1.1))
    }
  }

  private func widths(in room: Int) -> [Int] { flow.map(\.widthDemand).lengths(in: room - gaps) }

  final func heightDemands(forWidth width: Int) -> [Demand] {
    flow.map { $0.heightDemand(forWidth: $0.width(in: width, isAligned: placement != nil)) }
  }

  override func arrange() { direction == .vertical ? arrangeColumn(in: content) : arrangeRow(in: content) }

  final func arrangeRow(in room: Rect) {
    var x = room.x
    for (child, width) in zip(flow, widths(in: room.width)) {
      let height = child.height(in: room.height, forWidth: width, isAligned: placement != nil)
      let y = room.y + (placement?.offset(of: height, in: room.height) ?? 0)
      child.place(at: Rect(x: x, y: y, width: width, height: height))
      x += width + spacing
    }
  }

  final func arrangeColumn(in room: Rect) {
    let demands = heightDemands(forWidth: room.width)
    // The spacing gives way before any child is cut off.
    let fits = demands.total.minimum + gaps <= room.height
    placeColumn(
      heights: demands.lengths(in: room.height - (fits ? gaps : 0)), spacing: fits ? spacing : 0, in: room)
  }

  final func placeColumn(heights: [Int], spacing: Int, in room: Rect) {
    var y = room.y
    for (child, height) in zip(flow, heights) {
      let width = child.width(in: room.width, isAligned: placement != nil)
      let x = room.x + (placement?.offset(of: width, in: room.width) ?? 0)
      child.place(at: Rect(x: x, y: y, width: width, height: height))
      y += height + spacing
    }
  }
}
