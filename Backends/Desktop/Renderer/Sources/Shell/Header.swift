/// The header bar, with the pages and the main menu, and below it the trail.
final class Header {
  private static let commandLabels: KeyValuePairs = [
    "palette": "Search Actions…", "jobs": "Output of the Last Job", "zoom": "Zoom",
    "help": "Keyboard Shortcuts", "quit": "Quit",
  ]

  let widget = Object.box(isColumn: true, spacing: 0)

  private let bar = Object(adw_header_bar_get_type())
  private let title = Object(adw_window_title_get_type())
  /// It has an empty page for each tab. The viewer says what is shown.
  private let stack = Object(adw_view_stack_get_type())
  private let switcher = Object(adw_view_switcher_get_type(), ["policy": ADW_VIEW_SWITCHER_POLICY_WIDE])
  private let tabScroller: Object
  private let trail = Object.box(spacing: 0, style: "toolbar")
  private let menu = Menu()
  private let back = Object.tool("Back", icon: "go-previous-symbolic") {
    shell.steer("command", ["name": "back"])
  }
  private let search = Object.tool("Search Actions", icon: "system-search-symbolic") {
    shell.steer("command", ["name": "palette"])
  }
  private var tabs: [(page: Int, title: String, widget: Object)] = []
  private var isShowing = false

  init() {
    switcher.set(["stack": stack])
    // Tabs of equal widths would soon be too many for the bar.
    Object(gtk_widget_get_layout_manager(switcher()))?.set(["homogeneous": false])
    tabScroller = .scroller(switcher)
    tabScroller.set([
      "vscrollbar-policy": GTK_POLICY_NEVER, "propagate-natural-width": true,
    ])
    let menuButton = menu.button(
      [
        "icon-name": "open-menu-symbolic", "primary": true, "focus-on-click": false,
        "tooltip-text": "Main Menu",
      ], items: Self.items)
    menuButton.setName("Main Menu")
    adw_header_bar_pack_start(bar(), back())
    for button in [menuButton, search] { adw_header_bar_pack_end(bar(), button()) }
    widget.fill(with: [bar, trail])
    stack.on("notify::visible-child") { [unowned self] _ in
      let chosen = Object(adw_view_stack_get_visible_child(stack()))
      if !isShowing, let tab = tabs.first(where: { $0.widget == chosen }) {
        shell.steer("page", ["page": .int(tab.page)])
      }
    }
  }

  private static func items() -> [[Menu.Item]] {
    let pane = shell.page.panes.first { $0.id == shell.shown["focus"]?.text("feature") }
    let commands = commandLabels.compactMap { name, label in
      shell.shown.list("commands").first { $0.text("name") == name }.map {
        Menu.Item(label: label, key: $0.texts("keys").last ?? "") {
          shell.steer("command", ["name": .string(name)])
        }
      }
    }
    return (pane?.actions(row: nil) ?? []) + [commands]
  }

  func show(_ shown: Value) {
    isShowing = true
    defer { isShowing = false }
    let (pages, steps) = (shown.list("pages"), shown.list("trail"))
    let current = pages[safe: shown.whole("page")]?.text("title") ?? ""
    let alerting = shown.list("alertingPages").compactMap(\.int)
    let words = (alerting.isEmpty ? "" : "⚠ ") + current
    shell.window.set(["title": "\(words) – \(shown.text("name"))"])
    title.set(["title": words, "subtitle": shown.text("name")])
    back.set(["visible": shell.offers(command: "back")])
    search.set(["visible": shell.offers(command: "palette")])
    // A hidden page stands under the tab from which it was reached.
    showTabs(pages, chosen: steps.first?.whole("page") ?? shown.whole("page"), alerting: alerting)
    bar.set(["title-widget": tabs.count > 1 ? tabScroller : title])
    trail.set(["visible": !steps.isEmpty])
    trail.fill(
      with: steps.enumerated().flatMap { index, step -> [Object] in
        let name = [step.text("title"), step.text("row")].filter { !$0.isEmpty }.joined(separator: ": ")
        let button = Object.tool(name) { shell.steer("page", ["back": .int(steps.count - 1 - index)]) }
        button.children.first?.set(["ellipsize": PANGO_ELLIPSIZE_MIDDLE])
        return
          (index == 0
          ? [] : [Object(gtk_image_get_type(), ["icon-name": "go-next-symbolic"], style: "dim-label")]) + [
            button
          ]
      })
  }

  private func showTabs(_ pages: [Value], chosen: Int?, alerting: [Int]) {
    let listed = pages.indices.filter { !pages[$0].flag("hidden") }.map { ($0, pages[$0].text("title")) }
    if !listed.elementsEqual(tabs, by: { $0 == ($1.page, $1.title) }) {
      for tab in tabs { adw_view_stack_remove(stack(), tab.widget()) }
      tabs = listed.map { ($0, $1, Object(adw_bin_get_type())) }
      for tab in tabs {
        adw_view_stack_add_titled_with_icon(stack(), tab.widget(), nil, tab.title, "dialog-warning-symbolic")
      }
    }
    for (tab, button) in zip(tabs, switcher.children) {
      // A page has no icon but that of an alert.
      for image in button.descendants where image.isA(gtk_image_get_type()) {
        image.parent?.set(["visible": alerting.contains(tab.page)])
        image.setStyle("error")
      }
      button.set(["focus-on-click": false])
      set_accessible_text(
        button(), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, alerting.contains(tab.page) ? "alert" : "")
      guard tab.page == chosen else { continue }
      stack.set(["visible-child": tab.widget])
      tabScroller.reveal(button, isVertical: false)
    }
  }
}
