/// A view for each element of a collection. Ids, focus and hook state follow an element's key when it moves.
public struct ForEach: View {
  /// The elements' views, with no node around them.
  public let body: AnyView

  /// Creates a view for each element, keyed by the given field.
  public init<Data: Sequence>(
    _ data: Data, id: (Data.Element) -> some Hashable, @ViewBuilder content: (Data.Element) -> AnyView
  ) {
    body = AnyView(element: .entries(data.map { (Element.key(for: id($0)), content($0).element) }))
  }

  /// Creates a view for each element, keyed by its id.
  public init<Data: Sequence>(_ data: Data, @ViewBuilder content: (Data.Element) -> AnyView)
  where Data.Element: Identifiable {
    self.init(data, id: \.id, content: content)
  }
}
