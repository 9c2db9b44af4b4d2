/// A link that is being followed, a page at a time, as each page's rows may depend on the last one's.
struct LinkOpening {
  static let waitLimit = Duration.seconds(30)

  let whole: Link
  /// The pages that are still to come, and the selections that are still to be made.
  var rest: Link
  let timer: BackgroundWork.Ticket
  var isAdvancing = false
  /// Whether nobody asked for it, and so need not hear that a row has gone.
  var isQuiet = false
}

extension Viewer {
  /// Where it is, as a link for another viewer to open: its pages, its choices, and the rows that it came through.
  /// It has no typed text.
  public var address: String { address(withCursors: false) }

  func address(withCursors: Bool) -> String {
    if let opening { return opening.whole.description }
    let indices = (place.trail.map(\.page) + [page]).filter(pages.indices.contains)
    let way = indices.map { pages[$0] }
    let (here, followed) = (way.last?.features ?? [], scope.lineage(of: way.last?.features ?? []))
    var link = Link(pages: indices.map(linkName), selections: [:])
    for instance in scope.lineage(of: way.flatMap(\.features)) where isLinkable(instance) {
      let isCursor =
        instance.running.hasRows && (here.contains(instance.id) || !followed.contains { $0 === instance })
      guard withCursors || !isCursor, let selection = instance.running.selection,
        workspace.secrets.masking(selection) == selection
      else { continue }
      link.selections[instance.id] = selection
    }
    return link.description
  }

  /// Goes as far toward an ``address`` as it can, and says so if that is not all the way. It only ever picks among
  /// what is on offer, and so runs no action.
  public func open(address: String) { open(address: address, isQuiet: false) }

  func open(address: String, isQuiet: Bool) {
    stopOpening()
    guard var link = Link(address) else {
      return warn("\(address.shortened(to: 80).quoted) is no link to a page")
    }
    let whole = link
    guard let title = link.pages.isEmpty ? tabs.first.map(linkName) : link.pages.removeFirst()
    else { return }
    guard let index = pages.indices.first(where: { linkName(ofPage: $0) == title }) else {
      return isQuiet ? () : warn(Self.absence(ofPage: title))
    }
    show(page: pages[index].isHidden ? tabs[0] : index)
    show(page: index)
    let timer = workspace.background.after(LinkOpening.waitLimit) { [weak self] in
      self?.stopOpening(because: "the link's rows did not come within \(LinkOpening.waitLimit.spelled)")
    }
    opening = LinkOpening(whole: whole, rest: link, timer: timer, isQuiet: isQuiet)
    advanceOpening()
  }

  func stopOpening(because reason: String? = nil) {
    guard let stopped = opening.take() else { return }
    stopped.timer.cancel()
    noteChange()
    if let reason, !stopped.isQuiet { warn(masking(reason)) }
  }

  func advanceOpening() {
    guard opening?.isAdvancing == false else { return }
    opening?.isAdvancing = true
    defer { opening?.isAdvancing = false }
    do throws(FacetError) {
      while try makeSelections() {
        guard let title = opening?.rest.pages.first else { return stopOpening() }
        guard let index = pages.indices.first(where: { linkName(ofPage: $0) == title }) else {
          return stopOpening(because: Self.absence(ofPage: title))
        }
        opening?.rest.pages.removeFirst()
        let source = visibleFeatures.first {
          $0.entry.actions.contains { $0.destination == pages[index].title }
        }
        if let source { reveal(source.id) }
        descend(to: index, from: step(from: source?.id, to: index))
        moment += 1
      }
    } catch {
      stopOpening(because: "the link cannot be followed all the way: \(error)")
    }
  }

  /// Makes those that the page depends on, sources first. Returns false if one has to wait.
  private func makeSelections() throws(FacetError) -> Bool {
    while let selections = opening?.rest.selections {
      let due = scope.lineage(of: shownPage?.features ?? []).filter {
        isLinkable($0) && selections[$0.id] != nil
      }
      let next = due.first { one in
        !scope.lineage(of: one.sources).contains { other in due.contains { $0 === other } }
      }
      guard let next, let wanted = selections[next.id] else { return true }
      scope.need(next)
      scope.links.watch(next)
      scope.links.update()
      guard !scope.lineage(of: [next.id]).contains(where: \.isRestartPending) else { return false }
      do {
        if next.running.selection != wanted {
          try select(wanted, in: next)
          // A key that is on its way was meant for what was selected before.
          moment += 1
        }
      } catch {
        if error.code == .unavailable { return false }
        throw FacetError(error.code, "\(next.title): \(error)")
      }
      opening?.rest.selections[next.id] = nil
    }
    return false
  }

  /// Picks an option or a row.
  func select(_ selection: String, in instance: FeatureInstance) throws(FacetError) {
    guard scope.mayChange(instance) else { throw .onlyBrowsing }
    let argument = instance.arguments(of: "select")?.first?.name ?? "value"
    try recordingOutcome(
      .send(feature: instance.id, action: "select", arguments: [argument: .string(selection)])
    ) {
      () throws(FacetError) in try instance.running.select(selection, from: id)
    }
    scope.links.update()
  }

  /// Its title, and a number if an earlier page has that too, as the pages of two instances of one plugin do.
  private func linkName(ofPage index: Int) -> String {
    let earlier = pages[..<index].count { $0.title == pages[index].title }
    return masking(pages[index].title) + (earlier == 0 ? "" : "~\(earlier + 1)")
  }

  /// A link must not change what others see, nor tell of a feature that its viewer lacks.
  private func isLinkable(_ instance: FeatureInstance) -> Bool {
    !onlyLooks && instance.entry.scope == .viewer && maySee(instance.id)
  }

  private static func absence(ofPage title: String) -> String {
    "the link leads to \(title.shortened(to: 80).quoted), which is not among your pages"
  }
}
