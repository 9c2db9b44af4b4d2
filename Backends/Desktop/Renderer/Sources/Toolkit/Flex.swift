/// A box that lays widgets out as nodes ask: with shares of the spare room, and with upper bounds. GtkBox has neither.
final class Flex {
  enum Shape: Equatable {
    case row, column, layers
    /// As many columns of that least width as fit.
    case grid(Int)
  }

  /// What an item asks for in one direction, in pixels.
  struct Extent: Equatable {
    var least = 0
    /// In place of the widget's natural size.
    var ideal: Int?
    var most = 1 << 24
    /// Where it stands in more room than it needs, from 0 to 1. With none, it fills that.
    var alignment: Double?
  }

  struct Item: Equatable {
    let widget: Object
    var grow = 0.0
    var x = Extent()
    var y = Extent()
    /// What a scrolled window holds, which knows its natural size better.
    var content: Object?

    subscript(isWidth isWidth: Bool) -> Extent {
      get { isWidth ? x : y }
      set { if isWidth { x = newValue } else { y = newValue } }
    }
  }

  private typealias Span = (least: Int, natural: Int)

  let widget: Object
  var shape: Shape { didSet { if shape != oldValue { gtk_widget_queue_resize(widget()) } } }
  var gap: Int { didSet { if gap != oldValue { gtk_widget_queue_resize(widget()) } } }
  /// Whether its items have no say in its size.
  var isSizedByParent = false

  var items: [Item] = [] {
    didSet {
      widget.fill(with: items.map(\.widget))
      if items != oldValue { gtk_widget_queue_resize(widget()) }
    }
  }

  init(_ shape: Shape, gap: Int = 0, role: GtkAccessibleRole = GTK_ACCESSIBLE_ROLE_GROUP, style: String = "")
  {
    (self.shape, self.gap) = (shape, gap)
    widget = Object(gtk_box_get_type(), ["accessible-role": role], style: style)
    g_object_set_data(widget(), "flex", Unmanaged.passUnretained(self).toOpaque())
    let layout = gtk_custom_layout_new(
      { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH },
      { widget, orientation, across, least, natural, _, _ in
        let isWidth = orientation == GTK_ORIENTATION_HORIZONTAL
        let span: Span =
          Flex.of(widget)?.measure(isWidth: isWidth, width: across < 0 ? nil : Int(across)) ?? (0, 0)
        least?.pointee = Int32(clamping: span.least)
        natural?.pointee = Int32(clamping: span.natural)
      },
      { widget, width, height, _ in Flex.of(widget)?.allocate(Int(width), Int(height)) })
    gtk_widget_set_layout_manager(widget(), layout)
  }

  deinit { g_object_set_data(widget(), "flex", nil) }

  private static func of(_ widget: UnsafeMutablePointer<GtkWidget>?) -> Flex? {
    widget.flatMap { g_object_get_data(.init(raw: $0.raw), "flex") }.map {
      Unmanaged<Flex>.fromOpaque($0).takeUnretainedValue()
    }
  }

  private var shown: [Item] { items.filter { gtk_widget_get_visible($0.widget()) != 0 } }

  /// An item's width, or else its height at a width.
  private func span(of item: Item, at width: Int? = nil) -> Span {
    func measure(_ widget: Object, at width: Int?) -> Span {
      var (least, natural): (Int32, Int32) = (0, 0)
      let orientation = width == nil ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL
      let across = width.map { max($0, measure(widget, at: nil).least) } ?? -1
      gtk_widget_measure(widget(), orientation, Int32(clamping: across), &least, &natural, nil, nil)
      return (Int(least), Int(natural))
    }
    let (own, extent) = (measure(item.widget, at: width), width == nil ? item.x : item.y)
    let natural = extent.ideal ?? item.content.map { measure($0, at: width).natural } ?? own.natural
    let least = max(own.least, extent.least)
    return (least, natural.clamped(least, extent.most))
  }

  private func fit(_ span: Span, _ extent: Extent, in room: Int) -> Int {
    min(room, extent.alignment == nil ? extent.most : span.natural).clamped(span.least, .max)
  }

