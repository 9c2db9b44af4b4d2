/// A list model that is only a count. Its items hold nothing, as a row is known by its position.
struct RowModel {
  private static let type: GType = {
    let type = g_type_register_static_simple(
      object_type, "FacetRowModel", guint(MemoryLayout<GObjectClass>.size), nil,
      guint(MemoryLayout<GObject>.size),
      nil, GTypeFlags(rawValue: 0))
    var info = GInterfaceInfo()
    info.interface_init = { table, _ in
      let table = table?.assumingMemoryBound(to: GListModelInterface.self)
      table?.pointee.get_item_type = { _ in object_type }
      table?.pointee.get_n_items = { RowModel.count(of: $0) }
      table?.pointee.get_item = { model, position in
        position < RowModel.count(of: model)
          ? g_object_new_with_properties(object_type, 0, nil, nil)?.raw : nil
      }
    }
    g_type_add_interface_static(type, g_list_model_get_type(), &info)
    return type
  }()

  let object = Object(Self.type)

  /// Rows come and go at the end, so that GTK keeps its widgets and its place.
  func setCount(_ count: Int) {
    let (old, new) = (Self.count(of: object()), guint(clamping: count))
    guard old != new else { return }
    g_object_set_data(object(), "count", gpointer(bitPattern: UInt(new)))
    g_list_model_items_changed(object(), min(old, new), old - min(old, new), new - min(old, new))
  }

  private static func count(of model: OpaquePointer?) -> guint {
    guint(UInt(bitPattern: g_object_get_data(UnsafeMutablePointer(model), "count")))
  }
}
