/// The colours and attributes that SGR sequences (`ESC [ … m`) have set.
struct Rendition: Equatable {
  /// Each attribute's prop, and the codes that switch it on and off.
  private static let attributes: [(name: String, on: Int, off: Int)] = [
    ("bold", 1, 22), ("dim", 2, 22), ("italic", 3, 23), ("underline", 4, 24), ("inverse", 7, 27),
    ("strikethrough", 9, 29),
  ]

  private var color: Color?
  private var background: Color?
  /// A bit for each of `attributes`.
  private var flags: UInt8 = 0

  var style: Value.Object {
    var style = Value.Object()
    style["color"] = color?.value
    style["background"] = background?.value
    for (bit, attribute) in Self.attributes.enumerated() where flags & (1 << bit) != 0 {
      style[attribute.name] = true
    }
    return style
  }

  /// Applies a sequence's parameters. Unknown ones are skipped, as is a private sequence.
  mutating func apply(_ parameters: some Collection<UInt8>) {
    guard parameters.allSatisfy({ (UInt8(ascii: "0")...UInt8(ascii: ";")).contains($0) }) else { return }
    var groups = parameters.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false).map {
      group in
      group.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false).map { digits in
        digits.reduce(0) { min($0 * 10 + Int($1 - UInt8(ascii: "0")), 1_000) }
      }
    }[...]
    while let group = groups.popFirst() {
      switch group[0] {
      case 0: self = Rendition()
      case 30...37: color = Color(index: UInt8(group[0] - 30))
      case 40...47: background = Color(index: UInt8(group[0] - 40))
      case 90...97: color = Color(index: UInt8(group[0] - 82))
      case 100...107: background = Color(index: UInt8(group[0] - 92))
      case 38: color = Self.extendedColor(group, followedBy: &groups) ?? color
      case 48: background = Self.extendedColor(group, followedBy: &groups) ?? background
      case 58: _ = Self.extendedColor(group, followedBy: &groups)  // The underline's own colour.
      case 39: color = nil
      case 49: background = nil
      default: setAttribute(group == [4, 0] ? 24 : group[0])
      }
    }
  }

  private mutating func setAttribute(_ code: Int) {
    for (bit, attribute) in Self.attributes.enumerated() {
      if code == attribute.on { flags |= 1 << bit }
      if code == attribute.off { flags &= ~(1 << bit) }
    }
  }

  /// Reads `5;index` or `2;red;green;blue`, or the same with colons, where a colour space may follow the 2.
  private static func extendedColor(_ group: [Int], followedBy rest: inout ArraySlice<[Int]>) -> Color? {
    var numbers = Array(group.dropFirst())
    if numbers.isEmpty {
      numbers = rest.prefix(rest.first == [2] ? 4 : 2).map { $0[0] }
      rest = rest.dropFirst(numbers.count)
    } else if numbers.count > 4 {
      numbers.remove(at: 1)
    }
    let bytes = numbers.prefix(4).map { UInt8(exactly: $0) }
    if bytes.count == 2, bytes[0] == 5 { return bytes[1].map(Color.init(index:)) }
    guard bytes.count == 4, bytes[0] == 2, let red = bytes[1], let green = bytes[2], let blue = bytes[3]
    else {
      return nil
    }
    return Color(red: red, green: green, blue: blue)
  }
}
