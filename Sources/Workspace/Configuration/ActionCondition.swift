/// An action's `when`.
package struct ActionCondition: Hashable, Sendable {
  package let comparison: Comparison
  /// One for each of its paths.
  package let references: [Reference]

  package init(_ comparison: Comparison, references: [Reference]) {
    (self.comparison, self.references) = (comparison, references)
  }

  /// Why it does not hold, unless it does. For an action on a feature's marks, it must hold for each marked row.
  func objection(markedFeatures: Set<String>, state: (StatePath) -> Value) -> String? {
    let failure = "it is offered only while \(comparison.text)"
    do {
      let (left, right) = (
        try values(of: comparison.left, markedFeatures, state),
        try values(of: comparison.right, markedFeatures, state)
      )
      let pairs =
        left.count == right.count ? Array(zip(left, right)) : left.flatMap { one in right.map { (one, $0) } }
      for (left, right) in pairs where try !holds(left, right) {
        return pairs.count > 1 ? "\(failure), for every marked row" : failure
      }
      return pairs.isEmpty ? failure : nil
    } catch {
      return "\(failure), and \(error)"
    }
  }

  private func values(of side: Comparison.Side, _ markedFeatures: Set<String>, _ read: (StatePath) -> Value)
    throws(FacetError) -> [Value]
  {
    guard let written = side.path else { return [try side.value(in: .null)] }
    let path = markedFeatures.contains(written.feature) ? written.overMarks : written
    let state = references.first { $0.path == written }?.givenState ?? read(path)
    guard side == .path(written) else { return [try side.value(in: state)] }
    return try path.items(in: state).map { item throws(FacetError) in
      // A misspelt column would differ from everything.
      if let absence = item.explainAbsence(in: state) { throw FacetError(.notFound, absence) }
      return item.value(in: state) ?? .null
    }
  }

  /// A printed table's cells are texts, whatever they spell, so numbers are compared as numbers.
  private func holds(_ left: Value, _ right: Value) throws(FacetError) -> Bool {
    func spelled(by value: Value) -> Value { value.string.flatMap { try? Value(json: $0) } ?? value }
    let isEquality = comparison.relation == .equal || comparison.relation == .unequal
    let areTexts = left.string != nil && right.string != nil
    let (first, second) = (spelled(by: left), spelled(by: right))
    if first.double != nil && second.double != nil || first.bool != nil && second.bool != nil,
      !(areTexts && isEquality)
    {
      return try comparison.holds(first, second)
    }
    guard isEquality else { return try comparison.holds(left, right) }
    return (left == right) == (comparison.relation == .equal)
  }
}
