/// The records of one answer, as an alert sees them. Texts are made only for those that are asked about.
struct Roll: Sendable {
  /// Equal only in copies.
  let identity = Opaque(true)
  var levels: [Level] = []
  /// Whether the names are known to be such, and are not just the first words that the records have.
  var hasTrueNames = false
  /// The cells that a record is known by from one poll to the next.
  var name: @Sendable (_ row: Int) -> [String] = { _ in [] }
  /// What tells a record from others of its name.
  var traits: @Sendable (_ row: Int) -> [String] = { _ in [] }
  /// Its reading, or the word that makes it bad.
  var detail: @Sendable (_ row: Int) -> String = { _ in "" }

  /// Whether it says anything of any record. A list that is empty does.
  var isReadable: Bool { levels.isEmpty || levels.contains { $0 != .unknown } }

  /// What a notice calls a record: its name, or else its place.
  func title(at row: Int) -> [String] {
    let name = name(row).map { String($0.prefix(200)) }
    return name.contains { !$0.isEmpty } ? name : levels.count == 1 ? [] : ["row \(row + 1)"]
  }

  func summary(at row: Int) -> String {
    let (title, detail) = (title(at: row).joined(separator: " "), String(detail(row).prefix(200)))
    return (title.isEmpty ? "" : "\(title): ") + (detail.isEmpty ? "no reading" : detail)
  }
}

extension Roll {
  init(_ measures: [Measure]) {
    self.init(levels: measures.map(\.level), name: { [measures[$0].label] }, detail: { measures[$0].text })
  }
}
