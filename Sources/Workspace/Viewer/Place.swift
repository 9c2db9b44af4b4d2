/// Where a person is: their page, the way that they came, and on each page the pane with the focus.
struct Place {
  /// A page that Escape leads back to.
  struct Step {
    var page: Int
    /// The feature whose action led on from it.
    var source: String?
    /// The references by which the next page follows that feature's rows, and what they last stood for.
    var references: [Reference] = []
    var texts: [Reference: String] = [:]
  }

  var page = 0
  /// From the first page, and without the one that is shown.
  var trail: [Step] = []
  var isZoomed = false
  var focus: [String?] = []
  /// Goes up when a feature has asked for the focus, which a front end then moves.
  var requestCount = 0

  /// Keeps what it can. A page is known by its title or, as that may follow a reference, by its features.
  mutating func follow(from old: [WorkspacePage], to new: [WorkspacePage]) {
    func index(of page: WorkspacePage, in pages: [WorkspacePage]) -> Int? {
      pages.firstIndex(of: page) ?? pages.firstIndex { $0.title == page.title }
        ?? pages.firstIndex { $0.layout == page.layout }
    }
    func moved(_ page: Int) -> Int? { old.dropFirst(page).first.flatMap { index(of: $0, in: new) } }
    let earlier = focus
    focus = new.map { page in
      let kept = index(of: page, in: old).flatMap { earlier[$0] }
      return [kept, page.focus].compactMap(\.self).first(where: page.features.contains)
        ?? page.layout.features.first
    }
    trail = trail.compactMap { step in
      moved(step.page).map {
        Step(page: $0, source: step.source, references: step.references, texts: step.texts)
      }
    }
    let tabs = new.indices.filter { !new[$0].isHidden }
    let kept = moved(page).flatMap { trail.isEmpty && new[$0].isHidden ? nil : $0 }
    if kept == nil { isZoomed = false }
    page = kept ?? trail.popLast()?.page ?? tabs.last { $0 <= page } ?? tabs.first ?? 0
  }
}
