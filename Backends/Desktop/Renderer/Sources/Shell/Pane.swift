/// One feature under its title, with a menu of its actions.
final class Pane: Surface {
  let id: String

  private let frame: Object
  private let heading = Object.label(style: "heading")
  private let titleBar = Object.box(spacing: 0, style: "pane-title")
  private let menu = Menu()
  private lazy var menuButton = menu.button(
    ["icon-name": "view-more-symbolic", "focus-on-click": false, "tooltip-text": "Actions"], style: "flat"
  ) {
    [unowned self] in actions(row: nil)
  }
  private lazy var zoomButton = Object.tool("Zoom", icon: "view-fullscreen-symbolic") { [unowned self] in
    shell.focus.move(to: self)
    shell.focus.settle()
    shell.steer("command", ["name": "zoom"])
  }
  /// `{view}`, while it is subscribed to.
  private var tree: Value?

  init(_ id: String, isInBar: Bool) {
    self.id = id
    frame = Object(
      gtk_box_get_type(),
      [
        "orientation": isInBar ? 0 : 1, "spacing": isInBar ? 6 : 0, "overflow": isInBar ? 0 : 1,
        "accessible-role": GTK_ACCESSIBLE_ROLE_GROUP,
      ],
      style: isInBar ? "" : "pane")
    super.init(["feature": .string(id)], isInBar: isInBar)
    heading.set(["hexpand": !isInBar])
    if !isInBar { titleBar.fill(with: [heading, menuButton, zoomButton]) }
    frame.fill(with: [isInBar ? heading : titleBar, toasts])
    frame.addController(gtk_gesture_click_get_type()).on("pressed") { [unowned self] _ in
      later { [self] in
        guard !frame.holdsFocus, shell.overlay == nil, !shell.focus.isInPopup else { return }
        shell.focus.move(to: self)
        shell.settle()
      }
    }
  }

  override var widget: Object { frame }
  private var offers: [Value] { shell.shown["actions"]?.list(id) ?? [] }

  func subscribe() {
    var params = address
    params["state"] = false
    tree = nil
    // What it holds may be of another row, from its page's last visit.
    toasts.set(["can-target": false])
    shell.keyboard.request("subscribe", params, holding: .everythingUnasked) { [self] in
      guard case .success(let result) = $0 else { return }
      tree = ["view": result["view"] ?? [:]]
      toasts.set(["can-target": true])
      restyle()
      apply([])
    }
  }

  func apply(_ patch: [Value]) {
    tree?.apply(patch)
    if let view = tree?["view"] { draw(Node(value: view)) }
  }

  func showTools() {
    let shown = shell.shown
    let page = shown.list("pages")[safe: shown.whole("page")] ?? [:]
    let isAlone = page["layout"]?["feature"] != nil && !isInBar
    title = shown.list("features").first { $0.text("id") == id }?.text("title") ?? id
    heading.set(["label": title])
    frame.setName(title)
    frame.setStyle("alone", isAlone)
    frame.setStyle("current", !isAlone && shown["focus"]?.text("feature") == id)
    guard !isInBar else { return }
    // Its actions are then in the window's own menu.
    titleBar.set(["visible": !isAlone || title != page.text("title")])
    menuButton.set(["visible": !offers.isEmpty])
    menuButton.setName("Actions of \(title)")
    let icon = shown.flag("isZoomed") ? "view-restore-symbolic" : "view-fullscreen-symbolic"
    zoomButton.set(["visible": shell.offers(command: "zoom"), "icon-name": icon])
  }

  /// The sections of a menu: all that the viewer has on offer, or what it has for the row with that id.
  func actions(row: String?) -> [[Menu.Item]] {
    let selected = views.values.compactMap { ($0 as? TableView)?.selectedRow?.node.id }
    let moment = shell.shown["moment"]
    let offered = offers.filter { row == nil || $0.flag("isOnRow") }
    return [false, true].map { asksFirst in
      offered.filter { $0.flag("asksFirst") == asksFirst }.map { offer in
        var params: Value.Object = ["feature": .string(id), "action": .string(offer.text("name"))]
        params["moment"] = moment
        // A refresh may put another row under the cursor while the menu is open.
        if offer.flag("isOnRow") {
          params["row"] = (row ?? (selected.count == 1 ? selected[0] : nil)).map(Value.string)
        }
        return Menu.Item(label: offer.text("label").capitalized, key: offer.text("key")) {
          shell.steer("action", params)
        }
      }
    }
  }
}

extension String {
  var capitalized: String { prefix(1).uppercased() + dropFirst() }
}
