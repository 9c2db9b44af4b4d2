/// A link whose action stands for those of several models.
private protocol ErasingLink {
  /// Its action's own schema, which lacks theirs.
  var erasedSchema: Schema { get }

  func actionCase(for model: some Model) -> Schema.Case
}

extension Screens: ErasingLink {
  fileprivate var erasedSchema: Schema { ScreenAction<Screen>.schema }

  fileprivate func actionCase<Content: Model>(for model: Content) -> Schema.Case {
    Schema.Case(
      name: ScreenAction<Screen>.name(for: Content.Action.self),
      fields: [
        .init(name: "id", schema: Int.schema), .init(name: "action", schema: Schema(of: Content.Action.self)),
      ], isEffectOnly: false)
  }
}

extension Model {
  /// The form of its actions, with those of every screen that its ``Screens``, or its children's, may show.
  package var actionSchema: Schema {
    var (cases, seen) = ([Schema.TypeName: [Schema.Case]](), Set<ObjectIdentifier>())
    gatherScreenCases(into: &cases, seen: &seen)
    return Schema(of: Action.self).adding(cases, within: [])
  }

  private func gatherScreenCases(
    into cases: inout [Schema.TypeName: [Schema.Case]], seen: inout Set<ObjectIdentifier>
  ) {
    guard seen.insert(ObjectIdentifier(Self.self)).inserted else { return }
    for link in children {
      let models = link.childModels
      if let link = link as? any ErasingLink, case .union(let name, _) = link.erasedSchema {
        for option in models.map({ link.actionCase(for: $0) }) where cases[name]?.contains(option) != true {
          cases[name, default: []].append(option)
        }
      }
      for model in models { model.gatherScreenCases(into: &cases, seen: &seen) }
    }
  }
}

extension Schema {
  /// It with more cases in the unions of some names. Actions nest only in the fields of other actions.
  fileprivate func adding(_ added: [TypeName: [Case]], within outer: Set<TypeName>) -> Schema {
    guard case .union(let name, let own) = self else { return self }
    guard !outer.contains(name) else { return .reference(name) }
    let cases = (own + (added[name] ?? [])).map { option in
      Case(
        name: option.name,
        fields: option.fields.map {
          Field(name: $0.name, schema: $0.schema.adding(added, within: outer.union([name])))
        }, isEffectOnly: option.isEffectOnly)
    }
    return .union(name, cases)
  }
}
