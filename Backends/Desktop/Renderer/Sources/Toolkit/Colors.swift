/// The colours of nodes, as they suit the desktop's light or dark style.
enum Colors {
  /// Each name's colour on a light ground and on a dark one.
  private static let named: KeyValuePairs<String, (String, String)> = [
    "black": ("#241f31", "#77767b"), "red": ("#c01c28", "#ff7b63"), "green": ("#1b8553", "#8ff0a4"),
    "yellow": ("#9c6e03", "#f8e45c"), "blue": ("#1c71d8", "#78aeed"), "magenta": ("#9141ac", "#dc8add"),
    "cyan": ("#0b7f8f", "#5fd4e0"), "white": ("#77767b", "#f6f5f4"), "muted": ("#6f6f73", "#a5a5a8"),
  ]
  private static let usualRoles: Value = [
    "accent": "cyan", "success": "green", "warning": "yellow", "error": "red",
  ]

  static let manager = Object(adw_style_manager_get_default()) ?? Object(object_type)
  /// The config's. One that has a background chooses between light and dark, as its colours were made for that.
  static var theme = usualRoles {
    didSet {
      let scheme = rgba(theme["background"]).map {
        $0.isDark ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT
      }
      manager.set(["color-scheme": scheme ?? ADW_COLOR_SCHEME_DEFAULT])
    }
  }

  /// One of libadwaita's, such as `view_bg_color`.
  static func system(_ name: String) -> GdkRGBA {
    var color = GdkRGBA()
    gtk_style_context_lookup_color(gtk_widget_get_style_context(shell.window()), name, &color)
    return color
  }

  static func rgba(_ color: Value?) -> GdkRGBA? {
    if let index = color?.int, (0..<256).contains(index) { return rgba(index: index) }
    guard let name = color?.string else { return nil }
    if let usual = usualRoles[name] {
      if theme.object?.isEmpty == true { return system("view_fg_color") }
      let own = theme[name] ?? usual
      return own == usual || usualRoles[own.string ?? ""] != nil ? system("\(name)_color") : rgba(own)
    }
    let pair = named.first { $0.key == name }?.value
    var parsed = GdkRGBA()
    let text = pair.map { manager["dark"] != 0 ? $0.1 : $0.0 } ?? (name.hasPrefix("#") ? name : "")
    return gdk_rgba_parse(&parsed, text) != 0 ? parsed : nil
  }

  private static func rgba(index: Int) -> GdkRGBA? {
    guard index >= 16 else { return rgba(.string(named[index == 8 ? 8 : index % 8].key)) }
    let levels = [36, 6, 1].map { unit -> Float in
      let step = (index - 16) / unit % 6
      return Float(index >= 232 ? 8 + 10 * (index - 232) : step == 0 ? 0 : 55 + 40 * step) / 255
    }
    return GdkRGBA(red: levels[0], green: levels[1], blue: levels[2], alpha: 1)
  }
}

/// The look that a node, a span or a mark asks for.
struct Look {
  private let props: Value
  private(set) var ink: GdkRGBA?
  private(set) var ground: GdkRGBA?

  init(_ props: Value) {
    self.props = props
    (ink, ground) = (Colors.rgba(props["color"]), Colors.rgba(props["background"]))
    if ink == nil, let ground { ink = Colors.rgba(ground.isDark ? "#ffffff" : "#000000") }
    if ink == nil, props.flag("dim") { ink = Colors.rgba("muted") }
    if props.flag("inverse") {
      (ink, ground) = (ground ?? Colors.system("view_bg_color"), ink ?? Colors.system("view_fg_color"))
    }
  }

  var css: String {
    let lines = ["underline": "underline", "strikethrough": "line-through"].filter { props.flag($0.key) }
      .values
    return [
      ink.map { "color: \($0.hex);" }, ground.map { "background-color: \($0.hex); border-radius: 4px;" },
      props["bold"]?.bool.map { "font-weight: \($0 ? "bold" : "normal");" },
      props["italic"]?.bool.map { "font-style: \($0 ? "italic" : "normal");" },
      lines.isEmpty ? nil : "text-decoration-line: \(lines.sorted().joined(separator: " "));",
    ].compactMap { $0 }.joined()
  }

  /// A text in this look, in Pango's markup.
  func markup(_ text: String) -> String {
    let attributes = [
      ink.map { "color='\($0.hex)'" }, ground.map { "bgcolor='\($0.hex)'" },
      props["bold"]?.bool.map { "weight='\($0 ? "bold" : "normal")'" },
      props.flag("italic") ? "style='italic'" : nil,
      props.flag("underline") ? "underline='single'" : nil,
      props.flag("strikethrough") ? "strikethrough='true'" : nil,
      props.flag("code") ? "font_family='monospace' size='smaller'" : nil,
    ]
    return "<span \(attributes.compactMap { $0 }.joined(separator: " "))>\(text.escapedForMarkup)</span>"
  }
}

extension GdkRGBA {
  var isDark: Bool { 0.3 * red + 0.59 * green + 0.11 * blue < 0.5 }

  var hex: String {
    "#"
      + [red, green, blue].map { String(0x100 + Int(($0 * 255).rounded()), radix: 16).dropFirst() }.joined()
  }

  func faded(_ share: Float) -> GdkRGBA { GdkRGBA(red: red, green: green, blue: blue, alpha: alpha * share) }
}
