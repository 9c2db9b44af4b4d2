/// The grid, and what is known to be on it.
struct ScreenState {
  var context: DrawingContext
  /// Whether everything must be placed and drawn afresh.
  var isStale = true
  var tabBar = TabBar()
  var tabs: [TabBar.Tab] = []
  let noticeSurface: Surface
  var noticeArea = Rect.zero
  var paneArea = Rect.zero
  var hintArea = Rect.zero
  /// All that the hints depend on, short of a fresh start. It is cheap to compare on every frame.
  var hintSubject: (pane: String?, path: FocusPath, overlay: [KeyHint]?, actions: [String])?

  init(size: Size, notices: NoticeBar) {
    context = DrawingContext(grid: Grid(size: size), appearance: Appearance())
    noticeSurface = Surface(notices)
  }
}

extension ViewerScreen {
  private static let widestChoice = 60

  /// The screen as of the last ``draw(at:isUrgent:)``. It is one grid throughout, so its damage says what changed.
  public var grid: Grid { screen.context.grid }

  package var appearance: Appearance { screen.context.appearance }

  /// The text of each row as it is now, without trailing spaces.
  public var rows: [String] {
    draw()
    return grid.rows
  }

  /// Where the cursor is, if it shows: in the text that is being edited, or else on the focus if the config asks.
  public var cursor: Point? {
    focusedSurface?.cursor ?? (viewer.cursorFollowsFocus ? focusedSurface?.focusPoint : nil)
  }

  /// When an animation or a held input next needs a drawing, on the clock of ``draw(at:isUrgent:)``.
  public var nextFrame: Duration? {
    let animation = visiblePanes.lazy.compactMap(\.surface.nextFrame).min()
    return holdDeadline.map { min($0, animation ?? $0) } ?? animation
  }

  /// Whether the config lets the mouse be used.
  public var usesMouse: Bool { viewer.pointing.usesMouse }

  /// Whether something on the screen follows the pointer.
  public var wantsHover: Bool { overlay == nil && visiblePanes.contains { $0.surface.wantsHover } }

  /// Whether something other than an input or an animation has changed what ``draw(at:isUrgent:)`` would draw.
  public var needsDrawing: Bool {
    hasUndrawnWork || screen.isStale || viewer.hasChanges
  }

  /// Brings the grid up to date, touching only what has changed. `time` moves animations on.
  ///
  /// A frame that `isUrgent` leaves the process plugins that lack the focus to the next, as their views may be huge.
  public func draw(at time: Duration? = nil, isUrgent: Bool = false) {
    screen.context.time = time ?? screen.context.time
    // A drawing with no time is for the sake of an input, and is not shown.
    if time != nil { hasUndrawnWork = false }
    _ = viewer.takeChanged()
    if let time, !held.inputs.isEmpty { checkHeldInputs(at: time) }
    followNotices()
    drawChanges(isUrgent: isUrgent)
    // Drawing can itself bring a warning, which then needs room.
    viewer.workspace.distributeNews()
    followNotices()
    if screen.isStale { drawChanges(isUrgent: false) }
    guard time != nil else { return }
    (shownMoment, hasActedSinceFrame) = (viewer.moment, false)
    for pane in visiblePanes { pane.surface.noteShown() }
  }

  private func drawChanges(isUrgent: Bool) {
    let (panes, focused, overlay) = (visiblePanes, focusedPane, overlay)
    let context = screen.context
    if !screen.isStale, overlay?.place(in: screen.paneArea) == true { screen.isStale = true }
    if viewer.pages.count > 1, case let tabs = tabs, tabs != screen.tabs {
      (screen.tabs, screen.isStale) = (tabs, true)
    }
    var hasDrawn = screen.isStale
    let mayDefer = isUrgent && !screen.isStale && overlay == nil
    if screen.isStale { startAfresh() }
    for pane in panes {
      if mayDefer, pane !== focused, pane.feature.isProcessPlugin {
        hasUndrawnWork = true
      } else if pane.draw(with: context, isFocused: pane === focused) {
        hasDrawn = true
      }
    }
    if let overlay {
      if hasDrawn { grid.dim(screen.paneArea, in: context.appearance) }
      overlay.draw(with: context, isCovered: hasDrawn)
    }
    let path = focusedSurface?.focusPath ?? FocusPath(outward: [])
    let subject = (
      viewer.focusedID, path, overlay.map { _ in viewer.hints(at: path).local },
      focused?.feature.captions ?? []
    )
    if let drawn = exchange(&screen.hintSubject, with: subject), drawn == subject { return }
    let hints = viewer.hints(at: path)
    HintBar(local: hints.local, global: hints.global, chosen: subject.3).draw(
      in: screen.hintArea, with: context)
  }

