/// Draws on a widget with Cairo.
struct Painter {
  typealias Point = (x: Double, y: Double)

  let widget: Object
  let cairo: OpaquePointer?
  var width: Double { Double(widget.width) }
  var height: Double { Double(widget.height) }

  /// The colour of the widget's text.
  var ink: GdkRGBA {
    var color = GdkRGBA()
    gtk_style_context_get_color(gtk_widget_get_style_context(widget()), &color)
    return color
  }

  static func area(role: GtkAccessibleRole = GTK_ACCESSIBLE_ROLE_IMG, _ draw: @escaping (Painter) -> Void)
    -> Object
  {
    let area = Object(gtk_drawing_area_get_type(), ["accessible-role": role])
    let callback = Callback<Painter>.retain {
      draw($0)
      return false
    }
    gtk_drawing_area_set_draw_func(
      area(),
      { area, cairo, _, _, data in
        if let widget = Object(area) { Callback.call(data, Painter(widget: widget, cairo: cairo)) }
      }, callback, { Callback<Painter>.release($0) })
    return area
  }

  /// `anchor` is the part of the text that is at the point, from (0, 0) to (1, 1).
  func write(
    _ markup: String, at point: Point, anchor: Point = (0, 0.5), color: GdkRGBA, limit: Double? = nil
  ) {
    let layout = widget.layout(markup)
    if let limit {
      pango_layout_set_width(layout(), Int32(limit.clamped(0, 1e5)) * PANGO_SCALE)
      pango_layout_set_ellipsize(layout(), PANGO_ELLIPSIZE_END)
    }
    let size = layout.pixelSize
    use(color)
    cairo_move_to(
      cairo, (point.x - anchor.x * size.width).rounded(), (point.y - anchor.y * size.height).rounded())
    pango_cairo_show_layout(cairo, layout())
    cairo_new_path(cairo)
  }

  func line(_ points: [Point], color: GdkRGBA, width: Double = 1, isDashed: Bool = false) {
    // A point alone is a line of no length, which its round ends make a dot.
    trace(points.count == 1 ? points + points : points, color)
    cairo_set_line_width(cairo, points.count == 1 ? 2.5 * width : width)
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
    cairo_set_dash(cairo, [4, 5], isDashed ? 2 : 0, 0)
    cairo_stroke(cairo)
  }

  /// A line that breaks at each `nil`. With a `floor`, the room between the two is tinted.
  func curve(_ points: [Point?], color: GdkRGBA, floor: Double?) {
    for run in points.split(whereSeparator: { $0 == nil }).map({ $0.compactMap { $0 } }) {
      if let floor, let first = run.first, let last = run.last {
        trace([(first.x, floor)] + run + [(last.x, floor)], color.faded(0.15))
        cairo_fill(cairo)
      }
      line(run, color: color, width: 1.75)
    }
  }

  func bar(x: Double, y: Double, width: Double, height: Double, color: GdkRGBA) {
    let radius = min(4, width / 2, height / 2)
    let corners = [
      (x + width - radius, y + height - radius), (x + radius, y + height - radius), (x + radius, y + radius),
      (x + width - radius, y + radius),
    ]
    use(color)
    for (turn, corner) in corners.enumerated() {
      cairo_arc(cairo, corner.0, corner.1, radius, Double(turn) * .pi / 2, Double(turn + 1) * .pi / 2)
    }
    cairo_fill(cairo)
  }

  /// Lines of markup in a box, on whichever side of a point has room.
  func callout(_ lines: some Sequence<String>, beside point: Point) {
    let markup = "<small>\(lines.joined(separator: "\n"))</small>"
    let size = widget.size(of: markup)
    let left = point.x + size.width + 20 <= width ? point.x + 8 : max(point.x - size.width - 20, 0)
    // As GTK's own tooltips are, in either style.
    let (shade, white) = (
      GdkRGBA(red: 0, green: 0, blue: 0, alpha: 0.8), GdkRGBA(red: 1, green: 1, blue: 1, alpha: 1)
    )
    bar(x: left, y: point.y, width: size.width + 12, height: size.height + 8, color: shade)
    write(markup, at: (left + 6, point.y + 4), anchor: (0, 0), color: white)
  }

  private func use(_ color: GdkRGBA) { withUnsafePointer(to: color) { gdk_cairo_set_source_rgba(cairo, $0) } }

  private func trace(_ points: [Point], _ color: GdkRGBA) {
    use(color)
    for point in points { cairo_line_to(cairo, point.x, point.y) }
  }
}

extension Object {
  /// The pixels that some markup takes in this widget's font.
  func size(of markup: String) -> (width: Double, height: Double) { layout(markup).pixelSize }

  fileprivate func layout(_ markup: String) -> Object {
    let layout = Object(taking: gtk_widget_create_pango_layout(self(), nil))
    pango_layout_set_markup(layout(), markup, -1)
    return layout
  }

  fileprivate var pixelSize: (width: Double, height: Double) {
    var (width, height): (Int32, Int32) = (0, 0)
    pango_layout_get_pixel_size(self(), &width, &height)
    return (Double(width), Double(height))
  }
}
