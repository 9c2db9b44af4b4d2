/// What happens in a stack of ``Screens``: a move back, or an action of one of its screens.
///
///     case .screen(let action):
///       if case .opened(let row) = action.of(Rows.self) { state.path.push(.record(.init(row))) }
///       return screens.update(&state, action)
///
/// It travels as `{goTo: {depth}}` or, for a screen whose feature is `Rows`, as `{rows: {id, action}}`.
public struct ScreenAction<Screen: SendableMetatype>: Sendable {
  enum Content {
    case goTo(depth: Int)
    case typed(id: Int, any Codable & Sendable)
    /// From a client, before it is known what type the screen's actions have.
    case written(id: Int, name: String, Value)
  }

  let content: Content

  /// Creates an action for the screen with an id.
  public init(_ id: Int, _ action: some Codable & Sendable) { content = .typed(id: id, action) }

  private init(content: Content) { self.content = content }

  /// Goes back until `depth` screens are left. From there, a greater one opens again those that were left so.
  public static func goTo(depth: Int) -> ScreenAction { ScreenAction(content: .goTo(depth: depth)) }

  /// The id of the screen that it is for.
  public var id: Int? {
    switch content {
    case .goTo: nil
    case .typed(let id, _), .written(let id, _, _): id
    }
  }

  /// The screen's own action, if the screen is of this feature.
  public func of<Inner: Model>(_ feature: Inner.Type) -> Inner.Action? {
    switch content {
    case .goTo: nil
    case .typed(_, let action): action as? Inner.Action
    case .written(_, let name, let value):
      name == Self.name(for: Inner.Action.self) ? try? value.decoded() : nil
    }
  }

  /// `placeSearch` for `PlaceSearch.Action`.
  static func name(for actionType: Any.Type) -> String {
    let path = Prober.name(of: actionType)
    return path.dropLast(path.count > 1 ? 1 : 0).joined().startingInLowerCase
  }
}

extension ScreenAction: Leaf, Sampled, Equatable {
  static var expectation: String { "{goTo: {depth}}, or {NAME: {id, action}}" }

  /// ``Model/actionSchema`` adds the screens' own actions, which only a link knows.
  static var schema: Schema {
    .union(
      Prober.name(of: Self.self),
      [.init(name: "goTo", fields: [.init(name: "depth", schema: Int.schema)], isEffectOnly: false)])
  }

  /// Going back to the first screen, which can always be done.
  public static var samples: Samples<Self> { Samples().including([.goTo(depth: 0)]) }

  init?(leaf: Value) {
    guard let members = leaf.object, members.count == 1, let (name, fields) = members.first else {
      return nil
    }
    if name == "goTo", let depth = fields["depth"]?.int {
      content = .goTo(depth: depth)
    } else if let id = fields["id"]?.int, let action = fields["action"] {
      content = .written(id: id, name: name, action)
    } else {
      return nil
    }
  }

  var leaf: Value {
    switch content {
    case .goTo(let depth): ["goTo": ["depth": .int(depth)]]
    case .written(let id, let name, let action): .object([name: ["id": .int(id), "action": action]])
    case .typed(let id, let action):
      Self(
        content: .written(
          id: id, name: Self.name(for: type(of: action)), (try? Value(encoding: action)) ?? .null)
      ).leaf
    }
  }

  /// Reads either of its forms.
  public init(from decoder: any Decoder) throws {
    let value = try Value(from: decoder)
    guard let action = Self(leaf: value) else {
      throw FacetError(.invalid, "expected \(Self.expectation), found \(value.summary)")
    }
    self = action
  }

  /// Writes one of its forms.
  public func encode(to encoder: any Encoder) throws { try leaf.encode(to: encoder) }

  /// Compares their encoded forms.
  public static func == (left: Self, right: Self) -> Bool { left.leaf == right.leaf }
}
