/// A node of a kind that you define, for a backend or a client that knows it. Others show the fallback.
///
///     CustomNode(Node.Kind(rawValue: "rating"), props: ["stars": 4]) { Text("4 of 5") }
public struct CustomNode: View {
  /// A node of the given kind, around the fallback.
  public let body: AnyView

  /// Creates a node whose children are its fallback view.
  public init(_ kind: Node.Kind, props: Value.Object = [:], @ViewBuilder fallback: () -> AnyView) {
    body = AnyView(kind, props, content: fallback())
  }
}
