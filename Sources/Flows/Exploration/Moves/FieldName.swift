import FacetScreen

/// What a field or an argument is called, which tells what it would accept. A form lets little else through.
struct FieldName {
  /// Each text, after the starts of the words that call for it.
  private static let examples: [(starts: [String], text: String)] = [
    (["email", "mail"], "name@example.com"),
    (["password", "passphrase"], "Correct-horse-9"),
    (["url", "link", "website", "address"], "https://example.com"),
    (["date", "birth"], "2000-01-31"),
    (["time"], "12:30"),
    (["year"], "2000"),
    (["phone"], "+12025550123"),
    (["port", "pin"], "8080"),
    (["zip", "postcode", "postal"], "12345"),
    (["age", "amount", "price", "total", "count", "quantity", "number"], "42"),
  ]

  private let words: [Substring]

  init(_ name: String) { words = name.lowercased().split { !$0.isLetter } }

  init(of field: Node) {
    let names = ["placeholder", "title"].compactMap { field.props[$0]?.string } + [field.id]
    self.init(field.props["secure"] == true ? "password" : names.joined(separator: " "))
  }

  var fittingTexts: [String] {
    Self.examples.filter { starts, _ in starts.contains { start in words.contains { $0.hasPrefix(start) } } }
      .map(\.text)
  }
}
