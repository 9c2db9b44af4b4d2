/// The panes of the current page, in its layout and its bar. Only those are subscribed to.
final class Page {
  /// The cells that a pane of a grid is wide at least, unless a `size` says.
  private static let gridWidth = 36.0

  let widget = Object.box(isColumn: true, spacing: 0)
  private(set) var panes: [Pane] = []

  private let bar = Object.box(spacing: 18, style: "bar")
  private let barScroller: Object
  private let area = Flex(.layers)
  private var boxes: [Flex] = []
  /// Every pane that has been shown, so that each keeps its focus and its scrolling.
  private var known: [Pane] = []
  private var drawn: Value = .null

  init() {
    let scroller = Object.scroller(area.widget)
    scroller.set(["vexpand": true])
    barScroller = .scroller(bar)
    barScroller.set([
      "vscrollbar-policy": GTK_POLICY_NEVER, "propagate-natural-height": true, "vexpand": false,
    ])
    bar.set(["halign": GTK_ALIGN_START])
    widget.fill(with: [barScroller, scroller])
  }

  /// Returns whether the panes were laid out anew.
  func show(_ shown: Value) -> Bool {
    guard let page = shown.list("pages")[safe: shown.whole("page")], var layout = page["layout"] else {
      return false
    }
    let (inBar, focused) = (page.texts("bar"), shown["focus"]?.text("feature") ?? "")
    if shown.flag("isZoomed"), !inBar.contains(focused) { layout = ["feature": .string(focused)] }
    let wanted: Value = [shown["page"] ?? 0, layout, page["bar"] ?? []]
    guard wanted != drawn else { return false }
    drawn = wanted

    let before = panes
    (panes, boxes) = ([], [])
    bar.fill(with: inBar.map { pane($0, isInBar: true).widget })
    barScroller.set(["visible": !inBar.isEmpty])
    area.widget.setStyle("page", page["layout"]?["feature"] == nil)
    area.items = [item(layout, inRow: false)]
    for pane in before where !panes.contains(where: { $0 === pane }) {
      client.request("unsubscribe", pane.address)
    }
    for pane in panes where !before.contains(where: { $0 === pane }) { pane.subscribe() }
    return true
  }

  private func pane(_ id: String, isInBar: Bool) -> Pane {
    let old = known.first { ($0.id, $0.isInBar) == (id, isInBar) }
    let pane = old ?? Pane(id, isInBar: isInBar)
    if old == nil { known.append(pane) }
    panes.append(pane)
    return pane
  }

  private func item(_ layout: Value, inRow: Bool) -> Flex.Item {
    var item = Flex.Item(
      widget: layout["feature"]?.string.map { pane($0, isInBar: false).widget } ?? box(layout))
    item.y.least = 4 * Cell.height
    if let size = layout.cells("size") {
      item[isWidth: inRow].ideal = Int(size * (inRow ? Cell.width : Double(Cell.height))) + 9
    } else {
      item.grow = layout.number("weight") ?? 1
    }
    return item
  }

  private func box(_ layout: Value) -> Object {
    let parts = ["row", "column", "grid"].flatMap(layout.list)
    let least = Int((parts.map { $0.cells("size") ?? Self.gridWidth }.max() ?? 1) * Cell.width)
    let box = Flex(layout["grid"] != nil ? .grid(least) : layout["row"] != nil ? .row : .column, gap: 12)
    box.items = parts.map { item($0, inRow: layout["column"] == nil) }
    if layout["grid"] != nil { for index in parts.indices { box.items[index].y.least = 7 * Cell.height } }
    boxes.append(box)
    return box.widget
  }
}
