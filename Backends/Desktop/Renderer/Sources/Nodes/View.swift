/// A node as widgets. A view lasts as long as its node's id, and so do its focus and its scrolling.
class View {
  /// What a control makes of a key.
  enum Use { case none, taken, native }

  private static let kinds: [String: View.Type] = [
    "layers": LayersView.self, "scroll": ScrollView.self, "spacer": View.self, "divider": DividerView.self,
    "splitPanes": SplitView.self, "screenStack": ScreenStackView.self, "tabs": TabsView.self,
    "dialog": DialogView.self, "toast": ToastView.self,
    "text": TextView.self, "listBullet": TextView.self, "button": ButtonView.self, "toggle": ToggleView.self,
    "picker": PickerView.self, "dropDownPicker": DropDownView.self, "menuButton": MenuButtonView.self,
    "slider": SliderView.self, "progressBar": MeterView.self, "gauge": MeterView.self,
    "spinner": SpinnerView.self,
    "textField": FieldView.self, "textEditor": EditorView.self, "textViewer": DocumentView.self,
    "documentEditor": DocumentView.self, "list": ListView.self, "table": TableView.self, "row": RowView.self,
    "treeRow": TreeRowView.self, "canvas": CanvasView.self, "sparkline": SparklineView.self,
    "barChart": BarChartView.self, "seriesChart": SeriesChartView.self, "statGrid": StatGridView.self,
  ]
  /// An event can cross the change that takes its node away or disables it.
  private static let harmlessFailures = ["notFound", "denied"]
  private static var byWidget: [Object: View] = [:]

  let surface: Surface
  let parent: View?
  private(set) var node: Node
  private(set) var props: Value
  private(set) var children: [View] = []
  private(set) var isDisabled = false
  private(set) var isGone = false
  /// How many values it has proposed that are not yet answered. Until then a control shows its own.
  private(set) var pending = 0
  var gestures = Gestures()

  private(set) lazy var widget = build()
  /// The widget, or the frame around it.
  private(set) lazy var outer =
    props["border"]?.string == nil || floats
    ? widget : Object(gtk_frame_get_type(), ["child": widget], style: "framed")

  private var handlers: [Object.Handler] = []
  private var isDrawn = false
  private var isShowing = false
  private var shownName: String?

  required init(_ node: Node, in surface: Surface, under parent: View?) {
    (self.node, props, self.surface, self.parent) = (node, node.props, surface, parent)
  }

  static func make(_ node: Node, in surface: Surface, under parent: View?) -> View {
    let view = type(for: node, in: surface).init(node, in: surface, under: parent)
    (surface.views[node.id], byWidget[view.outer]) = (view, view)
    return view
  }

  /// The innermost view that holds a widget.
  static func around(_ widget: Object) -> View? {
    widget.ancestry.lazy.compactMap { byWidget[$0] }.first { _ in true }
  }

  private static func type(for node: Node, in surface: Surface) -> View.Type {
    if LongTextView.isNeeded(for: node) { return LongTextView.self }
    return node.kind == "picker" && !PickerView.fits(node, in: surface)
      ? DropDownView.self : kinds[node.kind] ?? StackView.self
  }

  // MARK: What a kind says

  func build() -> Object { Object(adw_bin_get_type()) }
  /// Makes the widgets show `props`.
  func show() {}
  var childNodes: [Node] { node.children }
  /// What takes the focus.
  var control: Object? { nil }
  /// What needs a name for assistive technology.
  var named: Object? { control }
  /// Whether it is shown above its surface, rather than in its parent.
  var floats: Bool { false }
  /// Whether it looks wrong if it is stretched.
  var keepsSize: Bool { false }
  var isTyping: Bool { false }
  /// Whether an input method has the keys.
  var isComposing: Bool { false }
  /// Whether the focus is in a field of its own, of which the viewer does not know.
  var hasOwnField: Bool { false }
  func use(of key: String) -> Use { .none }
  /// Sends what it has held back of the last key's work. It is called before the next key.
  func sendDraft() {}
  func takeFocus() -> Bool { focusTarget.map { gtk_widget_grab_focus($0()) != 0 } ?? false }
  /// Called when the desktop's style has changed, or may have while it was not shown.
  func restyle() { redraw() }
  /// These three are called in each frame, once it watches painting.
  func willLayOut() {}
  func didLayOut() {}
  func didPaint() { reportSize() }

  /// Called when all of its surface has been drawn.
  func settle() {
    guard let named = named ?? (props["label"] == nil ? nil : outer), case let name = name, name != shownName
    else { return }
    shownName = name
    // A frame's title names its child already.
    if named != widget || outer == widget || props.text("title") != name { named.setName(name) }
  }

  /// The views in it that Tab stops at.
  var stops: [View] { (focusTarget == nil ? [] : [self]) + children.filter { !$0.floats }.flatMap(\.stops) }

  // MARK: Drawing

  var ancestry: some Sequence<View> { sequence(first: self, next: \.parent) }
  var focusTarget: Object? { isDisabled ? nil : control ?? (takesKeys ? outer : nil) }

  /// A row's keys work while it is selected, and its list has the focus.
  private var takesKeys: Bool {
    (wants("focus") || props["keys"] != nil && !(parent is RowsView)) && children.allSatisfy(\.stops.isEmpty)
  }

