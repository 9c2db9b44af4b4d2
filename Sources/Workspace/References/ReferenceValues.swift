/// What some references stand for at one moment.
struct ReferenceValues: Equatable {
  private(set) var texts: [Reference: String] = [:]
  /// Those that SQL and JSON take as something other than text.
  private(set) var typed: [Reference: Value] = [:]
  /// What each with `[]` stands for. `texts` and `typed` have those in its place.
  private(set) var lists: Template.Lists = [:]
  /// Whether one stands for its default, or for nothing.
  private(set) var isIncomplete = false
  /// What the first that has no value is waiting for.
  private(set) var absence: String?

  /// `state` gives a feature's view state, in which the named members are enough. A field that `isDeclared` may be
  /// left out of it for being `nil`. Those that are `bound` may be `NULL`.
  init(
    _ references: [Reference], bound: Set<Reference>,
    state: (_ feature: String, _ members: Set<String>) -> Value,
    isDeclared: (StatePath) -> Bool
  ) {
    let states = Dictionary(grouping: references, by: \.path.feature).mapValues { references in
      state(references[0].path.feature, Set(references.flatMap(\.path.fieldNames)))
    }
    for reference in references {
      let state = reference.givenState ?? states[reference.path.feature] ?? .null
      let items = reference.items(in: state)
      if reference.path.isList { lists[reference] = items }
      if items.isEmpty { (isIncomplete, absence) = (true, absence ?? "\(reference.path)") }
      for item in items { read(item, in: state, isBound: bound.contains(reference), isDeclared: isDeclared) }
    }
  }

  /// Whether everything that is made from them would come out the same.
  func rendersAlike(_ other: ReferenceValues?) -> Bool {
    absence == nil && texts == other?.texts && typed == other?.typed && lists == other?.lists
  }

  /// The texts that a reference stands for.
  func texts(of reference: Reference) -> [String] {
    (lists[reference] ?? [reference]).compactMap { texts[$0] }
  }

  func render(_ value: TemplatedValue) throws(FacetError) -> Value {
    try value.render(with: texts, typed: typed, lists: lists)
  }

  func render(_ template: Template) throws(FacetError) -> String {
    try template.spreading(lists).render(with: texts)
  }

  /// Adds the answers to an action's `ask`. One that was left out is empty, and for SQL and JSON `NULL`.
  func adding(_ inputs: Value.Object, as references: [Reference]) -> ReferenceValues {
    var all = self
    let state = Value.object(inputs)
    for reference in references {
      if reference.path.isList { all.lists[reference] = reference.items(in: state) }
      for item in reference.items(in: state) {
        all.texts[item] = item.text(in: state) ?? ""
        all.typed[item] = item.text(in: state) == nil ? .null : item.scalar(in: state)
      }
    }
    return all
  }

  private mutating func read(
    _ reference: Reference, in state: Value, isBound: Bool, isDeclared: (StatePath) -> Bool
  ) {
    // A default must not hide a misspelt name.
    let isSlip =
      reference.fallback != nil && reference.path.isLikelySlip(in: state) && !isDeclared(reference.path)
    texts[reference] = isSlip ? nil : reference.text(in: state)
    if let scalar = reference.scalar(in: state), isBound || !scalar.isNull { typed[reference] = scalar }
    if typed[reference] == .null {
      texts[reference] = ""
    } else if reference.path.value(in: state) == nil {
      isIncomplete = true
    }
    guard texts[reference] == nil, absence == nil else { return }
    absence = "\(reference.path)" + (reference.path.explainAbsence(in: state).map { ": \($0)" } ?? "")
  }
}
