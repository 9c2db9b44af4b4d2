/// What some references stand for at one moment.
struct ReferenceValues: Equatable {
  private(set) var texts: [Reference: String] = [:]
  /// Those that SQL binds as something other than text.
  private(set) var typed: [Reference: Value] = [:]
  /// Whether one stands for its default, or for nothing.
  private(set) var isIncomplete = false
  /// What the first that has no value is waiting for.
  private(set) var absence: String?

  /// `state` gives a feature's view state, in which the named members are enough. A field that `isDeclared` may be
  /// left out of it for being `nil`. Those that are `bound` keep their types, and may be `NULL`.
  init(
    _ references: [Reference], bound: Set<Reference>,
    state: (_ feature: String, _ members: Set<String>) -> Value,
    isDeclared: (StatePath) -> Bool
  ) {
    let states = Dictionary(grouping: references, by: \.path.feature).mapValues { references in
      state(references[0].path.feature, Set(references.compactMap(\.path.firstName)))
    }
    for reference in references {
      let state = reference.givenState ?? states[reference.path.feature] ?? .null
      // A default must not hide a misspelt name.
      let isSlip =
        reference.fallback != nil && reference.path.isLikelySlip(in: state) && !isDeclared(reference.path)
      texts[reference] = isSlip ? nil : reference.text(in: state)
      if bound.contains(reference) { typed[reference] = reference.scalar(in: state) }
      if typed[reference] == .null {
        texts[reference] = ""
      } else if reference.path.value(in: state) == nil {
        isIncomplete = true
      }
      guard texts[reference] == nil, absence == nil else { continue }
      absence = "\(reference.path)" + (reference.path.explainAbsence(in: state).map { ": \($0)" } ?? "")
    }
  }
}
