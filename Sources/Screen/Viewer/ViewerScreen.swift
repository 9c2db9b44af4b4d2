/// A viewer on a grid of cells: its pages, panes, hints, notices and overlay, and the controls in them.
///
/// It does no I/O. The terminal and the headless backend both feed it inputs and read its grid, so a flow sees
/// what a person sees. Like its viewer, it is confined to the workspace's thread.
public final class ViewerScreen {
  /// How the run is to end.
  package struct Exit: Hashable, Sendable {
    package let status: Int32
    /// Text for stdout.
    package var output: String?
  }

  /// The viewer that it draws.
  public let viewer: Viewer
  /// What the suspend key does.
  public var onSuspend: () -> Void = {}
  /// What makes a notification's sound.
  public var onBell: () -> Void = {}
  /// Where else the workspace can be seen, for the help.
  public var findAddresses: () -> [(label: String, url: String)] = { [] }
  /// Passes on to the system what the user copies from a control. That is their doing, so it needs no capability.
  public var onCopy: (_ text: String, _ feature: String) throws -> Void = { _, _ in }

  let notices = NoticeBar()
  var screen: ScreenState
  /// Whether something has been done that no input was waiting to see.
  var hasUndrawnWork = false
  /// The viewer's ``Viewer/moment`` in the last frame that was shown.
  var shownMoment = 0
  var hasActedSinceFrame = true
  /// The pane that got the last press, which gets the drags and the release too.
  var pressed: DrawnPane?
  var hovered: DrawnPane?
  var held = HeldInputs()

  private var window: OverlayWindow?
  /// `focus` is present where it decides which panes show.
  private var shownPage: (revision: Int, index: Int, isZoomed: Bool, focus: String?, panes: [DrawnPane])?
  /// Made when first needed, so that features on other pages cost nothing.
  private var panes: [String: DrawnPane] = [:]
  private let clipboard = Clipboard()
  private let display: (isASCII: Bool, hasColor: Bool, usesLocalTime: Bool)

  /// Creates a screen for a viewer, which can have only one.
  ///
  /// - Parameters:
  ///   - viewer: What it draws, and passes keys on to.
  ///   - size: Its columns and rows.
  ///   - isASCII: Whether lines and marks must be drawn in ASCII.
  ///   - hasColor: If not, what a colour would have said is shown in other ways.
  ///   - usesLocalTime: Whether a chart's clock is in the process's time zone, rather than in UTC.
  public init(
    _ viewer: Viewer, size: Size, isASCII: Bool = false, hasColor: Bool = true, usesLocalTime: Bool = true
  ) {
    self.viewer = viewer
    display = (isASCII, hasColor, usesLocalTime)
    screen = ScreenState(size: size, notices: notices)
    viewer.controls = self
    clipboard.onCopy = { [weak self] in self?.copy($0) }
    followPage()
    viewer.recording(.resize(columns: grid.size.width, rows: grid.size.height)) {}
  }

  /// Set once a key or a feature has asked to end. Later inputs are ignored.
  package var exit: Exit? {
    viewer.exitStatus.map { Exit(status: $0, output: viewer.workspace.exitRequest?.output) }
  }

  /// Whether what is typed now is a secret.
  package var isEditingSecret: Bool { focusedSurface?.isEditingSecret ?? false }
  package var isShowingAddresses: Bool { viewer.overlay?.kind == .help && !addresses.isEmpty }

  /// Gives it another size. The next drawing is a whole one.
  public func resize(to size: Size) {
    viewer.recording(.resize(columns: size.width, rows: size.height)) {
      screen.context.grid.resize(to: size)
      screen.isStale = true
    }
  }

  /// Says that this is what its person saw last, which a recording then checks. Call it from a front end's `finish`.
  public func finish() {
    // An address holds a token, and would not be there when the recording is played.
    viewer.factory.journal?.noteEnding(screen: isShowingAddresses ? [] : rows, status: viewer.exitStatus)
  }

  // MARK: Following the viewer

