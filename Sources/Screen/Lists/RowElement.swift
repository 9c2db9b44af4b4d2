/// The cells of one row of a table. Anywhere else it is a horizontal stack.
final class RowElement: StackElement {
  private var table: TableElement? { parent as? TableElement }

  private(set) var isMarked = false

  override func read(_ props: Value.Object) {
    (direction, spacing, isMarked) = (.horizontal, TableElement.gap, props["marked"] == true)
  }

  override func arrange() {
    guard let table else { return super.arrange() }
    for slot in table.slots where slot.index < flow.count {
      let place = Rect(x: slot.x, y: content.y, width: slot.width, height: content.height)
      flow[slot.index].place(within: place, across: slot.placement)
    }
  }

  override var placedChildren: ArraySlice<ScreenElement> {
    guard let slots = table?.slots else { return super.placedChildren }
    return slots.compactMap { $0.index < flow.count ? flow[$0.index] : nil }[...]
  }

  override func paintContent(_ painter: Painter) {
    guard let table, table.selectedRow === self,
      let slot = table.slots.first(where: { $0.index == table.selectedColumn })
    else { return super.paintContent(painter) }
    var lit = painter
    lit.style.attributes.formSymmetricDifference(.inverse)
    lit.fill(Rect(x: slot.x, y: content.y, width: slot.width, height: content.height), with: lit.style)
    for (shown, cell) in zip(table.slots, placedChildren) {
      cell.paint(shown.index == slot.index ? lit : painter)
    }
  }
}
