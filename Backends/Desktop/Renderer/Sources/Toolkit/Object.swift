/// A pointer in any of the forms that C's types have in Swift.
protocol CPointer {
  init(raw: UnsafeMutableRawPointer)
  var raw: UnsafeMutableRawPointer { get }
}

extension OpaquePointer: CPointer {
  init(raw: UnsafeMutableRawPointer) { self.init(raw) }
  var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(self) }
}

extension UnsafeMutablePointer: CPointer {
  init(raw: UnsafeMutableRawPointer) { self = raw.assumingMemoryBound(to: Pointee.self) }
  var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(self) }
}

/// A reference to a GObject. Calling it gives the pointer, as whichever type is wanted:
///
///     let label = Object(gtk_label_get_type(), ["label": "Hello"], style: "heading")
///     gtk_box_append(box(), label())
struct Object: Hashable {
  private final class Reference {
    let raw: UnsafeMutableRawPointer
    init(_ raw: UnsafeMutableRawPointer) { self.raw = raw }
    deinit { g_object_unref(raw) }
  }

  private let reference: Reference

  init(_ type: GType, _ properties: KeyValuePairs<String, any Property> = [:], style: String = "") {
    var names = properties.map { g_intern_string($0.key) }
    var values = properties.map(\.value.boxed)
    self.init(taking: g_object_new_with_properties(type, guint(names.count), &names, &values))
    for index in values.indices { g_value_unset(&values[index]) }
    for name in style.split(separator: " ") { setStyle(String(name)) }
  }

  /// Takes over what a function that makes an object has returned.
  init(taking pointer: some CPointer) {
    reference = Reference(pointer.raw)
    if g_object_is_floating(raw) != 0 { g_object_ref_sink(raw) }
  }

  /// Shares an object that another owns.
  init?(_ pointer: (some CPointer)?) {
    guard let pointer else { return nil }
    reference = Reference(g_object_ref(pointer.raw))
  }

  var raw: UnsafeMutableRawPointer { reference.raw }
  func callAsFunction<Pointer: CPointer>() -> Pointer { Pointer(raw: raw) }
  func isA(_ type: GType) -> Bool { g_type_check_instance_is_a(self(), type) != 0 }

  static func == (left: Object, right: Object) -> Bool { left.raw == right.raw }
  func hash(into hasher: inout Hasher) { hasher.combine(raw) }

  func set(_ properties: KeyValuePairs<String, any Property>) {
    for (name, property) in properties {
      var value = property.boxed
      g_object_set_property(self(), name, &value)
      g_value_unset(&value)
    }
  }

  /// A property that is a number or a truth value.
  subscript(name: String) -> Double {
    var value = GValue()
    g_object_get_property(self(), name, &value)
    return value.number
  }

  /// Handles a signal, if `isLast` after GTK has. One that asks whether it was handled is answered no.
  @discardableResult
  func on(_ signal: String, isLast: Bool = false, _ handle: @escaping ([GValue]) -> Void) -> Handler {
    answer(signal, isLast: isLast) {
      handle($0)
      return false
    }
  }

  /// Handles a signal, given its arguments, and says whether that is the end of it.
  @discardableResult
  func answer(_ signal: String, isLast: Bool = false, _ handle: @escaping ([GValue]) -> Bool) -> Handler {
    let closure = g_closure_new_simple(guint(MemoryLayout<GClosure>.size + 32), nil)
    let callback = Callback.retain(handle)
    g_closure_add_finalize_notifier(closure, callback) { data, _ in Callback<[GValue]>.release(data) }
    g_closure_set_meta_marshal(closure, callback) { _, result, count, values, _, data in
      let isHandled = Callback.call(
        data, Array(UnsafeBufferPointer(start: values, count: Int(count)).dropFirst()))
      if result?.pointee.g_type == boolean_type { g_value_set_boolean(result, isHandled ? 1 : 0) }
    }
    return Handler(object: self, id: g_signal_connect_closure(raw, signal, closure, isLast ? 1 : 0))
  }

  struct Handler {
    let object: Object
    let id: gulong
    func disconnect() { g_signal_handler_disconnect(object.raw, id) }
  }
}

/// A closure, carried through C as the `user_data` of a function.
final class Callback<Input> {
  private let body: (Input) -> Bool
  private init(_ body: @escaping (Input) -> Bool) { self.body = body }

  static func retain(_ body: @escaping (Input) -> Bool) -> gpointer {
    Unmanaged.passRetained(Callback(body)).toOpaque()
  }

  static func release(_ data: gpointer?) { data.map { Unmanaged<Callback>.fromOpaque($0).release() } }

  @discardableResult
  static func call(_ data: gpointer?, _ input: Input) -> Bool {
    data.map { Unmanaged<Callback>.fromOpaque($0).takeUnretainedValue().body(input) } ?? false
  }
}

/// Runs `work` once, after that long and when no input or drawing is due.
func later(milliseconds: Int = 0, _ work: @escaping () -> Void) {
  let callback = Callback<Void>.retain {
    work()
    return false
  }
  g_timeout_add_full(
    G_PRIORITY_DEFAULT_IDLE, guint(milliseconds), { Callback.call($0, ()) ? 1 : 0 }, callback,
    { Callback<Void>.release($0) })
}

/// Runs `work` whenever a descriptor is ready, for as long as it returns true.
func watch(_ descriptor: Int32, for condition: GIOCondition, _ work: @escaping () -> Bool) {
  g_unix_fd_add_full(
    G_PRIORITY_DEFAULT, descriptor, condition, { Callback.call($2, ()) ? 1 : 0 }, Callback<Void>.retain(work),
    { Callback<Void>.release($0) })
}

extension String {
  /// Takes over a string that GLib has allocated.
  init(taking text: UnsafeMutablePointer<CChar>?) {
    self = text.map { String(cString: $0) } ?? ""
    g_free(text)
  }

  var escapedForMarkup: String { String(taking: g_markup_escape_text(self, -1)) }
}
