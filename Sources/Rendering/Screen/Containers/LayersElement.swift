/// Children drawn over one another.
final class LayersElement: ContainerElement {
  private var across: Placement?
  private var down: Placement?

  override func read(_ props: Value.Object) {
    (across, down) = (Placement(props["align"]), Placement(props["verticalAlign"]))
  }

  override var axis: Direction? { nil }

  override func measureHeight(forWidth width: Int) -> Demand {
    flow.reduce(Demand(0)) { demand, child in
      demand.overlapping(child.heightDemand(forWidth: child.width(in: width, isAligned: across != nil)))
    }
  }

  override func arrange() {
    for child in flow { child.place(within: content, across: across, down: down) }
  }
}
