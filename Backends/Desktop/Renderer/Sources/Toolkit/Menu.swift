/// A menu whose items are closures.
final class Menu {
  struct Item {
    let label: String
    /// As a config spells it.
    var key = ""
    var isEnabled = true
    let choose: () -> Void
  }

  let popover = Object(taking: gtk_popover_menu_new_from_model(nil))

  /// A button that opens it. The items are asked for then, and do not change under the pointer.
  func button(
    _ properties: KeyValuePairs<String, any Property>, style: String = "", items: @escaping () -> [[Item]]
  )
    -> Object
  {
    let button = Object(gtk_menu_button_get_type(), properties, style: style)
    button.set(["popover": popover, "valign": GTK_ALIGN_CENTER])
    let callback = Callback<Void>.retain { [weak self] in
      self?.show(items())
      return false
    }
    gtk_menu_button_set_create_popup_func(
      button(), { Callback.call($1, ()) }, callback, { Callback<Void>.release($0) })
    return button
  }

  /// Opens it at a point of a widget.
  static func open(_ sections: [[Item]], on widget: Object, x: Double, y: Double) {
    guard !sections.joined().isEmpty else { return }
    let menu = Menu()
    menu.show(sections)
    var (left, top, anchor) = (x, y, shell.content)
    gtk_widget_translate_coordinates(widget(), anchor(), x, y, &left, &top)
    var point = GdkRectangle(x: Int32(left), y: Int32(top), width: 1, height: 1)
    gtk_widget_set_parent(menu.popover(), anchor())
    gtk_popover_set_pointing_to(menu.popover(), &point)
    menu.popover.set(["has-arrow": false, "halign": GTK_ALIGN_START])
    var handler: Object.Handler?
    // The item that was chosen is told after the menu has closed.
    handler = menu.popover.on("closed") { _ in
      later {
        handler?.disconnect()
        handler = nil
        menu.popover.leaveParent()
      }
    }
    gtk_popover_popup(menu.popover())
  }

  private func show(_ sections: [[Item]]) {
    let (model, actions) = (Object(g_menu_get_type()), Object(g_simple_action_group_get_type()))
    for (number, items) in sections.enumerated() where !items.isEmpty {
      let section = Object(g_menu_get_type())
      for (index, item) in items.enumerated() {
        let name = "item-\(number)-\(index)"
        let action = Object(g_simple_action_get_type(), ["name": name, "enabled": item.isEnabled])
        action.on("activate") { _ in item.choose() }
        g_action_map_add_action(actions(), action())
        let entry = Object(taking: g_menu_item_new(item.label.replacing("_", with: "__"), "menu.\(name)"))
        if let keys = item.key.accelerator {
          g_menu_item_set_attribute_value(entry(), "accel", g_variant_new_string(keys))
        }
        g_menu_append_item(section(), entry())
      }
      g_menu_append_section(model(), nil, section())
    }
    gtk_widget_insert_action_group(popover(), "menu", actions())
    gtk_popover_menu_set_menu_model(popover(), model())
  }
}
