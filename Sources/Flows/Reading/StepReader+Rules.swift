import FacetConfig

extension StepReader {
  /// A snapshot is of one moment, so it makes no rule.
  private static let ruleNames = checkNames.filter { $0 != "snapshot" }

  private static let usualPatience = Duration.seconds(30)

  /// Reads the items of `always`.
  func rules(_ field: Field) -> [Rule]? {
    field.list()?.readAll { item in
      let names = Self.ruleNames + ["eventually"]
      guard let fields = item.fields(names + ["when", "within", "only"], noun: "check") else { return nil }
      let condition = fields["when"].flatMap(condition)
      guard let main = fields.requireOne(of: names) else { return nil }
      let isEventual = main.name == "eventually"
      let within = fields["within"]?.duration()
      if !isEventual { fields["within"]?.reportAtKey("'within' needs 'eventually'") }
      guard let check = isEventual ? self.condition(main) : onlyCheck(in: fields) else { return nil }
      return Rule(
        check: check, condition: condition, patience: isEventual ? within ?? Self.usualPatience : nil,
        only: fields["only"].flatMap(medium), index: Int(item.name) ?? 0, text: item.node.value.json.abridged)
    }
  }

  func holds(_ field: Field) -> Check? {
    guard let text = field.nonEmptyString() else { return nil }
    let comparison: Comparison
    do {
      comparison = try Comparison(parsing: text)
    } catch {
      return field.reject(error.message)
    }
    guard !comparison.paths.isEmpty else {
      return field.reject("this checks nothing; one side must be a path, such as counter.count")
    }
    var mentions: [Mention] = []
    for (side, other) in [(comparison.left, comparison.right), (comparison.right, comparison.left)] {
      guard let path = side.path else { continue }
      if let mistake = known.mistake(inFeature: path.feature) { return field.reject(mistake) }
      if path.isList {
        return field.reject("a check takes one value; write a position in \(path), as in [0]")
      }
      let isEquality = side == .path(path) && [.equal, .unequal].contains(comparison.relation)
      let literal: Value? = if isEquality, case .literal(let value) = other { value } else { nil }
      if let mention = mention(of: path, comparedWith: literal, in: field) { mentions.append(mention) }
    }
    return .holds(comparison, mentions)
  }

  /// Reports a value that the path can never have, and returns what only a run can tell about the path.
  func mention(of path: StatePath, comparedWith value: Value?, in field: Field) -> Mention? {
    let (standings, end) = known.stateSchema(of: path.feature).follow(path.steps)
    if let mistake = value.flatMap(end.mistake(inChoice:)) { field.report("\(path) \(mistake)") }
    return Mention(path, standings: standings, mayBeAbsent: value?.isNull == true, at: field.node.location)
  }

  /// A check, or the bare text of a `holds`.
  private func condition(_ field: Field) -> Check? {
    field.isScalar ? holds(field) : field.fields(Self.ruleNames, noun: "check").flatMap(onlyCheck)
  }

  private func onlyCheck(in fields: Fields) -> Check? {
    guard let field = fields.requireOne(of: Self.ruleNames), let check = check(field) else { return nil }
    return step(.check(check), at: field).map { _ in check }
  }
}
