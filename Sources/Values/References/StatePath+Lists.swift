// A path with `[]` stands for a path for each element, so that all the rules for one value hold for each of many.
extension StatePath {
  /// The field of a table's state that has the row under its cursor.
  package static let rowName = "row"
  /// The field that lists its marked rows.
  package static let marksName = "marked"

  /// Whether it has `[]`.
  package var isList: Bool { steps.contains(.each) }

  /// The list whose elements it goes through, if it has `[]`.
  package var list: StatePath? { steps.firstIndex(of: .each).map { with(steps: steps[..<$0]) } }

  /// Whether it leads into a table's marked rows.
  package var isOfMarks: Bool { firstName == Self.marksName }

  /// Whether what it leads to depends on a table's cursor or its marks.
  package var isOfRows: Bool { firstName == Self.rowName || isOfMarks }

  /// The fields of a state that it may read.
  package var fieldNames: [String] {
    isOfMarks ? [Self.marksName, Self.rowName] : firstName.map { [$0] } ?? []
  }

  /// One path for each element of its list. With no marks, `marked[]` stands for the cursor's row.
  package func items(in state: Value) -> [StatePath] {
    guard let list else { return [self] }
    let (count, rest) = (list.value(in: state)?.array?.count ?? 0, steps[(list.steps.count + 1)...])
    if count == 0, list.steps == [.name(Self.marksName)], state[Self.rowName]?.isNull == false {
      return [with(steps: [.name(Self.rowName)] + rest)]
    }
    return (0..<count).map { with(steps: list.steps + [.index($0)] + rest) }
  }

  /// A path into the cursor's row as one into each marked row. Any other stays as it is.
  package var overMarks: StatePath {
    firstName == Self.rowName && !isList
      ? with(steps: [.name(Self.marksName), .each] + steps.dropFirst()) : self
  }

  private func with(steps: some Sequence<Step>) -> StatePath {
    var path = self
    path.steps = Array(steps)
    return path
  }
}
