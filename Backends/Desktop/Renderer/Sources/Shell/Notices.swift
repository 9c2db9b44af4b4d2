/// The viewer's notices, as banners at the foot of the window. Below them are the window's own.
final class Notices {
  var widget: Object { column.widget }

  private let column = Flex(.column, gap: 1)
  /// Each is kept while it stays, so that a screen reader and the desktop hear of it once.
  private var banners: [(notice: Value, widget: Object)] = []
  private var dropped: Object?
  private var warning: Object?
  private var status: Object?

  func show(_ notices: [Value], dropped count: Int) {
    banners = notices.map { notice in banners.first { $0.notice == notice } ?? (notice, make(notice)) }
    dropped = count == 0 ? nil : banner("", "and \(count) earlier that are no longer kept", style: "")
    arrange()
  }

  /// Says why something was not done. An empty text takes that away.
  func warn(_ text: String) {
    let dismiss = Object.tool("Dismiss", icon: "window-close-symbolic") { [unowned self] in warn("") }
    warning = text.isEmpty ? nil : banner("Warning", text, style: "bad", after: [dismiss])
    arrange()
  }

  /// Says that Facet is not there, or with an empty text that it is.
  func showStatus(_ text: String) {
    status = text.isEmpty ? nil : banner("", text, style: "urgent")
    arrange()
  }

  private func arrange() {
    column.items = (banners.map(\.widget) + [dropped, warning, status].compactMap { $0 }).map {
      .init(widget: $0)
    }
  }

  private func make(_ notice: Value) -> Object {
    let (id, kind, isUrgent) = (notice["id"] ?? 0, notice.text("kind"), notice.flag("isUrgent"))
    if isUrgent || kind == "notification" && shell.window["is-active"] == 0 {
      Desktop.notify(notice.text("label"), notice.text("text"), isUrgent: isUrgent)
    }
    let output = Object.tool(kind == "job" ? "Output or Cancel" : "Output") {
      shell.steer("notice", ["id": id, "open": true])
    }
    let last =
      kind == "job" || kind == "build"
      ? Object(gtk_spinner_get_type(), ["spinning": true, "margin-start": 9, "margin-end": 9])
      : .tool("Dismiss", icon: "window-close-symbolic") { shell.steer("notice", ["id": id]) }
    return banner(
      notice.text("label"), notice.text("text"),
      style: isUrgent ? "urgent" : ["warning", "failedReload", "failedBuild"].contains(kind) ? "bad" : "",
      after: (notice.flag("hasOutput") ? [output] : []) + [last])
  }

  private func banner(_ label: String, _ text: String, style: String, after buttons: [Object] = []) -> Object
  {
    // Several lines may be those of a config, with a caret under the mistake.
    let words = Object.label(text, style: text.contains("\n") ? "listing" : "")
    words.set(["hexpand": true, "wrap": true, "wrap-mode": PANGO_WRAP_WORD_CHAR, "lines": 4])
    let heading = Object.label(style: "heading")
    heading.setCaption(label)
    heading.set(["max-width-chars": 30, "width-chars": min(label.count, 12)])
    let role = style.isEmpty ? GTK_ACCESSIBLE_ROLE_STATUS : GTK_ACCESSIBLE_ROLE_ALERT
    let banner = Object(
      gtk_box_get_type(), ["spacing": 9, "accessible-role": role], style: "notice \(style)")
    banner.fill(with: [heading, words] + buttons)
    banner.setName("\(label) \(text)")
    return banner
  }
}

/// The keys that work now. A click presses one.
final class Hints {
  let widget: Object
  private let row = Object.box(spacing: 0)

  init() {
    widget = .scroller(row, style: "hints")
    row.set(["height-request": 24, "halign": GTK_ALIGN_START])
    widget.set([
      "vscrollbar-policy": GTK_POLICY_NEVER, "hscrollbar-policy": GTK_POLICY_EXTERNAL, "can-focus": false,
    ])
  }

  func show(_ shown: Value) {
    let help = shown.list("commands").first { $0["name"] == "help" }?.texts("keys").filter(
      shown.texts("keys").contains
    ).last
    let hints = shown.list("hints") + (help.map { [["keys": .string($0), "action": "all keys"]] } ?? [])
    row.fill(
      with: hints.map { hint in
        let (keys, action) = (hint.text("keys"), hint.text("action"))
        let button = Object.tool(action) {
          shell.keyboard.press(
            keys.split(separator: ", ").first.map(String.init) ?? keys, at: shell.focus.place)
        }
        let markup = "<b>\(keys.escapedForMarkup)</b>  <span alpha='70%'>\(action.escapedForMarkup)</span>"
        button.children.first?.set(["use-markup": true, "label": markup])
        return button
      })
  }
}
