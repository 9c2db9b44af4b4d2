/// One screenful of a workspace.
public struct WorkspacePage: Hashable, Sendable {
  /// A feature's pane, or a row, a column or a grid of layouts.
  public struct Layout: Hashable, Sendable {
    /// The id of the feature in this pane, or `nil` if it has `children`.
    public package(set) var feature: String?
    /// Whether `children` stand side by side, rather than above one another.
    public package(set) var isRow = false
    /// Whether `children` wrap to the width, as words do. A part's `size` is then its least width.
    public package(set) var isGrid = false
    /// The parts of a row, a column or a grid.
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

    package init(grid children: [Layout]) { (self.children, isRow, isGrid) = (children, true, true) }

    /// The key under which a config lists its `children`.
    package var kind: String { isGrid ? "grid" : isRow ? "row" : "column" }

    /// The ids of the features in it, in reading order.
    public var features: [String] { feature.map { [$0] } ?? children.flatMap(\.features) }

    /// It with only some of its features, if any is left.
    package func keeping(_ isKept: (String) -> Bool) -> Layout? {
      if let feature { return isKept(feature) ? self : nil }
      var kept = self
      kept.children = children.compactMap { $0.keeping(isKept) }
      return kept.children.isEmpty ? nil : kept
    }
  }

  /// What its tab says.
  public let title: String
  /// Where its features go.
  public package(set) var layout: Layout
  /// The id of the feature that has the focus at first, if the config says.
  public let focus: String?
  /// The ids of the features in its toolbar.
  public package(set) var bar: [String] = []
  /// Whether it has no tab, so that only an action leads to it.
  public package(set) var isHidden = false
  /// The people and groups who may see it, unless all may.
  package var allowed: [String]?

  /// The ids of all its features: those of the toolbar, and then those of the layout.
  public var features: [String] { bar + layout.features }

  package init(title: String, layout: Layout, focus: String? = nil) {
    self.focus = focus
    self.title = title
    self.layout = layout
  }
}
