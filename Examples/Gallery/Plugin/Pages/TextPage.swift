import FacetUI

struct TextPage: View {
  private static let roles: KeyValuePairs<String, Color> = [
    "accent": .accent, "muted": .muted, "success": .success, "warning": .warning, "error": .error,
  ]
  private static let named: [Color] = [.black, .red, .green, .yellow, .blue, .magenta, .cyan, .white]
  private static let sentence =
    "Text wraps at spaces to fit the room that it is given, however long it goes on, unless it has a limit."

  var body: some View {
    ScrollView {
      Exhibit("Attributes") {
        Text("bold").bold()
        Text("dim").dim()
        Text("italic").italic()
        Text("underline").underline()
        Text("strikethrough").strikethrough()
        Text("inverse").inverse()
      }
      Exhibit("Roles") { for (name, color) in Self.roles { Text(name).color(color) } }
      Exhibit("Named") { for color in Self.named { Text("██").color(color) } }
      Exhibit("Palette") { ramp { Color(index: 232 + $0) } }
      Exhibit("Exact") { ramp { Color(red: $0 * 11, green: 120, blue: 255 - $0 * 11) } }
      Exhibit("Joined") { Text("3").bold() + Text(" items, ") + Text("1 late").color(.error) }
      Exhibit("Link") { Text("swift.org").underline().link("https://www.swift.org") }
      Exhibit("ANSI") { Text(ansi: "\u{1B}[32mpassed\u{1B}[0m and \u{1B}[1;31mfailed\u{1B}[0m") }
      Exhibit("Wide") { Text("你好 🌍 café") }
      Exhibit("Unsafe") { Text("\u{1B}[2J and <b> stay text") }
      Exhibit("Wrapped") { Text(Self.sentence) }
      Exhibit("One line") { Text(Self.sentence).lineLimit(1) }
      Exhibit("Aligned") {
        Text("start").aligned(.start).grow()
        Text("center").aligned(.center).grow()
        Text("end").aligned(.end).grow()
      }
    }
  }

  private func ramp(_ color: (UInt8) -> Color) -> Text {
    (0..<24).map { Text("  ").background(color($0)) }.reduce(Text(""), +)
  }
}
