final class ListView: RowsView {
  override func show() {
    super.show()
    // Lines that are laid out with spaces must all be, or they would not line up.
    if props["role"] != "prose",
      children.contains(where: { $0 is TextView && $0.props.text("text").contains("  ") })
    {
      rows.setStyle("listing")
    }
    let isLines = props["role"] != "prose" && children.allSatisfy { $0 is TextView }
    scroller.set(["hscrollbar-policy": isLines ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER])
  }

  /// Left and right close and open a branch of a tree, or go to its parent.
  override func use(of key: String) -> Use {
    guard let row = selectedRow as? TreeRowView, key == "left" || key == "right" else {
      return super.use(of: key)
    }
    if row.props["expanded"] == .bool(key == "left") {
      row.emit("change", .bool(key == "right"))
    } else if key == "left" || row.props.flag("expanded") {
      choose(key == "left" ? row.props.whole("parent") : index.map { min($0 + 1, window.count - 1) })
    }
    return .taken
  }
}

final class TreeRowView: StackView {
  private let arrow = Object(
    gtk_button_get_type(), ["can-focus": false, "valign": GTK_ALIGN_CENTER], style: "flat arrow")

  override func build() -> Object {
    listen(arrow, "clicked") { [self] _ in emit("change", .bool(!props.flag("expanded"))) }
    flex.widget.set(["hexpand": true])
    return .box(spacing: 3, [arrow, flex.widget])
  }

  override func show() {
    super.show()
    let isBranch = props["expanded"]?.bool != nil
    let icon =
      props.flag("loading")
      ? "content-loading-symbolic" : props.flag("expanded") ? "pan-down-symbolic" : "pan-end-symbolic"
    arrow.set([
      "icon-name": icon, "margin-start": 18 * Int(max((props.cells("level") ?? 1) - 1, 0)),
      "opacity": isBranch ? 1.0 : 0.0, "sensitive": isBranch,
    ])
    arrow.setName("\(props.flag("expanded") ? "Collapse" : "Expand") \(node.words)")
    if isBranch { arrow.setState(GTK_ACCESSIBLE_STATE_EXPANDED, props.flag("expanded")) }
  }
}
