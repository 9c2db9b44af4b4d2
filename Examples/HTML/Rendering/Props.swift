import FacetUI

/// Reads props, which may be absent or of any type: a node can come from a plugin in another language.
struct Props {
  let values: Value.Object

  func text(_ name: String) -> String { values[name]?.string ?? "" }

  func number(_ name: String) -> String? { values[name].flatMap { $0.double == nil ? nil : $0.json } }

  /// The value of an attribute such as `checked`, which only has to be there.
  func flag(_ name: String) -> String? { values[name] == true ? "" : nil }

  func list(_ name: String) -> [Value] { values[name]?.array ?? [] }

  func objects(_ name: String) -> [Props] { list(name).compactMap(\.object).map(Props.init) }

  /// The address of a link, unless following it could run a script.
  var link: String? { ["https://", "http://"].contains(where: text("link").hasPrefix) ? text("link") : nil }

  /// The props that any node can have, as CSS.
  var style: String? {
    let flags: KeyValuePairs = [
      "bold": "font-weight:bold", "italic": "font-style:italic", "dim": "opacity:.6",
      "disabled": "opacity:.6",
      "underline": "text-decoration:underline", "strikethrough": "text-decoration:line-through",
      "invalid": "outline:1px solid var(--error)",
    ]
    let rules = [
      color("color").map { "color:\($0)" }, color("background").map { "background:\($0)" },
      number("grow").map { "flex-grow:\($0)" }, number("width").map { "flex:0 0 auto;width:\($0)ch" },
      number("spacing").map { "gap:\($0)ch" },
    ]
    let all = flags.filter { flag($0.key) != nil }.map(\.value) + rules.compactMap(\.self)
    return all.isEmpty ? nil : all.joined(separator: ";")
  }

  /// A role, a name or `#rrggbb`. Nothing else gets into the CSS.
  private func color(_ name: String) -> String? {
    let color = text(name)
    if ["accent", "muted", "success", "warning", "error"].contains(color) { return "var(--\(color))" }
    return !color.isEmpty && color.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "#") }
      ? color : nil
  }
}
