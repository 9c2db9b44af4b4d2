import FacetUI

/// A name in a program's view that means nothing to Facet. A Swift view cannot misspell one, but a program can.
enum UnknownName: Hashable {
  case kind(String)
  case prop(String, of: Node.Kind)
  /// A key of the node itself, beside `kind` and `props`.
  case field(String, of: Node.Kind)
  /// A key of an object inside a prop, such as a column.
  case member(String, in: String, of: Node.Kind)
  /// One of its `events`.
  case event(String, of: Node.Kind)

  private static let fields = ["id", "kind", "props", "children"]
  private static let kinds = NodeCatalogue.kinds.keys.map(\.rawValue).sorted()

  /// Those of one node, as the program wrote it.
  static func all(in node: Value, of kind: Node.Kind) -> [UnknownName] {
    var names = node.object?.keys.filter { !fields.contains($0) }.map { field($0, of: kind) } ?? []
    guard let entry = NodeCatalogue.kinds[kind] else {
      return isCustom(node, of: kind) ? names : [.kind(kind.rawValue)]
    }
    for (name, value) in node["props"]?.object ?? [:] {
      if !entry.takes(prop: name) { names.append(.prop(name, of: kind)) }
      guard value.string == nil, let known = entry.members(of: name) else { continue }
      for part in value.array ?? [value] {
        names += part.object?.keys.filter { !known.contains($0) }.map { member($0, in: name, of: kind) } ?? []
      }
    }
    // A node may also want events of the program's own.
    for case .string(let name) in node["props"]?["events"]?.array ?? [] {
      let known = entry.allEvents.map(\.rawValue)
      if !known.contains(name), name.nearestMatch(in: known) != nil { names.append(.event(name, of: kind)) }
    }
    return names
  }

  /// A custom kind has a fallback, and is more than a built-in one with a slip in its name. It may have any props.
  private static func isCustom(_ node: Value, of kind: Node.Kind) -> Bool {
    guard node["children"]?.array != nil else { return false }
    guard let near = kind.rawValue.nearestMatch(in: kinds) else { return true }
    let entry = NodeCatalogue.kinds[Node.Kind(rawValue: near)]
    return node["props"]?.object?.keys.contains { entry?.takes(prop: $0) == false } ?? false
  }

  /// `path` leads to the node.
  func message(at path: String) -> String {
    func props(of kind: Node.Kind) -> [String] { NodeCatalogue.kinds[kind]?.allProps ?? [] }
    switch self {
    case .kind(let name):
      let advice = name.suggestion(from: Self.kinds)
      return "\(path) has the unknown kind \(name.quoted)"
        + (advice.isEmpty ? "; a custom kind needs 'children', as its fallback" : advice)
    case .prop(let name, let kind):
      return "\(path) has the prop \(name.quoted), which a \(kind.rawValue) does not take"
        + name.suggestion(from: props(of: kind))
    case .field(let name, let kind):
      let advice =
        props(of: kind).contains(name) ? "; put it under 'props'" : name.suggestion(from: Self.fields)
      return "\(path) has the unknown key \(name.quoted)\(advice)"
    case .member(let name, let prop, let kind):
      return "\(path) has the unknown key \(name.quoted) in \(prop.quoted)"
        + name.suggestion(from: NodeCatalogue.kinds[kind]?.members(of: prop) ?? [])
    case .event(let name, let kind):
      return "\(path) wants the unknown event \(name.quoted)"
        + name.suggestion(from: NodeCatalogue.kinds[kind]?.allEvents.map(\.rawValue) ?? [])
    }
  }
}
