/// What a GObject's property can be set to. GLib converts it to the property's own type.
protocol Property {
  var boxed: GValue { get }
}

extension GValue {
  fileprivate init(_ type: GType, _ fill: (UnsafeMutablePointer<GValue>) -> Void) {
    self.init()
    g_value_init(&self, type)
    fill(&self)
  }

  var number: Double {
    var (source, target) = (self, 0.0.boxed)
    if g_type == boolean_type { return Double(g_value_get_boolean(&source)) }
    g_value_transform(&source, &target)
    return g_value_get_double(&target)
  }

  var pointer: OpaquePointer? { withUnsafePointer(to: self) { OpaquePointer(g_value_peek_pointer($0)) } }
}

extension Bool: Property {
  var boxed: GValue { GValue(boolean_type) { g_value_set_boolean($0, self ? 1 : 0) } }
}

extension Int: Property {
  var boxed: GValue { GValue(integer_type) { g_value_set_int64($0, gint64(self)) } }
}

extension Double: Property {
  var boxed: GValue { GValue(double_type) { g_value_set_double($0, self) } }
}

extension String: Property {
  var boxed: GValue { GValue(string_type) { g_value_set_string($0, self) } }
}

extension Object: Property {
  var boxed: GValue { GValue(object_type) { g_value_set_object($0, raw) } }
}

extension Property where Self: RawRepresentable, RawValue: BinaryInteger {
  var boxed: GValue { Int(rawValue).boxed }
}

extension GtkAlign: Property {}
extension GtkOrientation: Property {}
extension GtkAccessibleRole: Property {}
extension GtkPolicyType: Property {}
extension GtkPropagationPhase: Property {}
extension GtkWrapMode: Property {}
extension GtkJustification: Property {}
extension PangoEllipsizeMode: Property {}
extension PangoWrapMode: Property {}
extension AdwViewSwitcherPolicy: Property {}
extension AdwColorScheme: Property {}
