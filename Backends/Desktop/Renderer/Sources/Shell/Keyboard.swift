/// Gives a key to the viewer if that claims it, else to the control with the focus, else to the viewer if it is bound.
///
/// While an answer is awaited that may change which of those applies, input is kept, and then handed to GTK again in order.
final class Keyboard {
  private struct Input {
    let key: String?
    let moment: Int
    var isRepeat = false
    var isRelease = false
    let replay: () -> Void
  }

  /// What has to wait for the answer to a request.
  enum Hold {
    case allButTyping
    /// For what a person did that may open or close a field.
    case everything
    /// The same, for what the window asks by itself.
    case everythingUnasked
  }

  /// How long one answer may keep input back, and how long Facet may then be silent before the window says so.
  private static let patience = 2500

  /// The field that was being typed in has gone, though nobody here asked for that.
  private var hasLostField = false

  private let window: Object
  private var kept: [Input] = []
  /// The requests that are unanswered.
  private var awaited: [Int: Hold] = [:]
  private var requestCount = 0
  private var replaying: Input?
  private var needsPing = false
  /// The viewer's `moment` as far as it has been painted.
  private var moment = 0
  private var isAwaitingPaint = false
  private var heldKeycode: guint?

  init(_ window: Object) {
    self.window = window
    window.addController(gtk_event_controller_legacy_get_type(), ["propagation-phase": GTK_PHASE_CAPTURE])
      .answer("event") { [unowned self] in $0[0].pointer.map(take) ?? false }
    window.on("notify::is-active") { [unowned self] _ in heldKeycode = nil }
  }

  /// Says that the view with the focus has gone. The rest of a text that was meant for it must not run actions.
  func noteLoss(of view: View) {
    if view.isTyping, !awaited.values.contains(.everything) { hasLostField = true }
  }

  /// Makes a request whose answer may change what a key means.
  func request(
    _ method: String, _ params: Value.Object, holding hold: Hold,
    then: @escaping (Client.Answer) -> Void = { _ in }
  ) {
    requestCount += 1
    let number = requestCount
    awaited[number] = hold
    client.request(method, params) { [unowned self] in
      awaited[number] = nil
      needsPing = needsPing || hold == .everything && method != "ping"
      then($0)
    }
    later(milliseconds: Self.patience) { [unowned self] in
      if awaited[number] != nil { stopWaiting(for: number) }
    }
  }

  /// Does something after the input that came before it.
  func whenReleased(_ act: @escaping () -> Void) {
    kept.append(Input(key: nil, moment: .max, replay: act))
    release()
  }

  /// Plays what was kept, as far as nothing more is awaited.
  func release() {
    guard replaying == nil else { return }
    // A feature asks for the focus in an effect, which is heard of just after the answer.
    if needsPing, !kept.isEmpty { request("ping", [:], holding: .everything) }
    needsPing = false
    while let input = kept.first, input.isRelease || !mustWait(input.key) {
      kept.removeFirst()
      guard input.moment >= shell.shown.whole("moment") ?? 0 else { continue }
      replaying = input
      input.replay()
      replaying = nil
      shell.focus.settle()
    }
  }

  func press(_ key: String, at place: Value.Object?, isRepeat: Bool = false) {
    var params: Value.Object = ["key": .string(key), "moment": .int(moment), "repeat": .bool(isRepeat)]
    params["focus"] = place.map(Value.object)
    shell.steer("key", params)
  }

  /// Until a question has been painted, no key counts for it.
  func awaitPaint() {
    window.setState(GTK_ACCESSIBLE_STATE_BUSY, true)
    gtk_widget_queue_draw(window())
    isAwaitingPaint = true
  }

  func didPaint() {
    guard isAwaitingPaint, let painted = shell.shown.whole("moment") else { return }
    isAwaitingPaint = false
    // Keys that were typed during the painting are read first.
    later { [unowned self] in
      moment = painted
      window.setState(GTK_ACCESSIBLE_STATE_BUSY, isAwaitingPaint)
    }
  }

