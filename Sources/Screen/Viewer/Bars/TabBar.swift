/// The top row: the titles of the pages, or else the trail that led to this one. If they do not all fit, it shows
/// those around the current one.
struct TabBar {
  struct Tab: Equatable {
    let page: Int
    let title: String
    /// The row from which a trail led on.
    var row: String?
    var isAlerting = false
  }

  private static let longestTitle = 24

  private var tabs: [(page: Int, rect: Rect)] = []

  func page(at point: Point) -> Int? { tabs.first { $0.rect.contains(point) }?.page }

  mutating func draw(
    _ all: [Tab], isTrail: Bool, current: Int, in row: Rect, with context: DrawingContext
  ) {
    tabs = []
    guard !row.isEmpty else { return }
    let look = context.appearance
    func pieces(ofPage page: Int) -> [(text: String, style: Style)] {
      let title = all[page].title.truncated(toCells: Self.longestTitle, ellipsis: look.ellipsis)
      let lit = page == current ? look.style(.accent).adding([.inverse, .bold]) : nil
      // The digit is the one that goes there with Alt.
      var pieces = [
        (
          page < 9 && !isTrail ? " \(page + 1) " : isTrail && page > 0 && page != current ? "" : " ",
          lit ?? look.style(.muted)
        ),
        (title + (all[page].row == nil ? " " : ": "), lit ?? look.base),
      ]
      if let row = all[page].row {
        pieces.append(
          (row.truncated(toCells: Self.longestTitle, ellipsis: look.ellipsis) + " ", look.style(.accent)))
      }
      if all[page].isAlerting { pieces.append(("!! ", lit ?? look.style(.error).adding([.bold]))) }
      if isTrail, page != current { pieces.append((look.isASCII ? ">" : "›", look.style(.muted))) }
      return pieces
    }
    let shown = Self.window(around: current, of: all.count, width: row.width) { page in
      pieces(ofPage: page).reduce(1) { $0 + $1.text.cellWidth }
    }
    var parts = shown.map { (page: $0, pieces: pieces(ofPage: $0)) }
    let more = [(text: look.ellipsis, style: look.style(.muted))]
    if shown.lowerBound > 0 { parts.insert((shown.lowerBound - 1, more), at: 0) }
    if shown.upperBound < all.count { parts.append((shown.upperBound, more)) }
    var x = row.x
    for part in parts {
      let end = context.write(part.pieces, in: row, from: x)
      tabs.append((all[part.page].page, Rect(x: x, y: row.y, width: end - x, height: 1)))
      x = end + 1
    }
  }

  /// As many pages as fit, leaving room for a mark at each end where there are more.
  private static func window(around current: Int, of count: Int, width: Int, measure: (Int) -> Int) -> Range<
    Int
  > {
    var pages = current..<(current + 1)
    var used = measure(current)
    func add(_ page: Int) -> Bool {
      guard (0..<count).contains(page) else { return false }
      let wider = min(page, pages.lowerBound)..<max(page + 1, pages.upperBound)
      let marks = (wider.lowerBound > 0 ? 2 : 0) + (wider.upperBound < count ? 2 : 0)
      guard used + measure(page) + marks - 1 <= width else { return false }
      (pages, used) = (wider, used + measure(page))
      return true
    }
    while [add(pages.upperBound), add(pages.lowerBound - 1)].contains(true) {}
    return pages
  }
}
