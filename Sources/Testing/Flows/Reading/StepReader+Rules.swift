import FacetConfigReader

extension StepReader {
  /// A snapshot is of one moment, so it makes no rule.
  private static let ruleNames = checkNames.filter { $0 != "snapshot" }

  /// Reads the items of `always`.
  func rules(_ field: Field) -> [Rule]? {
    field.list()?.readAll { item in
      guard let fields = item.fields(Self.ruleNames + ["when"], noun: "check") else { return nil }
      let condition = fields["when"].flatMap(condition)
      guard let check = onlyCheck(in: fields) else { return nil }
      return Rule(
        check: check, condition: condition, index: Int(item.name) ?? 0, text: item.node.value.json.abridged)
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
    var unknown: [StatePath: String] = [:]
    for path in comparison.paths {
      if let mistake = known.mistake(inFeature: path.feature) { return field.reject(mistake) }
      unknown[path] = known.stateSchema(of: path.feature)?.mistake(in: path.steps[...]).map {
        "\(path): \($0)"
      }
    }
    return .holds(comparison, unknown: unknown)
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

extension Schema {
  /// Why no value of this form has anything at the end of the steps, if that is certain.
  fileprivate func mistake(in steps: ArraySlice<StatePath.Step>) -> String? {
    guard let step = steps.first else { return nil }
    switch (self, step) {
    case (.any, _), (.reference, _): return nil
    case (.optional(let wrapped), _): return wrapped.mistake(in: steps)
    case (.array(let element), .index), (.map(let element), .name):
      return element.mistake(in: steps.dropFirst())
    case (.union(let type, let cases), .name):
      return Schema.object(type, cases.map { Field(name: $0.name, schema: .object(type, $0.fields)) })
        .mistake(in: steps)
    case (.object(_, let fields), .name(let name)):
      if let field = fields.first(where: { $0.name == name }) {
        return field.schema.mistake(in: steps.dropFirst())
      }
      return "there is no field \(name.quoted)\(name.suggestion(from: fields.map(\.name)))"
    case (_, .name(let name)): return "there is no field \(name.quoted)"
    case (_, .index): return "only a list has positions"
    }
  }
}