  var overlay: OverlayWindow? {
    guard window?.overlay !== viewer.overlay else { return window }
    endHover()
    let row = focusedPane?.surface.selectedRowY
    (window, screen.isStale) = (viewer.overlay.map { OverlayWindow($0, beside: row) }, true)
    window?.surface.clipboard = clipboard
    return window
  }

  var visiblePanes: [DrawnPane] {
    followPage()
    return shownPage?.panes ?? []
  }

  var focusedPane: DrawnPane? {
    let id = viewer.focusedID
    return visiblePanes.first { $0.feature.id == id }
  }

  /// The page's panes, with the focused one first.
  var panesFromFocus: [DrawnPane] { viewer.featuresFromFocus.map(pane) }
  var focusedSurface: Surface? { overlay?.surface ?? focusedPane?.surface }

  func focus(_ pane: DrawnPane) { if pane.feature.id != viewer.focusedID { viewer.focus(pane.feature) } }

  func followNotices() {
    guard let new = notices.show(viewer.notices, droppedCount: viewer.droppedNoticeCount) else { return }
    screen.isStale = true
    if new.contains(where: \.isUrgent) { onBell() }
  }

  /// Catches up with the page and the configuration. Unchanged features' panes stay.
  private func followPage() {
    if let shown = shownPage,
      (shown.revision, shown.index, shown.isZoomed) == (viewer.revision, viewer.page, viewer.isZoomed),
      shown.focus == nil || shown.focus == viewer.focusedID
    {
      return
    }
    if shownPage?.revision != viewer.revision {
      screen.context.appearance = Appearance(
        theme: viewer.configuration.theme, isASCII: display.isASCII, hasColor: display.hasColor,
        usesLocalTime: display.usesLocalTime)
      panes = panes.filter { id, pane in (try? viewer.feature(id)) === pane.feature }
    }
    let focus = viewer.isZoomed || viewer.shownPage?.layout.hasGrid == true ? viewer.focusedID : nil
    // A press that moves the focus in a grid goes on as a drag.
    if shownPage?.index != viewer.page || shownPage?.revision != viewer.revision { pressed = nil }
    shownPage = (viewer.revision, viewer.page, viewer.isZoomed, focus, viewer.visibleFeatures.map(pane))
    screen.isStale = true
    endHover()
  }

  private func pane(of feature: Pane) -> DrawnPane {
    if let pane = panes[feature.id], pane.feature === feature { return pane }
    let pane = DrawnPane(feature, clipboard: clipboard) { [weak viewer] in
      viewer?.warn("\(feature.title): \($0)")
    }
    panes[feature.id] = pane
    return pane
  }

  private func copy(_ text: String) {
    do { try onCopy(text, viewer.focusedID ?? "") } catch { viewer.warn(FacetError(error).message) }
  }
}

extension ViewerScreen: Controls {
  package var addresses: [(label: String, url: String)] { findAddresses() }

  package func focusPath(in feature: Pane?) -> FocusPath {
    (feature.map(pane)?.surface ?? overlay?.surface)?.focusPath ?? FocusPath(outward: [])
  }

  package func focusedNode(in feature: Pane) -> String? { pane(of: feature).surface.focusedElement?.node.id }

  package func focus(node: String, in feature: Pane) throws(FacetError) {
    hasUndrawnWork = true
    draw()
    try pane(of: feature).surface.focus(id: node)
  }

  package func perform(_ command: WorkspaceCommand) {
    guard command != .suspend else { return onSuspend() }
    let direction: Surface.FocusDirection = command == .nextFocus ? .forward : .backward
    guard let surface = focusedSurface, !surface.moveFocus(direction) else { return }
    guard overlay == nil else {
      _ = surface.enter(direction)
      return
    }
    // A pane that has only keys counts as one control.
    let next = viewer.featuresAfterFocus(isForward: direction == .forward).map(pane).first {
      $0.surface.enter(direction) || !$0.feature.bindings.isEmpty
    }
    next.map(focus)
  }
}
