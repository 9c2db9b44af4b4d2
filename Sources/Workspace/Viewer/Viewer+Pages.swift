/// Where a person is: their page, and on each page the pane with the focus.
struct Place {
  var page = 0
  var focus: [String?] = []
  /// Goes up when a feature has asked for the focus, which a front end then moves.
  var requestCount = 0

  /// Keeps what it can. A page is known by its title or, as that may follow a reference, by its features.
  mutating func follow(from old: [WorkspacePage], to new: [WorkspacePage]) {
    func index(of page: WorkspacePage, in pages: [WorkspacePage]) -> Int? {
      pages.firstIndex(of: page) ?? pages.firstIndex { $0.title == page.title }
        ?? pages.firstIndex { $0.layout == page.layout }
    }
    let earlier = focus
    focus = new.map { page in
      let kept = index(of: page, in: old).flatMap { earlier[$0] }
      return [kept, page.focus].compactMap(\.self).first(where: page.layout.features.contains)
        ?? page.layout.features.first
    }
    page = old.dropFirst(page).first.flatMap { index(of: $0, in: new) } ?? max(min(page, new.count - 1), 0)
  }
}

extension Viewer {
  /// The position of the page that is shown, among ``pages``.
  public var page: Int { place.page }

  /// The features of that page, in reading order.
  public var visibleFeatures: [Pane] {
    pages.dropFirst(page).first?.layout.features.compactMap { try? feature($0) } ?? []
  }

  /// Whether a feature on a page has an alert. For one that it has yet to start, the first viewer's tells.
  public func isAlerting(_ page: WorkspacePage) -> Bool {
    page.layout.features.contains { id in
      (scope.instance(id)?.isNeeded == true ? scope : workspace.firstScope).instance(id)?.isAlerting == true
    }
  }

  /// The feature whose keys work.
  public var focusedFeature: Pane? { focusedID.flatMap { try? feature($0) } }

  package var focusedID: String? { place.focus.isEmpty ? nil : place.focus[place.page] }
  /// Goes up when the viewer itself has moved the focus to a node.
  package var focusRequestCount: Int { place.requestCount }

  /// Goes to the page with this title, in any letter case.
  public func show(page title: String) throws(FacetError) {
    let titles = pages.map(\.title)
    guard
      let index = titles.firstIndex(of: title)
        ?? titles.firstIndex(where: { $0.lowercased() == title.lowercased() })
    else { throw FacetError(.notFound, "there is no page \(title.quoted)\(title.suggestion(from: titles))") }
    show(page: index)
  }

  /// Goes to a page by its position, if there is such a page.
  public func show(page index: Int) {
    guard pages.indices.contains(index), exchange(&place.page, with: index) != index else { return }
    noteChange()
  }

  /// Says that the focus is in a feature, and at which of its nodes. That shows a page which has the feature.
  public func focus(_ feature: Pane, node: String? = nil) {
    feature.focusedNode = node
    reveal(feature.id)
    noteChange()
  }

  /// Focuses a feature's pane, on this page if it is here and otherwise on the first that has it.
  @discardableResult
  func reveal(_ id: String) -> Bool {
    let has = { (page: WorkspacePage) in page.layout.features.contains(id) }
    guard let index = pages.dropFirst(page).prefix(1).firstIndex(where: has) ?? pages.firstIndex(where: has)
    else {
      return false
    }
    show(page: index)
    if exchange(&place.focus[index], with: id) != id { noteChange() }
    return true
  }

  /// Does what a feature has asked.
  func moveFocus(to id: String, node: String?) throws(FacetError) {
    let pane = try feature(id)
    guard reveal(id) else { throw FacetError(.notFound, "the feature \(id.quoted) is on no page") }
    guard let node else { return }
    noteChange()
    if let controls { return try controls.focus(node: node, in: pane) }
    guard pane.root.first(where: { $0.id == node }) != nil else {
      throw FacetError(.notFound, "there is no node with the id \(node.quoted)")
    }
    pane.focusedNode = node
    place.requestCount += 1
  }

  /// The page's features, with the focused one first.
  package var featuresFromFocus: [Pane] {
    let (visible, focused) = (visibleFeatures, focusedID)
    return visible.filter { $0.id == focused } + visible.filter { $0.id != focused }
  }

  /// The page's features in the order that the focus would visit them, ending with the one that has it.
  package func featuresAfterFocus(isForward: Bool) -> [Pane] {
    let panes = isForward ? visibleFeatures : visibleFeatures.reversed()
    guard let index = panes.firstIndex(where: { $0.id == focusedID }) else { return [] }
    return Array(panes[(index + 1)...] + panes[...index])
  }
}
