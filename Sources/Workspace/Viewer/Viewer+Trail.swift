// Drilling down with `go`, and coming back.
extension Viewer {
  /// One page on the way to the one that is shown.
  public struct Waypoint: Hashable, Sendable {
    /// Its position among ``Viewer/pages``.
    public let page: Int
    /// Its title.
    public let title: String
    /// The key of the row from which the way led on, if it did from a row.
    public let row: String?
  }

  /// The way that its person came, ending with the page that is shown. It is empty on a page that a tab led to.
  public var trail: [Waypoint] {
    guard !place.trail.isEmpty else { return [] }
    return (place.trail + [Place.Step(page: page)]).map { step in
      let row = step.references.isEmpty ? nil : step.source.flatMap(scope.instance)?.running.selection
      return Waypoint(
        page: step.page, title: masking(pages[step.page].title),
        row: row.map { masking($0).shortened(to: 60) })
    }
  }

  /// Goes back along the ``trail``, to the cursor as it was left.
  public func goBack(steps: Int = 1) {
    stopOpening()
    guard steps > 0, !place.trail.isEmpty else { return }
    ascend(toStep: max(place.trail.count - steps, 0))
  }

  /// Does a `go`.
  func go(to title: String, from source: String) throws(FacetError) {
    guard let index = pages.firstIndex(where: { $0.title == title }) else {
      throw FacetError(.notFound, "there is no page \(title.quoted)")
    }
    stopOpening()
    reveal(source)
    descend(to: index, from: step(from: source, to: index))
  }

  func step(from source: String?, to index: Int) -> Place.Step {
    let references = source.map { scope.actions.references(ofPage: pages[index].title, toRowsOf: $0) } ?? []
    return Place.Step(
      page: page, source: source, references: references, texts: scope.links.values(of: references).texts)
  }

  /// A page is on the trail only once, so going to one that is there goes back to it.
  func descend(to index: Int, from step: Place.Step) {
    if let earlier = place.trail.firstIndex(where: { $0.page == index }) { return ascend(toStep: earlier) }
    guard index != page else { return }
    (place.page, place.isZoomed) = (index, false)
    place.trail.append(step)
    noteMove()
  }

  /// Catches up with the features' states.
  func followPlace() {
    if opening != nil { advanceOpening() }
    // A page about one row must not turn into one about the row that took its place.
    for (index, step) in place.trail.enumerated() where !step.references.isEmpty {
      let values = scope.links.values(of: step.references)
      guard values.texts != step.texts, values.absence == nil else { continue }
      guard let doubt = step.source.flatMap(scope.instance)?.running.cursorStatus.doubt else {
        place.trail[index].texts = values.texts
        continue
      }
      moment += 1
      warn("\(pages[page].title) was closed: \(masking(doubt))")
      return ascend(toStep: index)
    }
  }

  /// Starts and stops the features that run only while their pages show.
  func noteMove() {
    noteChange()
    let way = (place.trail.map(\.page) + [page]).filter { pages.indices.contains($0) && pages[$0].isHidden }
    guard !way.isEmpty || !visited.isEmpty else { return }
    let shown = way.flatMap { pages[$0].features }.compactMap(scope.instance).flatMap { instance in
      [instance.id] + instance.entry.followedFeatures + instance.entry.actions.flatMap(\.usedFeatures)
    }
    visit(scope.lineage(of: shown).filter(\.isDormant))
  }

  func visit(_ instances: [FeatureInstance]) {
    let left = exchange(&visited, with: instances)
    for instance in instances { instance.visitorCount += 1 }
    for instance in left { instance.visitorCount -= 1 }
    guard !workspace.isShutDown else { return }
    // A reload may have replaced some.
    for instance in left where scope.instance(instance.id) === instance { instance.sleepIfUnvisited() }
    for instance in instances.reversed() { instance.scope.need(instance) }
  }

  private func ascend(toStep index: Int) {
    (place.page, place.isZoomed) = (place.trail[index].page, false)
    place.trail.removeSubrange(index...)
    noteMove()
  }
}
