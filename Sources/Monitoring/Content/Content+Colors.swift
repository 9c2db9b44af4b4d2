internal import FacetPatterns

extension Content {
  /// Colours each line, cell or label in which a rule is found. A rule that takes too long ends the colouring.
  mutating func color(by rules: ColorRules) {
    guard !rules.isEmpty else { return }
    var known: [String: Color?] = [:]
    var failure: String?
    func color(of text: String) -> Color? {
      if let color = known[text] { return color }
      guard failure == nil else { return nil }
      do {
        let color = try rules.color(of: text)
        known[text] = .some(color)
        return color
      } catch {
        failure = error.message
        return nil
      }
    }
    switch body {
    case .text(let pieces): body = .text(pieces.flatMap(\.lines).map { $0.color(color(of: $0.plainText)) })
    case .table(let records):
      let columns = records.columns.map { column in
        var column = column
        for row in 0..<records.count {
          if let color = color(of: column.values[row].cellText) {
            column.styled[row] = column.cell(at: row).color(color)
          }
        }
        return column
      }
      body = .table(Records(count: records.count, columns: columns, fields: records.fields, key: records.key))
    case .measures(var measures):
      for index in measures.indices { measures[index].ruleColor = color(of: measures[index].label) }
      body = .measures(measures)
    case .series: break
    }
    if let failure { warnings.insert(failure, at: 0) }
  }
}
