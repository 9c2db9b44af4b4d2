/// One screenful of a workspace.
public struct WorkspacePage: Hashable, Sendable {
  /// A feature's pane, or a row or column of layouts.
  public struct Layout: Hashable, Sendable {
    /// The id of the feature in this pane, or `nil` for a row or a column.
    public package(set) var feature: String?
    /// Whether `children` stand side by side, rather than above one another.
    public package(set) var isRow = false
    /// The parts of a row or a column.
    public package(set) var children: [Layout] = []
    /// Its share of the room that parts with a `size` leave.
    public package(set) var weight = 1.0
    /// Its fixed length in cells along its parent, if it has one.
    public package(set) var size: Int?

    package init(feature: String) { self.feature = feature }

    package init(children: [Layout], isRow: Bool) {
      self.children = children
      self.isRow = isRow
    }

    /// The ids of the features in it, in reading order.
    public var features: [String] { feature.map { [$0] } ?? children.flatMap(\.features) }
  }

  /// What its tab says.
  public let title: String
  /// Where its features go.
  public let layout: Layout
  /// The id of the feature that has the focus at first, if the config says.
  public let focus: String?

  package init(title: String, layout: Layout, focus: String? = nil) {
    self.focus = focus
    self.title = title
    self.layout = layout
  }
}
