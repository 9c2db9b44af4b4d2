/// What a node, a span or a mark changes in the style that it inherits.
struct Styling {
  enum ColorSource {
    case role(Theme.Role)
    case ink(Ink)

    init?(_ value: Value) {
      guard let shade = Ink(value).map(Self.ink) ?? value.string.flatMap(Theme.Role.init).map(Self.role)
      else {
        return nil
      }
      self = shade
    }
  }

  private(set) var color: ColorSource?
  private var background: ColorSource?
  private var added: Style.Attributes = []
  private var removed: Style.Attributes = []

  init() {}

  init(_ props: Value.Object) {
    for (key, value) in props { read(key, value) }
  }

  mutating func read(_ key: String, _ value: Value) {
    switch key {
    case "color": color = ColorSource(value)
    case "background": background = ColorSource(value)
    case "bold": set(.bold, to: value)
    case "dim": set(.dim, to: value)
    case "italic": set(.italic, to: value)
    case "underline": set(.underline, to: value)
    case "strikethrough": set(.strikethrough, to: value)
    case "inverse": set(.inverse, to: value)
    default: break
    }
  }

  private mutating func set(_ attribute: Style.Attributes, to value: Value) {
    if value.bool == true { added.insert(attribute) }
    if value.bool == false { removed.insert(attribute) }
  }

  /// Whether even empty cells look different with it.
  var isOpaque: Bool { background != nil || added.contains(.inverse) }

  func applied(to inherited: Style, in appearance: Appearance) -> Style {
    var style = inherited
    switch color {
    case .role(let role): style = appearance.style(role, over: style)
    case .ink(let ink) where appearance.hasColor: style.foreground = ink
    default: break
    }
    switch background {
    case .role(let role): style.background = appearance.ink(role)
    case .ink(let ink) where appearance.hasColor: style.background = ink
    default: break
    }
    style.attributes = style.attributes.union(added).subtracting(removed)
    return style
  }
}
