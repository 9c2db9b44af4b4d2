import FacetScreen

/// What a field or an argument is called, which tells what it would accept. A form lets little else through.
struct FieldName {
  /// Each text, after the starts of the words that call for it.
  private static let examples: [(starts: [String], text: String)] = [
    (["email", "mail"], "name@example.com"),
    (["password", "passphrase"], "Correct-horse-9"),
    (["url", "link", "website", "address"], "https://example.com"),
    (["date", "birth", "due", "deadline", "yyyy"], "2030-01-31"),
    (["time"], "12:30"),
    (["year"], "2000"),
    (["phone"], "+12025550123"),
    (["port", "pin"], "8080"),
    (["zip", "postcode", "postal"], "12345"),
    (["host", "domain", "server"], "example.com"),
    (["card"], "4242424242424242"),
    (["user", "login", "slug"], "alice"),
    (["age", "amount", "price", "total", "count", "number"], "42"),
    (["quantity", "qty", "seats", "guests", "nights", "days", "size", "rating", "priority"], "2"),
  ]

  private let words: [Substring]
  /// From a placeholder such as `e.g. AB-123`.
  private var example: String?

  init(_ name: String) { words = name.lowercased().split { !$0.isLetter } }

  /// A field with no label of its own goes by the text that comes before it under `root`.
  init(of field: Node, in root: Node? = nil) {
    var names = ["label", "placeholder", "title"].compactMap { field.props[$0]?.string } + [field.id]
    if field.props["label"] == nil {
      var caption: String?
      _ = root?.first { node in
        if node.kind == .text { caption = node.props["text"]?.string }
        return node.id == field.id
      }
      names += caption.map { [$0] } ?? []
    }
    self.init(field.props["secure"] == true ? "password" : names.joined(separator: " "))
    example = field.props["placeholder"]?.string.flatMap { text in
      text.split(separator: " ").last { $0.contains { $0.isNumber || $0 == "@" } }.map(String.init)
    }
  }

  var fittingTexts: [String] {
    (example.map { [$0] } ?? [])
      + Self.examples.filter { starts, _ in
        starts.contains { start in words.contains { $0.hasPrefix(start) } }
      }
      .map(\.text)
  }
}
