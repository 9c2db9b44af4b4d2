extension ScreenElement {
  /// Its share of spare room in a direction.
  final func growth(_ direction: Direction) -> Int {
    guard box[direction].fixed == nil else { return 0 }
    if let weight = box.grow, (parent?.axis ?? direction) == direction { return weight }
    return grows(direction) ? 1 : 0
  }

  // Both demands are cached, and a layout asks each element about one width only. So it takes linear time.

  final var widthDemand: Demand {
    let content = measured.width ?? measureWidth()
    measured.width = content
    var demand = demand(.horizontal, around: content)
    if box.border != nil, !box.title.isEmpty {
      demand.ideal = box.width.applied(to: max(demand.ideal, box.title.cellWidth + Border.titleMargin))
    }
    return demand
  }

  final func heightDemand(forWidth width: Int) -> Demand {
    let width = max(0, width - box.insets.size.width)
    if let height = measured.height, height.forWidth == width {
      return demand(.vertical, around: height.demand)
    }
    let content = measureHeight(forWidth: width)
    measured.height = (width, content)
    return demand(.vertical, around: content)
  }

  private func demand(_ direction: Direction, around content: Demand) -> Demand {
    let (limits, edges, grow) = (box[direction], box.insets.size[direction], growth(direction))
    var demand = Demand(
      minimum: limits.applied(to: content.minimum + edges), ideal: limits.applied(to: content.ideal + edges))
    demand.maximum = limits.applied(to: lengthLimit)
    demand.grow = grow
    return demand
  }

  /// Its width in room that it has to itself, as a child of a column has.
  final func width(in room: Int, isAligned: Bool) -> Int {
    min(room, fills(.horizontal, isAligned: isAligned) ? box.width.applied(to: room) : widthDemand.ideal)
  }

  /// Its height in room that it has to itself, as a child of a row has.
  final func height(in room: Int, forWidth width: Int, isAligned: Bool) -> Int {
    let isFilling = fills(.vertical, isAligned: isAligned)
    return min(room, isFilling ? box.height.applied(to: room) : heightDemand(forWidth: width).ideal)
  }

  private func fills(_ direction: Direction, isAligned: Bool) -> Bool {
    switch stretch {
    case .always: true
    case .unlessAligned: !isAligned || growth(direction) > 0
    case .onlyByGrowing: growth(direction) > 0
    }
  }

  /// Places it in room that it has to itself. With no placement for a direction it fills the room.
  final func place(within room: Rect, across: Placement? = nil, down: Placement? = nil) {
    let width = width(in: room.width, isAligned: across != nil)
    let height = height(in: room.height, forWidth: width, isAligned: down != nil)
    place(
      at: Rect(
        x: room.x + (across?.offset(of: width, in: room.width) ?? 0),
        y: room.y + (down?.offset(of: height, in: room.height) ?? 0), width: width, height: height))
  }
}
