/// A control, described so that it can be found again in a view whose source has been edited.
struct ControlMark: Codable {
  private let id: String
  private let kind: String
  private let name: String?
  /// Its place among the controls of its kind.
  private let position: Int

  init?(_ id: String, in root: Node) {
    guard let node = root.first(where: { $0.id == id }) else { return nil }
    (self.id, kind, name) = (id, node.kind.rawValue, Self.name(of: node))
    position = Self.nodes(ofKind: kind, in: root).firstIndex { $0.id == id } ?? 0
  }

  /// Its id now. A line that is added above a control gives its id to another, so its name counts for more.
  func find(in root: Node) -> String? {
    let peers = Self.nodes(ofKind: kind, in: root)
    let namesakes = peers.filter { Self.name(of: $0) == name }
    let atPosition = peers.dropFirst(position).first
    let likeliest =
      namesakes.first { $0.id == atPosition?.id }
      ?? namesakes.first { $0.id == id } ?? namesakes.first ?? atPosition
    return likeliest?.id
  }

  private static func name(of node: Node) -> String? {
    (node.props["label"] ?? node.props["placeholder"])?.string
  }

  private static func nodes(ofKind kind: String, in node: Node) -> [Node] {
    (node.kind.rawValue == kind ? [node] : []) + node.children.flatMap { nodes(ofKind: kind, in: $0) }
  }
}