  func canShow(_ new: Node) -> Bool {
    new.id == node.id && new.kind == node.kind && Self.type(for: new, in: surface) == Swift.type(of: self)
      && (new.props["border"] == nil) == (props["border"] == nil)
  }

  func update(_ new: Node) {
    let disabled = new.props.flag("disabled") || parent?.isDisabled == true
    guard !isDrawn || new != node || disabled != isDisabled else { return }
    if new.props.flag("autofocus"), !isDrawn || !props.flag("autofocus") { surface.wanted = new.id }
    (node, props, isDisabled, isDrawn) = (new, new.props, disabled, true)
    redraw()
  }

  func redraw() {
    guard !isGone else { return }
    quietly {
      showBox()
      show()
    }
    if control == nil, takesKeys || outer["focusable"] != 0 && !(self is TextView) {
      outer.set(["focusable": takesKeys])
      outer.setStyle("focusable")
    }
    listenForGestures()
  }

  /// Changes widgets without taking their signals for a person's doing.
  func quietly(_ change: () -> Void) {
    let was = isShowing
    isShowing = true
    change()
    isShowing = was
  }

  /// Brings `children` up to date, and returns those that need a place.
  @discardableResult
  func updateChildren() -> [View] {
    var old = Dictionary(children.map { ($0.node.id, $0) }) { $1 }
    let (before, nodes) = (children, ancestry.dropFirst(200).contains { _ in true } ? [] : childNodes)
    let kept = nodes.map { node in old.removeValue(forKey: node.id).flatMap { $0.canShow(node) ? $0 : nil } }
    let staying = Set(kept.compactMap { $0.map(ObjectIdentifier.init) })
    for child in before where !staying.contains(ObjectIdentifier(child)) { drop(child) }
    children = zip(kept, nodes).map { $0 ?? makeChild($1) }
    for (child, node) in zip(children, nodes) { child.update(node) }
    return children.filter { !$0.floats }
  }

  func makeChild(_ node: Node) -> View { View.make(node, in: surface, under: self) }
  func drop(_ child: View) { child.retire() }

  /// It and all the views in it.
  var family: [View] { [self] + children.flatMap(\.family) }

  func retire() {
    if shell.focus.view === self { shell.keyboard.noteLoss(of: self) }
    isGone = true
    for handler in handlers { handler.disconnect() }
    if outer.holdsFocus { gtk_window_set_focus(shell.window(), nil) }
    for child in children { child.retire() }
    (handlers, children, Self.byWidget[outer]) = ([], [], nil)
    if surface.views[node.id] === self { surface.views[node.id] = nil }
    surface.watchers.removeAll { $0 === self }
  }

  /// Its own words, or else the text beside it, or else the title around it.
  private var name: String {
    let field = ancestry.first { $0.props["role"] == "field" }?.node.children.first {
      $0.props["role"] == "label"
    }
    let own = [props.text("label"), field?.words ?? "", props.text("title"), props.text("placeholder")]
    let around = ancestry.lazy.flatMap { view -> [String] in
      guard let parent = view.parent else { return [] }
      let index = parent.children.firstIndex { $0 === view } ?? 0
      let beside = [index - 1, index + 1].compactMap { parent.children[safe: $0] as? TextView }
      return (parent.node.isRow ? beside.map(\.node.words) : []) + [parent.props.text("title")]
    }
    return own.first { !$0.isEmpty } ?? around.first { !$0.isEmpty } ?? surface.title
  }

  // MARK: Events

  func wants(_ event: String) -> Bool { !isDisabled && props.list("events").contains(.string(event)) }

  /// Handles a signal for as long as the view lasts, unless its own drawing caused that.
  func listen(
    _ object: Object, _ signal: String, always: Bool = false, _ handle: @escaping ([GValue]) -> Void
  ) {
    handlers.append(object.on(signal) { [self] in if always || !isShowing { handle($0) } })
  }

  /// Sends an event. With `steers`, it may open a field or a form, so even typing waits for its answer.
  func emit(
    _ type: String, _ value: Value? = nil, with extra: Value.Object = [:], steers: Bool = false,
    then: @escaping () -> Void = {}
  ) {
    guard !isGone else { return }
    // The click that led to it may have moved the focus.
    if steers { shell.focus.settle() }
    var params = Value.Object((Array(surface.address) + Array(extra)).map { ($0.key, $0.value) })
    (params["target"], params["type"], params["value"]) = (.string(node.id), .string(type), value)
    let finish = { [surface] (answer: Client.Answer) in
      if case .failure(let failure) = answer,
        !Self.harmlessFailures.contains(failure.code) || extra["row"] != nil
      {
        shell.notices.warn("\(surface.title): \(failure.message)")
      }
      then()
    }
    guard !["hover", "sizeChange", "pointerDrag"].contains(type) else {
      return client.request("event", params, then: finish)
    }
    shell.keyboard.request("event", params, holding: steers ? .everything : .allButTyping, then: finish)
  }

  /// Sends a control's value, and then shows what the feature made of it.
  func propose(_ type: String, _ value: Value? = nil, with extra: Value.Object = [:], steers: Bool = false) {
    pending += 1
    emit(type, value, with: extra, steers: steers) { [self] in
      pending -= 1
      guard pending == 0, !isGone else { return }
      redraw()
      settle()
    }
  }
}
