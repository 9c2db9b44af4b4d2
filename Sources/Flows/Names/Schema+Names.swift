/// What a type says about one step of a path into its values.
enum Standing: Equatable {
  /// It is a field of the type, or a position in a list.
  case declared
  /// The type has no place for it, for this reason.
  case undeclared(String)
  /// It is a key of a dictionary, which is data and may never turn up.
  case key
  /// The type does not say, as for a table's row or a process plugin's state.
  case untyped
}

extension Schema {
  /// The standing of each step up to the first that is undeclared, and the form of what they lead to.
  func follow(_ steps: [StatePath.Step]) -> (standings: [Standing], end: Schema) {
    var (standings, schema, enclosing) = ([Standing](), self, [TypeName: Schema]())
    for step in steps {
      let (standing, next) = schema.resolved(among: &enclosing).follow(step)
      standings.append(standing)
      schema = next
      if case .undeclared = standing { break }
    }
    return (standings, schema.resolved(among: &enclosing))
  }

  /// Says which field of a value is a slip for one of the type's, if any is. Decoding would ignore it.
  func slip(in value: Value) -> String? {
    for (steps, _) in value.leaves {
      guard case let standings = follow(steps).standings, case .undeclared = standings.last,
        case .name(let name) = steps[standings.count - 1]
      else { continue }
      let owner = Array(steps.prefix(standings.count - 1))
      let given = StatePath(feature: "", steps: owner).value(in: value)
      let missing = follow(owner).end.namedParts?.map(\.name).filter { given?[$0] == nil }
      guard let meant = name.intended(among: missing ?? []) else { continue }
      return "there is no field \(name.quoted); did you mean \(meant.quoted)?"
    }
    return nil
  }

  /// Says so if this is an enum of texts, and the value is a text that is none of them.
  func mistake(inChoice value: Value) -> String? {
    guard case .choice(_, let choices) = self, let text = value.string, !choices.contains(value),
      case let names = choices.compactMap(\.string), names.count == choices.count
    else { return nil }
    return "is never \(text.quoted)\(text.suggestion(from: names))"
  }

  /// An object's fields, or a union's cases.
  var namedParts: [Field]? {
    switch self {
    case .object(_, let fields):
      // A request's bytes travel as text under the plain name, which a probe of its type does not see.
      let texts = fields.filter { $0.name.hasSuffix("Base64") }.map {
        Field(name: String($0.name.dropLast("Base64".count)), schema: .any)
      }
      return fields + texts
    case .union(let type, let cases):
      return cases.map { Field(name: $0.name, schema: .object(type + [$0.name], $0.fields)) }
    default: return nil
    }
  }

  private func resolved(among enclosing: inout [TypeName: Schema]) -> Schema {
    switch self {
    case .optional(let wrapped): return wrapped.resolved(among: &enclosing)
    case .reference(let type): return enclosing[type] ?? .any
    case .object(let type, _), .union(let type, _): enclosing[type] = self
    default: break
    }
    return self
  }

  private func follow(_ step: StatePath.Step) -> (Standing, Schema) {
    switch (self, step) {
    case (.any, _): return (.untyped, .any)
    case (.array(let element), .index): return (.declared, element)
    case (.map(let element), .name): return (.key, element)
    case (_, .index), (_, .each): return (.undeclared("only a list has positions"), .any)
    case (_, .name(let name)):
      let parts = namedParts ?? []
      if let part = parts.first(where: { $0.name == name }) { return (.declared, part.schema) }
      return (
        .undeclared("there is no field \(name.quoted)\(name.suggestion(from: parts.map(\.name)))"), .any
      )
    }
  }
}

extension Value {
  /// Each part that has no parts of its own, with the steps to it.
  var leaves: [(steps: [StatePath.Step], value: Value)] {
    let parts: [(StatePath.Step, Value)] =
      object?.map { (.name($0.key), $0.value) } ?? array?.enumerated().map { (.index($0), $1) } ?? []
    guard !parts.isEmpty else { return [([], self)] }
    return parts.flatMap { step, part in part.leaves.map { ([step] + $0.steps, $0.value) } }
  }
}

extension String {
  /// The name that this is a slip for. Names such as `get` and `set`, or `web1` and `web2`, differ on purpose.
  func intended(among names: [String]) -> String? {
    let letters = filter { !$0.isNumber }
    return nearestMatch(
      in: names.filter { name in
        name.prefix(1).lowercased() == prefix(1).lowercased() && name.filter { !$0.isNumber } != letters
      })
  }
}
