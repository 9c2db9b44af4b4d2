/// The props that any node may have.
struct Box {
  /// What a node's props say of its width, or of its height.
  struct Limits {
    var fixed: Int?
    var minimum = 0
    var maximum = lengthLimit

    func applied(to length: Int) -> Int { (fixed ?? length).clamped(minimum, maximum) }
  }

  var width = Limits()
  var height = Limits()
  var grow: Int?
  var padding: Insets?
  var border: Border?
  var title = ""
  var styling = Styling()
  var isDisabled = false
  var isInvalid = false
  var isAutofocus = false
  var events: OptionalEvents = []
  var keys: [ViewKey] = []

  init() {}

  init(_ props: Value.Object) {
    for (key, value) in props {
      switch key {
      case "text", "label": break  // The commonest, spared the comparisons below.
      case "width": width.fixed = value.length
      case "height": height.fixed = value.length
      case "minWidth": width.minimum = value.length ?? 0
      case "maxWidth": width.maximum = value.length ?? lengthLimit
      case "minHeight": height.minimum = value.length ?? 0
      case "maxHeight": height.maximum = value.length ?? lengthLimit
      case "grow": grow = value.weight
      case "padding": padding = Insets(value)
      case "border": border = value.string.flatMap(Border.init)
      case "title": title = value.shownText
      case "disabled": isDisabled = value.bool == true
      case "invalid": isInvalid = value.bool == true
      case "autofocus": isAutofocus = value.bool == true
      case "events": events = OptionalEvents(value)
      default: styling.read(key, value)
      }
    }
    if events.contains(.keyPress) { keys = props.objects("keys").compactMap(ViewKey.init) }
  }

  subscript(direction: Direction) -> Limits { direction == .horizontal ? width : height }

  /// The border and the padding together.
  var insets: Insets {
    let line = border == nil ? 0 : 1
    guard let padding else { return Insets(all: line) }
    return Insets(
      top: padding.top + line, right: padding.right + line, bottom: padding.bottom + line,
      left: padding.left + line)
  }
}

/// The events that a node gets only if it asks for them.
struct OptionalEvents: OptionSet {
  let rawValue: UInt32

  static var click: Self { Self(rawValue: 1) }
  static var hover: Self { Self(rawValue: 2) }
  static var focus: Self { Self(rawValue: 4) }
  static var cancel: Self { Self(rawValue: 8) }
  static var submit: Self { Self(rawValue: 16) }
  static var select: Self { Self(rawValue: 32) }
  static var selectColumn: Self { Self(rawValue: 64) }
  static var keyPress: Self { Self(rawValue: 1 << 16) }
  static var pointerDrag: Self { Self(rawValue: 1 << 17) }
  static var sizeChange: Self { Self(rawValue: 1 << 18) }
  static var sortChange: Self { Self(rawValue: 1 << 19) }
}

extension OptionalEvents {
  fileprivate init(_ names: Value) {
    self = []
    for name in names.array ?? [] {
      switch name.string {
      case "select": insert(.select)
      case "submit": insert(.submit)
      case "click": insert(.click)
      case "hover": insert(.hover)
      case "focus": insert(.focus)
      case "cancel": insert(.cancel)
      case "selectColumn": insert(.selectColumn)
      case "keyPress": insert(.keyPress)
      case "pointerDrag": insert(.pointerDrag)
      case "sizeChange": insert(.sizeChange)
      case "sortChange": insert(.sortChange)
      default: break
      }
    }
  }
}

extension Insets {
  fileprivate init?(_ value: Value) {
    if let all = value.length {
      self.init(all: all)
    } else if let sides = value.array, sides.count == 4 {
      self.init(
        top: sides[0].length ?? 0, right: sides[1].length ?? 0, bottom: sides[2].length ?? 0,
        left: sides[3].length ?? 0)
    } else {
      return nil
    }
  }
}
