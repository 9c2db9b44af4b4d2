/// The window. It is shown a viewer, and passes what Facet says to the parts that draw it.
final class Shell {
  /// The result of `show`.
  private(set) var shown: Value = [:]
  private(set) var overlay: Overlay?

  let window = Object(
    adw_window_get_type(), ["default-width": 1100, "default-height": 720, "icon-name": Desktop.applicationID])
  let content = Object.box(isColumn: true, spacing: 0)
  let header = Header()
  let page = Page()
  let notices = Notices()
  let focus = Focus()
  let keyboard: Keyboard

  private let layers = Flex(.layers)
  private let hints = Hints()
  private var isPresented = false
  private var isQuitting = false

  init() {
    Styles.install()
    Cell.measure(in: window)
    keyboard = Keyboard(window)
    layers.items = [.init(widget: page.widget)]
    layers.widget.set(["vexpand": true])
    content.fill(with: [header.widget, layers.widget, notices.widget, hints.widget])
    window.set(["content": content, "width-request": 360, "height-request": 240])
    window.answer("close-request") { [unowned self] _ in
      close()
      return true
    }
    window.on("notify::focus-widget") { [unowned self] _ in later(settle) }
    window.on("realize") { [unowned self] _ in Object(gtk_widget_get_frame_clock(window())).map(followFrames)
    }
    Colors.manager.on("notify::dark") { [unowned self] _ in later(restyle) }
    for setting in ["gtk-xft-dpi", "gtk-font-name"] {
      Object(gtk_settings_get_default())?.on("notify::\(setting)") { [unowned self] _ in later(restyle) }
    }
    // A first page that is slow to come is not waited for.
    later(milliseconds: 1000, present)
  }

  var surfaces: [Surface] { page.panes + (overlay.map { [$0.surface] } ?? []) }
  func offers(command name: String) -> Bool { shown.list("commands").contains { $0.text("name") == name } }

  func begin(with answer: Client.Answer) {
    switch answer {
    case .success(let first): draw(first)
    case .failure(let failure): fail(failure.message)
    }
  }

  func receive(_ method: String, _ params: Value) {
    switch method {
    case "changed": page.panes.first { $0.id == params.text("feature") }?.apply(params.list("patch"))
    case "shown":
      var new = shown
      new.apply(params.list("patch"))
      draw(new)
    case "copy": Desktop.copy(params.text("text"))
    case "open": Desktop.open(params.text("url"))
    case "exit": exit(0)
    default: break
    }
  }

  /// Asks the viewer for something that later input must wait for, and says so if it fails.
  func steer(_ method: String, _ params: Value.Object) {
    keyboard.request(method, params, holding: .everything) { [unowned self] in
      if case .failure(let failure) = $0 { notices.warn(failure.message) }
    }
  }

  /// Does what had to wait until all that came together was drawn.
  func settle() {
    for surface in surfaces { surface.settle() }
    Styles.flush()
    focus.settle()
    if !page.panes.isEmpty, page.panes.allSatisfy({ $0.root != nil }) { present() }
    keyboard.release()
  }

  /// Leaves all as it is, so that what was typed can still be copied.
  func showEnd() {
    guard shown != [:] else { exit(1) }
    notices.showStatus(
      "Facet has ended unexpectedly, so nothing here is up to date. You can still copy from this window.")
    keyboard.release()
    present()
  }

  private func present() {
    guard !isPresented else { return }
    isPresented = true
    gtk_window_present(window())
  }

  /// The viewer may ask about jobs first. If Facet does not answer, a second try closes the window alone.
  private func close() {
    guard client.isOpen, offers(command: "quit"), !isQuitting else { exit(0) }
    isQuitting = true
    keyboard.whenReleased { [unowned self] in
      keyboard.request("command", ["name": "quit"], holding: .everything) { [unowned self] _ in
        isQuitting = false
      }
    }
  }

  private func draw(_ new: Value) {
    let old = shown
    func changed(_ names: String...) -> Bool { names.contains { old[$0] != new[$0] } }
    shown = new
    client.messageLimit = new.whole("messageLimit") ?? .max
    if changed("theme") {
      Colors.theme = new["theme"] ?? [:]
      restyle()
    }
    if changed("name", "pages", "page", "trail", "alertingPages", "commands") { header.show(new) }
    let isRearranged = changed("features", "pages", "page", "isZoomed", "focus") && page.show(new)
    if isRearranged || changed("actions", "commands", "focus", "features") {
      for pane in page.panes { pane.showTools() }
    }
    if let view = focus.view, isRearranged, !surfaces.contains(where: { $0 === view.surface }) {
      keyboard.noteLoss(of: view)
    }
    if changed("overlay") { drawOverlay(new["overlay"] ?? .null) }
    if changed("hints", "commands") { hints.show(new) }
    if changed("notices", "droppedNotices") {
      notices.show(new.list("notices"), dropped: new.whole("droppedNotices") ?? 0)
    }
    if changed("moment") { keyboard.awaitPaint() }
    focus.follow(new["focus"] ?? [:], after: old["focus"], isRearranged: isRearranged)
  }

  private func drawOverlay(_ value: Value) {
    if value["id"] != overlay?.id {
      overlay?.surface.root?.retire()
      overlay = value == .null ? nil : Overlay(value)
      layers.items = [.init(widget: page.widget)] + (overlay.map { [.init(widget: $0.sheet.widget)] } ?? [])
      page.widget.set(["can-focus": overlay == nil])
    }
    overlay?.draw(value)
  }

  private func restyle() {
    Cell.measure(in: window)
    for surface in surfaces { surface.restyle() }
    Styles.flush()
  }

  private func followFrames(of clock: Object) {
    func each(_ signal: String, _ tell: @escaping (View) -> Void) {
      clock.on(signal, isLast: true) { [unowned self] _ in surfaces.flatMap(\.watchers).forEach(tell) }
    }
    // Only a frame with an animation has an update, in which that may scroll.
    for signal in ["before-paint", "update"] { each(signal) { $0.willLayOut() } }
    each("layout") { $0.didLayOut() }
    clock.on("after-paint") { [unowned self] _ in keyboard.didPaint() }
    each("after-paint") { $0.didPaint() }
  }
}
