/// A workspace on a screen: pages, panes, keys, hints and overlays.
///
/// It does no I/O. The terminal and the headless backend both feed it inputs and read its grid, so a flow sees
/// what a person sees. Like its workspace, it is confined to the backend's thread.
package final class Chrome {
  /// How the run is to end.
  package struct Exit: Hashable, Sendable {
    package let status: Int32
    /// Text for stdout.
    package var output: String?
  }

  package let viewer: Viewer
  /// Set once a key or a feature has asked to end. Later inputs are ignored.
  package var exit: Exit? {
    quit ?? viewer.workspace.exitRequest.map { Exit(status: Int32($0.status), output: $0.output) }
  }
  /// What the suspend key does.
  package var onSuspend: () -> Void = {}
  /// What makes a notification's sound.
  package var onBell: () -> Void = {}
  /// Where else the workspace can be seen, for the help.
  package var addresses: () -> [(label: String, url: String)] = { [] }
  /// Passes on to the system what the user copies from a control. That is their doing, so it needs no capability.
  package var onCopy: (_ text: String, _ feature: String) throws -> Void = { _, _ in }
  /// Hears each warning and error that is put on the screen.
  package var onWarning: (String) -> Void = { _ in }

  /// Set once a key has asked to end.
  var quit: Exit?
  let notices = NoticeBar()
  var screen: ScreenState
  var overlay: OverlayWindow? { didSet { screen.isStale = true } }
  /// Whether something has been done that no input was waiting to see.
  var hasUndrawnWork = false
  /// The pane that got the last press, which gets the drags and the release too.
  var pressed: DrawnPane?
  var hovered: DrawnPane?
  var held = HeldInputs()

  private(set) var pages: [PageState] = []
  private(set) var pageIndex = 0
  private(set) var followedRevision = 0
  private(set) var commands: [Key: WorkspaceCommand] = [:]
  /// Made when first needed, so that features on other pages cost nothing.
  private var panes: [String: DrawnPane] = [:]
  private let clipboard = Clipboard()
  private let display: (isASCII: Bool, hasColor: Bool)

  /// Creates the chrome on its first page.
  package init(
    _ viewer: Viewer, size: Size, isASCII: Bool = false, hasColor: Bool = true
  ) {
    self.viewer = viewer
    display = (isASCII, hasColor)
    screen = ScreenState(size: size, notices: notices)
    followWorkspace()
    clipboard.onCopy = { [weak self] in self?.copy($0) }
    viewer.onReload = { [weak self] in self?.show($1) }
    viewer.answer(HostApp.Focus.self) { [weak self] request, feature in
      try self?.focus(feature: request.feature ?? feature, node: request.node)
      return Done()
    }
    viewer.answer(HostApp.Notify.self) { [weak self] request, feature in
      self?.show(request, from: feature)
      return Done()
    }
  }

  var pageTitles: [String] { pages.map(\.page.title) }

  /// Whether what is typed now is a secret.
  package var isEditingSecret: Bool { focusedSurface?.isEditingSecret ?? false }

  package func resize(to size: Size) {
    screen.context.grid.resize(to: size)
    screen.isStale = true
  }

  /// Goes to the page with this title, in any letter case.
  package func show(page title: String) throws(FacetError) {
    let titles = pageTitles
    guard
      let index = titles.firstIndex(of: title)
        ?? titles.firstIndex(where: { $0.lowercased() == title.lowercased() })
    else {
      throw FacetError(.notFound, "there is no page \(title.quoted)\(title.suggestion(from: titles))")
    }
    show(page: index)
  }

  /// Shows a message until it is dismissed.
  package func warn(_ message: String) { post(.warning, message) }

  func post(_ kind: NoticeBar.Kind, _ text: String) {
    guard notices.post(kind, text) else { return }
    screen.isStale = true
    if kind == .warning || kind == .failedReload { onWarning(text) }
  }

  private func show(_ notification: HostApp.Notify, from feature: String) {
    let title = (try? viewer.feature(feature).title) ?? feature
    post(.notification(title: title), viewer.workspace.secrets.masking(notification.text))
    if notification.bell { onBell() }
  }

  /// Returns a function that any thread may call, to have `work` done between inputs and then drawn.
  func later(_ work: @escaping (Chrome) -> Void) -> @Sendable () -> Void {
    viewer.workspace.queue.callback { [weak self] in
      self.map(work)
      self?.hasUndrawnWork = true
    }
  }

  private func copy(_ text: String) {
    do { try onCopy(text, focusedPane?.feature.id ?? "") } catch { warn(FacetError(error).message) }
  }

  func dismissNotices(_ kind: NoticeBar.Kind? = nil) {
    notices.dismiss(kind)
    screen.isStale = true
  }

  // MARK: Pages and panes

  var visiblePanes: [DrawnPane] { pages.isEmpty ? [] : pages[pageIndex].panes }

  var focusedPane: DrawnPane? { pages.isEmpty ? nil : pages[pageIndex].focusedPane }

  /// The page's panes, with the focused one first.
  var panesFromFocus: [DrawnPane] {
    let focused = focusedPane
    return visiblePanes.filter { $0 === focused } + visiblePanes.filter { $0 !== focused }
  }

  var focusedSurface: Surface? { overlay?.surface ?? focusedPane?.surface }

  func show(page index: Int) {
    guard pages.indices.contains(index) else { return }
    endHover()
    (pageIndex, screen.isStale) = (index, true)
    guard pages[index].panes.isEmpty else { return }
    pages[index].panes = pages[index].page.layout.features.compactMap(pane(of:))
  }

  func focus(_ pane: DrawnPane) { pages[pageIndex].focusedID = pane.feature.id }

  /// Focuses a feature's pane, on this page if it is here and otherwise on the first that has it.
  @discardableResult
  func reveal(feature id: String) -> DrawnPane? {
    let has = { (state: PageState) in state.page.layout.features.contains(id) }
    guard
      let index = pages.dropFirst(pageIndex).prefix(1).firstIndex(where: has) ?? pages.firstIndex(where: has)
    else { return nil }
    if index != pageIndex { show(page: index) }
    pages[index].focusedID = id
    return focusedPane
  }

  private func focus(feature id: String, node: String?) throws(FacetError) {
    guard let pane = reveal(feature: try viewer.feature(id).id) else {
      throw FacetError(.notFound, "the feature \(id.quoted) is on no page")
    }
    defer { hasUndrawnWork = true }
    guard let node else { return }
    draw()
    try pane.surface.focus(id: node)
  }

  /// Catches up with the workspace's configuration. The page, the focus and unchanged features' panes stay.
  func followWorkspace() {
    let configuration = viewer.configuration
    followedRevision = viewer.revision
    screen.context.appearance = Appearance(
      theme: configuration.theme, isASCII: display.isASCII, hasColor: display.hasColor)
    let bindings = WorkspaceCommand.allCases.flatMap { command in keys(of: command).map { ($0, command) } }
    commands = Dictionary(bindings) { first, _ in first }
    panes = panes.filter { id, pane in (try? viewer.feature(id)) === pane.feature }
    for pane in panes.values { pane.rebind() }

    let earlier = pages
    let title = earlier.dropFirst(pageIndex).first?.page.title
    pages = viewer.pages.map { page in
      PageState(page: page, focusedID: earlier.first { $0.page.title == page.title }?.focusedID ?? page.focus)
    }
    (pageIndex, pressed, hovered) = (max(min(pageIndex, pages.count - 1), 0), nil, nil)
    screen.isStale = true
    show(page: pages.firstIndex { $0.page.title == title } ?? pageIndex)
  }

  func keys(of command: WorkspaceCommand) -> [Key] { viewer.configuration.keys[command] ?? [] }

  private func pane(of id: String) -> DrawnPane? {
    if let pane = panes[id] { return pane }
    guard let feature = try? viewer.feature(id) else { return nil }
    panes[id] = DrawnPane(feature) { [weak self] in self?.warn("\(feature.title): \($0)") }
    panes[id]?.surface.clipboard = clipboard
    return panes[id]
  }
}

/// A page, and where on it the focus is.
struct PageState {
  let page: WorkspacePage
  /// Empty until the page is first shown.
  var panes: [DrawnPane] = []
  var focusedID: String?

  var focusedPane: DrawnPane? { panes.first { $0.feature.id == focusedID } ?? panes.first }
}
