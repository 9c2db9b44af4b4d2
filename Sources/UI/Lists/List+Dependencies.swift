extension List {
  /// Keeps the rows that are built for as long as `dependencies` stays equal, so that moving the selection or
  /// scrolling builds only new rows. It must cover all that the row builder reads.
  public func rowsDepend(on dependencies: some Equatable & Sendable) -> List {
    List(body: body.keepingRows(dependencies))
  }
}

extension Table {
  /// Keeps the rows that are built for as long as `dependencies` stays equal, so that moving the selection or
  /// scrolling builds only new rows. It must cover all that the row builder reads.
  public func rowsDepend(on dependencies: some Equatable & Sendable) -> Table {
    Table(body: body.keepingRows(dependencies))
  }
}

extension AnyView {
  fileprivate func keepingRows(_ dependencies: any Equatable & Sendable) -> AnyView {
    guard case .node(var primitive) = element else { return self }
    primitive.rows?.dependencies = dependencies
    return AnyView(element: .node(primitive))
  }
}
