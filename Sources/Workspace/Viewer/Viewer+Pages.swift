extension Viewer {
  /// The position of the page that is shown, among ``pages``.
  public var page: Int { place.page }

  /// The features of that page that are in view, in reading order: its toolbar's, and then its layout's.
  public var visibleFeatures: [Pane] {
    (place.isZoomed ? [focusedID ?? ""] : shownPage?.features ?? []).compactMap { try? feature($0) }
  }

  /// Whether the focused pane has the whole page.
  public var isZoomed: Bool { place.isZoomed }

  package var shownPage: WorkspacePage? { pages.indices.contains(page) ? pages[page] : nil }

  /// The positions of the pages that have tabs.
  package var tabs: [Int] { pages.indices.filter { !pages[$0].isHidden } }

  /// Whether a feature on a page has an alert. For one that it has yet to start, the first viewer's tells.
  public func isAlerting(_ page: WorkspacePage) -> Bool {
    page.features.contains { id in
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

  /// Goes to a page by its position, if there is such a page. From a hidden one, Escape leads back.
  public func show(page index: Int) {
    guard pages.indices.contains(index) else { return }
    stopOpening()
    if pages[index].isHidden { return descend(to: index, from: Place.Step(page: page)) }
    guard index != page || !place.trail.isEmpty else { return }
    (place.page, place.trail, place.isZoomed) = (index, [], false)
    noteMove()
  }

  /// Goes to the next or the previous tab.
  func turnPage(by offset: Int) {
    guard let current = tabs.firstIndex(of: place.trail.first?.page ?? page) else { return }
    show(page: tabs[(current + offset + tabs.count) % tabs.count])
  }

  func toggleZoom() {
    place.isZoomed.toggle()
    noteChange()
  }

  /// Says that the focus is in a feature, and at which of its nodes. That shows a page which has the feature.
  public func focus(_ feature: Pane, node: String? = nil) {
    feature.focusedNode = node
    reveal(feature.id)
    noteChange()
  }

  /// Focuses a feature's pane: on this page if it is here, or else on the first that has it, tabs first.
  @discardableResult
  func reveal(_ id: String) -> Bool {
    let candidates = [page] + place.trail.reversed().map(\.page) + tabs + pages.indices
    guard
      let index = candidates.first(where: { pages.indices.contains($0) && pages[$0].features.contains(id) })
    else {
      return false
    }
    if index != page { show(page: index) }
    if pages[index].bar.contains(id) { place.isZoomed = false }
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
    let all =
      (place.isZoomed ? shownPage?.layout.features : shownPage?.features)?.compactMap { try? feature($0) }
      ?? []
    let panes = isForward ? all : all.reversed()
    guard let index = panes.firstIndex(where: { $0.id == focusedID }) else { return [] }
    return Array(panes[(index + 1)...] + panes[...index])
  }
}