  /// Divides a length. Those that do not grow have their natural size, and give way together if that is too much.
  private func divide(_ room: Int, among items: [Item], _ spans: [Span], most: (Item) -> Int) -> [Int] {
    var sizes = zip(items, spans).map { $0.grow > 0 ? $1.least : $1.natural }
    let spare = room - gap * (items.count - 1) - sizes.reduce(0, +)
    guard spare > 0 else {
      let slack = zip(sizes, spans).map { $0 - $1.least }
      let total = max(slack.reduce(0, +), 1)
      return zip(sizes, slack).map { $0 - min($1, (-spare * $1 + total - 1) / total) }
    }
    var growing = items.indices.filter { items[$0].grow > 0 }
    var pool = Double(spare + growing.map { sizes[$0] }.reduce(0, +))
    while true {
      let unit = max(pool, 0) / growing.map { items[$0].grow }.reduce(0, +)
      let share = { (index: Int) in Int(min(unit * items[index].grow, 1e9)) }
      for index in growing { sizes[index] = share(index).clamped(spans[index].least, most(items[index])) }
      guard let bounded = growing.first(where: { sizes[$0] != share($0) }) else { return sizes }
      pool -= Double(sizes[bounded])
      growing.removeAll { $0 == bounded }
    }
  }

  private func columnCount(in width: Int, of count: Int) -> Int {
    guard case .grid(let least) = shape else { return 1 }
    let most = ((width + gap) / max(least + gap, 1)).clamped(1, count)
    let rows = (count + most - 1) / most
    return (count + rows - 1) / rows
  }

  private func widths(of items: [Item], in width: Int) -> [Int] {
    if shape == .row { return divide(width, among: items, items.map { span(of: $0) }, most: \.x.most) }
    let room = (width + gap) / columnCount(in: width, of: items.count) - gap
    return items.map { fit(span(of: $0), $0.x, in: room) }
  }

  private func measure(isWidth: Bool, width: Int?) -> Span {
    let items = shown
    guard !items.isEmpty, !isSizedByParent else { return (0, 0) }
    let width = width ?? 1 << 20
    let spans = isWidth ? items.map { span(of: $0) } : zip(items, widths(of: items, in: width)).map(span)
    if shape == (isWidth ? .row : .column) {
      let gaps = gap * (items.count - 1)
      return spans.reduce((gaps, gaps)) { ($0.0 + $1.least, $0.1 + $1.natural) }
    }
    let largest: Span = spans.reduce((0, 0)) { (max($0.0, $1.least), max($0.1, $1.natural)) }
    guard case .grid = shape, !isWidth else { return largest }
    let rows = (items.count - 1) / columnCount(in: width, of: items.count) + 1
    return (rows * (largest.least + gap) - gap, rows * (largest.natural + gap) - gap)
  }

  private func allocate(_ width: Int, _ height: Int) {
    let items = shown
    guard !items.isEmpty else { return }
    let widths = widths(of: items, in: width)
    let spans = zip(items, widths).map(span)
    let columns = columnCount(in: width, of: items.count)
    let rows = if case .grid = shape { (items.count - 1) / columns + 1 } else { 1 }
    let cell = (width: (width + gap) / columns - gap, height: (height + gap) / rows - gap)
    let heights =
      shape == .column
      ? divide(height, among: items, spans, most: \.y.most)
      : zip(items, spans).map { fit($1, $0.y, in: cell.height) }
    var along = 0
    for (index, item) in items.enumerated() {
      var x =
        index % columns * (cell.width + gap)
        + max(0, Int(Double(cell.width - widths[index]) * (item.x.alignment ?? 0)))
      var y = max(0, Int(Double(cell.height - heights[index]) * (item.y.alignment ?? 0)))
      switch shape {
      case .row: (x, along) = (along, along + widths[index] + gap)
      case .column: (y, along) = (along, along + heights[index] + gap)
      case .grid: y += index / columns * (cell.height + gap)
      case .layers: break
      }
      var place = GtkAllocation(
        x: Int32(clamping: x), y: Int32(clamping: y), width: Int32(clamping: widths[index]),
        height: Int32(clamping: heights[index]))
      gtk_widget_size_allocate(item.widget(), &place, -1)
    }
  }
}
