/// Children drawn over one another.
final class LayersElement: ContainerElement {
  private var across: Placement?
  private var down: Placement?
  private var isSizedByParent = false

  override func read(_ props: Value.Object) {
    (across, down) = (Placement(props["align"]), Placement(props["verticalAlign"]))
    isSizedByParent = props["sizedByParent"] == true
  }

  override var axis: Direction? { nil }

  override func grows(_ direction: Direction) -> Bool { isSizedByParent || super.grows(direction) }

  override func measureWidth() -> Demand {
    isSizedByParent ? Demand(minimum: 1, ideal: 40) : super.measureWidth()
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    guard !isSizedByParent else { return Demand(minimum: 1, ideal: 10) }
    return flow.reduce(Demand(0)) { demand, child in
      demand.overlapping(child.heightDemand(forWidth: child.width(in: width, isAligned: across != nil)))
    }
  }

  override func arrange() {
    for child in flow { child.place(within: content, across: across, down: down) }
  }
}
