/// A feature's actions, with those of its children in place of the cases that carry them.
struct ActionTree: Sendable {
  /// By the name of a case: the field that holds a child's action, and that child's own.
  private var children: [String: (field: String, tree: ActionTree)] = [:]
  /// Such as `screen.editor.submitted`.
  private(set) var leaves: [String] = []

  init(_ schema: Schema) {
    if case .choice(_, let values) = schema { leaves = values.compactMap(\.string) }
    guard case .union(_, let cases) = schema else { return }
    for option in cases {
      guard let field = option.fields.last(where: \.schema.isOfActions) else {
        leaves.append(option.name)
        continue
      }
      let tree = ActionTree(field.schema)
      children[option.name] = (field.name, tree)
      leaves += tree.leaves.map { "\(option.name).\($0)" }
    }
  }

  func leaf(of action: any Codable & Sendable) -> String? {
    // Arguments may be large, so they are encoded only where they hold a child's action.
    guard let name = (try? Value(encoding: action, omittingUnsaved: false, members: [])).flatMap(Self.name)
    else {
      return nil
    }
    return children[name] == nil ? name : (try? Value(encoding: action)).flatMap(leaf(in:))
  }

  private func leaf(in action: Value) -> String? {
    guard let name = Self.name(of: action) else { return nil }
    guard let (field, tree) = children[name], let inner = action[name]?[field].flatMap(tree.leaf(in:)) else {
      return name
    }
    return "\(name).\(inner)"
  }

  private static func name(of action: Value) -> String? { action.string ?? action.object?.first?.key }
}

extension Schema {
  fileprivate var isOfActions: Bool {
    switch self {
    case .union(let name, _), .choice(let name, _):
      name.last == "Action" || name.contains { $0.hasPrefix("ScreenAction") }
    default: false
    }
  }
}

/// Notes the actions that are applied in a run, on whatever thread.
final class ActionLog: UpdateWatcher {
  private struct State {
    var trees: [String: ActionTree]
    var all: Set<String> = []
    var new: [String] = []
    var latest: [String: String] = [:]
  }

  private let state: Locked<State>

  /// `trees` are by feature. One that has none yet has only the names of its own cases noted.
  init(trees: [String: ActionTree]) { state = Locked(State(trees: trees)) }

  /// As `feature.action`.
  var all: [String] { state.withLock { $0.all.sorted() } }

  /// Those that have been applied for the first time since the last call.
  func takeNew() -> [String] { state.withLock { exchange(&$0.new, with: []) } }

  func latest(in feature: String) -> String { state.withLock { $0.latest[feature] ?? feature } }

  func admits(_ action: any Codable & Sendable, feature: String) -> Bool {
    let tree = state.withLock { $0.trees[feature] } ?? ActionTree(.any)
    guard let leaf = tree.leaf(of: action) else { return true }
    state.withLock { state in
      // A load's steps are alike for all loads, so they are known by the action that came before.
      let name = action is LoadStep ? "\(state.latest[feature] ?? feature) \(leaf)" : "\(feature).\(leaf)"
      if !(action is LoadStep) { state.latest[feature] = name }
      if state.all.insert(name).inserted { state.new.append(name) }
    }
    return true
  }
}
