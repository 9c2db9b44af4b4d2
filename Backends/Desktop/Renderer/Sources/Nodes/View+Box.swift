// The props of any node: size, growth, border, padding and style.
extension View {
  /// The pixels of one of its cells.
  var cell: (width: Double, height: Double) {
    (Cell.width, self is CanvasView ? 2 * Cell.width : Double(Cell.height))
  }

  static func alignment(_ name: String) -> Double? { ["start": 0, "center": 0.5, "end": 1][name] }

  /// How a row or a column is to lay it out. `alignment` is across that, for a view that does not grow that way.
  func item(inRow: Bool, alignment: Double? = nil) -> Flex.Item {
    func extent(_ name: String, _ pixels: @escaping (Double) -> Double) -> Flex.Extent {
      let size = { (prefix: String) in self.props.cells(prefix + name.capitalized).map { Int(pixels($0)) } }
      if let fixed = props.cells(name).map({ Int(pixels($0)) }) { return .init(least: fixed, most: fixed) }
      return .init(least: size("min") ?? 0, most: size("max") ?? Flex.Extent().most)
    }
    // A short word may be all wide letters, which a long one evens out.
    let slack = self is TextView ? (parent?.props.text("role").hasPrefix("table") == true ? 40.0 : 4) : 0
    let cell = cell
    var item = Flex.Item(
      widget: outer, grow: node.growth(isWidth: inRow, isAlongParent: true),
      x: extent("width") { $0 * cell.width + 2 * min($0, slack) }, y: extent("height") { $0 * cell.height })
    if node.growth(isWidth: !inRow, isAlongParent: false) == 0, !(self is DividerView) {
      item[isWidth: !inRow].alignment = alignment ?? (keepsSize ? (inRow ? 0.5 : 0) : nil)
    }
    // A dialog's buttons stand at its end.
    if !inRow, node.isRow, children.allSatisfy({ $0 is ButtonView }),
      parent is DialogView || !(surface is Pane)
    {
      item.x.alignment = 1
    }
    return item
  }

  func showBox() {
    guard !floats else { return }
    let isFramed = outer != widget
    // These have a border of their own.
    let isBare = self is EditableView || self is DocumentView
    // A row of padding only sets things apart, which half as much does here.
    let padding = (0..<4).map { side in
      let cells = self is TreeRowView ? 0 : props.list("padding")[safe: side]?.double?.clamped(0, 200) ?? 0
      return Int(cells * (side % 2 == 1 ? Cell.width : Double(Cell.height) / 2))
        + (isFramed && !isBare ? 9 : 0)
    }
    // The window has its own look for a selected option, which a terminal inverts.
    var look = props["role"] == "option" ? "" : Look(props).css
    if isFramed || !(self is TextView || self is StackView) {
      widget.set([
        "margin-top": padding[0], "margin-end": padding[1], "margin-bottom": padding[2],
        "margin-start": padding[3],
      ])
    } else if padding != [0, 0, 0, 0] {
      look += "padding: \(padding.map { "\($0)px" }.joined(separator: " "));"
    }
    outer.setLook(look)
    outer.setStyle("error", props.flag("invalid"))
    outer.set(["sensitive": !isDisabled])
    // GTK tells assistive technology only of a widget's own state.
    control?.set(["sensitive": !isDisabled])
    control?.setState(GTK_ACCESSIBLE_STATE_INVALID, props.flag("invalid"))
    guard isFramed else { return }
    outer.setStyle("bare", isBare)
    gtk_frame_set_label(outer(), props.text("title").isEmpty ? nil : props.text("title"))
    guard let title = Object(gtk_frame_get_label_widget(outer())) else { return }
    title.setStyle("frame-title")
    title.set(["ellipsize": PANGO_ELLIPSIZE_END])
  }
}
