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
    case .table(var records):
      records.color(by: color)
      body = .table(records)
    case .measures(var measures):
      for index in measures.indices { measures[index].ruleColor = color(of: measures[index].label) }
      body = .measures(measures)
    case .series: break
    }
    if let failure { warnings.insert(failure, at: 0) }
  }
}

extension Records {
  /// A row's key also takes the colour of a warning or an error, whose own column a narrow pane may not show.
  fileprivate mutating func color(by color: (String) -> Color?) {
    let keyIndex = columns.firstIndex { $0.name == key?.name }
    for row in 0..<count {
      var colors = columns.map { color($0.values[row].cellText) }
      if let keyIndex {
        colors[keyIndex] = colors[keyIndex] ?? [.error, .warning].first(where: colors.contains)
      }
      for case (let index, let color?) in colors.enumerated() {
        columns[index].styled[row] = columns[index].cell(at: row).color(color)
      }
    }
  }
}
