/// The colours and attributes that SGR sequences (`ESC [ … m`) have set.
struct Rendition: Equatable {
  /// Each attribute's prop, and the codes that switch it on and off.
  private static let attributes: [(name: String, on: Int, off: Int)] = [
    ("bold", 1, 22), ("dim", 2, 22), ("italic", 3, 23), ("underline", 4, 24), ("inverse", 7, 27),
    ("strikethrough", 9, 29),
  ]

  private var color: Ink?
  private var background: Ink?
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
  mutating func apply(_ parameters: Slice<UnsafeBufferPointer<UInt8>>) {
    guard parameters.allSatisfy({ (UInt8(ascii: "0")...UInt8(ascii: ";")).contains($0) }) else { return }
    var groups = NumberGroups(parameters)
    while let group = groups.next() {
      switch group.code {
      case 0: self = Rendition()
      case 30...37: color = .indexed(UInt8(group.code - 30))
      case 40...47: background = .indexed(UInt8(group.code - 40))
      case 90...97: color = .indexed(UInt8(group.code - 82))
      case 100...107: background = .indexed(UInt8(group.code - 92))
      case 38: color = Self.extendedColor(group.details, followedBy: &groups) ?? color
      case 48: background = Self.extendedColor(group.details, followedBy: &groups) ?? background
      case 58: _ = Self.extendedColor(group.details, followedBy: &groups)  // The underline's own colour.
      case 39: color = nil
      case 49: background = nil
      default: setAttribute(group.code == 4 && group.details == [0] ? 24 : group.code)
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
  private static func extendedColor(_ details: [Int], followedBy rest: inout NumberGroups) -> Ink? {
    var numbers = details
    if numbers.isEmpty {
      guard let form = rest.next() else { return nil }
      numbers.reserveCapacity(4)
      numbers.append(form.code)
      while numbers.count < (form.code == 2 && form.details.isEmpty ? 4 : 2), let group = rest.next() {
        numbers.append(group.code)
      }
    } else if numbers.count > 4 {
      numbers.remove(at: 1)
    }
    let bytes = numbers.prefix(4).map { UInt8(exactly: $0) }
    if bytes.count == 2, bytes[0] == 5 { return bytes[1].map(Ink.indexed) }
    guard bytes.count == 4, bytes[0] == 2, let red = bytes[1], let green = bytes[2], let blue = bytes[3]
    else {
      return nil
    }
    return .rgb(red, green, blue)
  }
}

/// The parameters between semicolons: each a code, and the numbers that colons join to it. A blank is 0.
private struct NumberGroups {
  private var rest: Slice<UnsafeBufferPointer<UInt8>>
  private var separator: UInt8? = UInt8(ascii: ";")

  init(_ parameters: Slice<UnsafeBufferPointer<UInt8>>) { rest = parameters }

  mutating func next() -> (code: Int, details: [Int])? {
    guard separator != nil else { return nil }
    var group = (code: number(), details: [Int]())
    while separator == UInt8(ascii: ":") { group.details.append(number()) }
    return group
  }

  private mutating func number() -> Int {
    var number = 0
    while true {
      separator = rest.popFirst()
      guard let digit = separator, digit <= UInt8(ascii: "9") else { return number }
      number = min(number * 10 + Int(digit - UInt8(ascii: "0")), 1_000)
    }
  }
}