  /// If Facet answers a ping, only a plugin is stuck, which must not cost the keys that lead away from it.
  private func stopWaiting(for number: Int) {
    var isSilent = true
    client.request("ping") { [unowned self] _ in
      (isSilent, awaited[number]) = (false, nil)
      shell.notices.showStatus("")
    }
    later(milliseconds: 500) {
      if isSilent, client.isOpen {
        shell.notices.showStatus("Facet is not answering. What you type is kept until it does.")
      }
    }
  }

  private func mustWait(_ key: String?) -> Bool {
    guard client.isOpen, !awaited.isEmpty else { return false }
    return awaited.values.contains { $0 != .allButTyping }
      || key.map { $0.isCharacter && shell.focus.view?.isTyping == true } != true
  }

  /// Returns whether GTK is to do no more with an event.
  private func take(_ event: OpaquePointer) -> Bool {
    switch gdk_event_get_event_type(event) {
    case GDK_KEY_PRESS:
      let key = String(pressedIn: event)
      if let replaying { return key.map { route($0, isRepeat: replaying.isRepeat) } ?? false }
      let isRepeat = heldKeycode == gdk_key_event_get_keycode(event)
      heldKeycode = gdk_key_event_get_keycode(event)
      shell.focus.settle()
      guard kept.isEmpty, !mustWait(key) else {
        // A held key would otherwise go on acting long after it was let go.
        if !isRepeat || kept.last?.key != key { keep(event, key: key, isRepeat: isRepeat) }
        return true
      }
      return key.map { route($0, isRepeat: isRepeat) } ?? false
    case GDK_KEY_RELEASE:
      if heldKeycode == gdk_key_event_get_keycode(event) { heldKeycode = nil }
      // An input method goes by releases too.
      guard replaying == nil, !kept.isEmpty else { return false }
      keep(event, key: nil, isRelease: true)
      return true
    case GDK_BUTTON_PRESS, GDK_BUTTON_RELEASE:
      hasLostField = false
      // A click would move the focus from under the keys that were typed before it. The header can close the window.
      var (x, y) = (0.0, 0.0)
      gdk_event_get_position(event, &x, &y)
      guard replaying == nil, !kept.isEmpty, client.isOpen, Int(y) > shell.header.widget.height else {
        return false
      }
      keep(event, key: nil)
      return true
    default: return false
    }
  }

  private func keep(_ event: OpaquePointer, key: String?, isRepeat: Bool = false, isRelease: Bool = false) {
    final class Reference {
      let event: OpaquePointer?
      init(_ event: OpaquePointer) { self.event = gdk_event_ref(event) }
      deinit { gdk_event_unref(event) }
    }
    let reference = Reference(event)
    kept.append(
      Input(key: key, moment: moment, isRepeat: isRepeat, isRelease: isRelease) {
        deliver_event(reference.event)
      })
  }

  private func route(_ key: String, isRepeat: Bool) -> Bool {
    let (focus, shown) = (shell.focus, shell.shown)
    guard client.isOpen, !focus.isInPopup, focus.view?.isComposing != true else { return false }
    if key == "esc" { shell.notices.warn("") }
    if hasLostField, focus.view?.isTyping != true, key.edits(isMultiline: false) || key == "enter" {
      shell.notices.warn("The field that you were typing in has closed. Press Escape to go on.")
      return true
    }
    hasLostField = false
    let isTyped = key.isCharacter && focus.view?.isTyping == true
    if focus.isInHeader {
      if ["enter", "space", "left", "right", "tab", "shift+tab"].contains(key) { return false }
    } else if isTyped || !shown.list("claims").contains(.string(key)) || focus.view?.hasOwnField == true {
      switch focus.view?.use(of: key) ?? .none {
      case .taken: return true
      case .native: return false
      case .none: break
      }
    }
    if shown.list("keys").contains(.string(key)) {
      press(key, at: focus.place, isRepeat: isRepeat)
    } else if key == "tab" || key == "shift+tab" {
      focus.step(isForward: key == "tab")
    } else {
      // GTK would move the focus by the arrows, and press what has it.
      return ["up", "down", "left", "right", "enter", "space"].contains(key)
    }
    return true
  }
}
