/// A colour that a terminal can be asked for.
public enum CellColor: Hashable, Sendable {
  /// An entry of the terminal's palette.
  case indexed(UInt8)
  /// Red, green and blue.
  case rgb(UInt8, UInt8, UInt8)

  /// The names of the first eight palette entries.
  package static let names = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]

  /// Reads a name, a palette index, or `#rrggbb`.
  package init?(_ value: Value) {
    if let index = (value.int ?? value.string.flatMap(Self.names.firstIndex)).flatMap(UInt8.init(exactly:)) {
      self = .indexed(index)
    } else if let text = value.string, text.utf8.count == 7, text.first == "#",
      text.dropFirst().allSatisfy(\.isHexDigit), let bits = UInt32(text.dropFirst(), radix: 16)
    {
      self = .rgb(UInt8(bits >> 16), UInt8(bits >> 8 & 0xFF), UInt8(bits & 0xFF))
    } else {
      return nil
    }
  }

  package var value: Value {
    switch self {
    case .indexed(let index): index < 8 ? .string(Self.names[Int(index)]) : .int(Int(index))
    case .rgb(let red, let green, let blue):
      .string("#" + [red, green, blue].map { $0.hex(digits: 2) }.joined())
    }
  }
}

package typealias Ink = CellColor

/// The colours of the roles that views and screens name. A role with no ink has the terminal's own.
package struct Theme: Hashable, Sendable {
  package enum Role: String, CaseIterable, Sendable {
    case text, background, accent, muted, success, warning, error, border, selection
  }

  package var inks: [Role: Ink]

  package init(_ inks: [Role: Ink]) { self.inks = inks }

  /// Palette colours only, which the user's terminal has already made legible on its own background.
  package static let standard = Theme([
    .accent: .indexed(6), .success: .indexed(2), .warning: .indexed(3), .error: .indexed(1),
  ])
}
