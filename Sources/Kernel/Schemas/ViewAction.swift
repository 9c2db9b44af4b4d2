/// An action type that says which of its cases only effects send. A view in another language may send the rest.
///
///     extension Search.Action: ViewAction {
///       var isEffectOnly: Bool {
///         switch self {
///         case .queryChanged, .row: false
///         case .found, .failed: true
///         }
///       }
///     }
///
/// Each child's action type answers for itself. One that does not conform stays private.
public protocol ViewAction: Codable {
  /// Whether only effects and subscriptions send this case. The answer must not depend on the case's values.
  var isEffectOnly: Bool { get }
}

extension Schema {
  /// The cases of a model's action type that views may send, without the private actions of its children.
  package var viewActions: [Case] {
    guard case .union(_, let cases) = self else { return [] }
    return cases.filter { $0.isEffectOnly == false }.compactMap(\.forViews)
  }

  /// The action types in a model's that stay private only because they do not conform to ``ViewAction``.
  package var undeclaredActionTypes: [TypeName] {
    switch self {
    case .optional(let inner), .array(let inner), .map(let inner): inner.undeclaredActionTypes
    case .object(_, let fields): fields.flatMap(\.schema.undeclaredActionTypes)
    case .union(let name, let cases):
      isUndeclaredAction
        ? [name]
        : cases.filter { $0.isEffectOnly != true }.flatMap(\.fields).flatMap(\.schema.undeclaredActionTypes)
    default: []
    }
  }

  /// Nothing but its name tells a child's action from an enum of plain data. One with raw values cannot say which of
  /// its cases are private.
  private var isUndeclaredAction: Bool {
    switch self {
    case .union(let name, let cases):
      name.last?.prefix { $0 != "<" }.hasSuffix("Action") == true && cases.contains { $0.isEffectOnly == nil }
    case .choice(let name, _): name.last == "Action"
    default: false
    }
  }

  /// It without private actions, or `nil` if no value is then left.
  fileprivate var forViews: Schema? {
    guard !isUndeclaredAction else { return nil }
    switch self {
    case .optional(let inner): return inner.forViews.map(Schema.optional)
    case .array(let inner): return inner.forViews.map(Schema.array)
    case .map(let inner): return inner.forViews.map(Schema.map)
    case .object(let name, let fields): return fields.forViews.map { .object(name, $0) }
    case .union(let name, let cases):
      let kept = cases.filter { $0.isEffectOnly != true }.compactMap(\.forViews)
      return kept.isEmpty ? nil : .union(name, kept)
    default: return self
    }
  }

  /// Whether a value names only cases that the schema has. Its other mistakes are for decoding to find.
  package func hasCases(of value: Value, inside enclosing: [TypeName: Schema] = [:]) -> Bool {
    func hasCases(of value: Value, in fields: [Field], of name: TypeName) -> Bool {
      let enclosing = enclosing.merging([name: self]) { $1 }
      return fields.allSatisfy { $0.schema.hasCases(of: value[$0.name] ?? .null, inside: enclosing) }
    }
    return switch self {
    case .optional(let inner): inner.hasCases(of: value, inside: enclosing)
    case .array(let inner): (value.array ?? []).allSatisfy { inner.hasCases(of: $0, inside: enclosing) }
    case .map(let inner): (value.object ?? [:]).allSatisfy { inner.hasCases(of: $0.value, inside: enclosing) }
    case .object(let name, let fields): value.isNull || hasCases(of: value, in: fields, of: name)
    case .union(let name, let cases):
      (value.object ?? [:]).allSatisfy { member in
        cases.fields(of: member.key).map { hasCases(of: member.value, in: $0, of: name) } ?? false
      }
    case .reference(let name): enclosing[name]?.hasCases(of: value, inside: enclosing) ?? false
    default: true
    }
  }
}

extension Schema.Case {
  fileprivate var forViews: Self? {
    fields.forViews.map { Self(name: name, fields: $0, isEffectOnly: isEffectOnly) }
  }
}

extension [Schema.Field] {
  fileprivate var forViews: Self? {
    let kept = compactMap { field in field.schema.forViews.map { Schema.Field(name: field.name, schema: $0) }
    }
    return kept.count == count ? kept : nil
  }
}