  private var tabs: [TabBar.Tab] {
    let (pages, trail) = (viewer.pages, viewer.trail)
    return trail.isEmpty
      ? viewer.tabs.map { .init(page: $0, title: pages[$0].title, isAlerting: viewer.isAlerting(pages[$0])) }
      : trail.map {
        .init(page: $0.page, title: $0.title, row: $0.row, isAlerting: viewer.isAlerting(pages[$0.page]))
      }
  }

  /// Clears the grid, divides it, and draws the parts that do not change by themselves.
  private func startAfresh() {
    let (context, bounds, tabs) = (screen.context, grid.bounds, viewer.pages.count > 1 ? screen.tabs : [])
    (screen.isStale, screen.hintSubject) = (false, nil)
    grid.clear()
    grid.fill(bounds, with: context.appearance.base)

    // On a very low screen, the rows are better spent on the features.
    let tabRows = tabs.count > 1 && bounds.height >= 4 ? 1 : 0
    let hintRows = bounds.height >= 5 ? 1 : 0
    let body = bounds.inset(by: Insets(top: tabRows, bottom: hintRows))
    let noticeRows =
      notices.isEmpty ? 0 : min(screen.noticeSurface.idealHeight(atWidth: body.width), (body.height + 1) / 2)
    screen.paneArea = body.inset(by: Insets(bottom: noticeRows))
    screen.noticeArea = body.inset(by: Insets(top: screen.paneArea.height))
    screen.hintArea = bounds.inset(by: Insets(top: body.maxY))

    screen.tabBar.draw(
      tabs, isTrail: !viewer.trail.isEmpty, current: tabs.firstIndex { $0.page == viewer.page } ?? 0,
      in: tabRows > 0 ? bounds.row(0) : .zero, with: context
    )
    if noticeRows > 0 { context.draw(screen.noticeSurface, in: screen.noticeArea, isFocused: false) }
    _ = overlay?.place(in: screen.paneArea)
    guard let page = viewer.shownPage else {
      let advice = "No features are enabled. Add one under 'features' in the config."
      context.write([(advice, context.appearance.style(.muted))], in: screen.paneArea.row(0), from: 1)
      return
    }
    place(page)
  }

  private func place(_ page: WorkspacePage) {
    var (panes, area) = (visiblePanes[...], screen.paneArea)
    guard !viewer.isZoomed else { return panes.first?.place(in: area, dress: .border) ?? () }
    if !page.bar.isEmpty {
      let width = min(area.width / page.bar.count, Self.widestChoice)
      for index in page.bar.indices {
        let frame = Rect(x: area.x + index * width, y: area.y, width: width, height: min(area.height, 1))
        panes.popFirst()?.place(in: frame, dress: .toolbarLabel)
      }
      area = area.inset(by: Insets(top: 1))
    }
    var frames = page.layout.frames(in: area, focus: viewer.focusedID)
    if page.layout.hasGrid, frames.contains(.zero), area.height > 1 {
      frames = page.layout.frames(in: area.inset(by: Insets(bottom: 1)), focus: viewer.focusedID)
      let key = viewer.configuration.keys[.nextPane]?.first.map { "; \($0) moves to them" } ?? ""
      let note = "\(frames.count { $0 == .zero }) more panes do not fit\(key)"
      screen.context.write(
        [(note, screen.context.appearance.style(.muted))], in: area.row(area.height - 1), from: area.x + 1)
    }
    for (pane, frame) in zip(panes, frames) {
      pane.place(in: frame, dress: visiblePanes.count > 1 || !viewer.trail.isEmpty ? .border : .bare)
    }
  }
}

extension Size {
  /// The part of a screen that a run takes, if its config has so many `inline` rows.
  public func limited(toRows rows: Int?) -> Size { Size(width: width, height: min(height, rows ?? height)) }
}
