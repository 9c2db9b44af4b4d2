extension ScreenElement {
  /// Deeper nodes are left out, so that no tree can overflow the stack.
  private static var depthLimit: Int { 200 }

  /// `child` is an element that lives on as one of the new one's children.
  static func make(_ node: Node, parent: ScreenElement?, depth: Int, keeping child: ScreenElement? = nil)
    -> ScreenElement
  {
    let element = type(for: node).init(node)
    element.parent = parent
    if let child { (element.children, child.parent) = ([child], element) }
    element.readProps()
    element.updateChildren(depth: depth)
    element.finishChange()
    return element
  }

  /// What draws each kind of the ``NodeCatalogue``.
  static let types: [Node.Kind: ScreenElement.Type] = [
    .stack: StackElement.self,
    .text: TextElement.self,
    .layers: LayersElement.self,
    .scroll: ScrollElement.self,
    .spacer: SpacerElement.self,
    .divider: DividerElement.self,
    .button: ButtonElement.self,
    .textField: TextFieldElement.self,
    .textEditor: TextEditorElement.self,
    .textViewer: TextViewerElement.self,
    .documentEditor: DocumentEditorElement.self,
    .toggle: ToggleElement.self,
    .picker: PickerElement.self,
    .slider: SliderElement.self,
    .tabs: TabsElement.self,
    .screenStack: ScreenStackElement.self,
    .list: ListElement.self,
    .treeRow: TreeRowElement.self,
    .listBullet: BulletElement.self,
    .dropDownPicker: DropDownElement.self,
    .menuButton: MenuElement.self,
    .splitPanes: SplitElement.self,
    .seriesChart: LineChartElement.self,
    .statGrid: StatGridElement.self,
    .table: TableElement.self,
    .row: RowElement.self,
    .progressBar: ProgressBarElement.self,
    .gauge: GaugeElement.self,
    .spinner: SpinnerElement.self,
    .sparkline: SparklineElement.self,
    .barChart: BarChartElement.self,
    .dialog: DialogElement.self,
    .toast: ToastElement.self,
    .canvas: CanvasElement.self,
  ]

  /// A custom kind is drawn as a stack of its children, which are its fallback.
  private static func type(for node: Node) -> ScreenElement.Type {
    switch node.kind {
    case .list where node.props["role"] == "tree": TreeElement.self
    case .list where node.props["role"] == "prose": ProseElement.self
    default: types[node.kind] ?? StackElement.self
    }
  }

  /// Takes the next rendering of its node, and says whether anything in it changed.
  final func update(to new: Node, depth: Int) -> Bool {
    let hasSameProps = node.props == new.props
    let hasSameChildren = node.children.sharesStorage(with: new.children)
    if hasSameProps, hasSameChildren { return false }
    node = new
    if !hasSameProps { readProps() }
    guard (!hasSameChildren && updateChildren(depth: depth)) || !hasSameProps else { return false }
    finishChange()
    return true
  }

  /// Whether it is known, without a look at its descendants, to show this very rendering.
  final func isCurrent(for new: Node) -> Bool {
    node.children.sharesStorage(with: new.children) && shows(new) && node.props == new.props
  }

  private func readProps() {
    let wasAutofocus = box.isAutofocus
    box = Box(node.props)
    isAutofocusPending = box.isAutofocus && (isAutofocusPending || !wasAutofocus)
    read(node.props)
  }

  private func finishChange() {
    measured = Measurements()
    var traits = ownTraits
    for child in children {
      traits.formUnion(
        child.box.isDisabled || child.isFloating ? child.traits.subtracting(.control) : child.traits)
    }
    if box.events.contains(.hover) { traits.insert(.hover) }
    if box.events.contains(.sizeChange) { traits.insert(.sizeChange) }
    if box.isAutofocus { traits.insert(.autofocus) }
    if isFocusStop { traits.insert(.control) }
    self.traits = traits
    didChange()
  }

  @discardableResult
  private func updateChildren(depth: Int) -> Bool {
    guard takesChildren, depth < Self.depthLimit else { return false }
    let nodes = node.children
    var hasChanged = false
    var kept = 0
    while kept < min(nodes.count, children.count), children[kept].shows(nodes[kept]) {
      if children[kept].update(to: nodes[kept], depth: depth + 1) { hasChanged = true }
      kept += 1
    }
    guard kept < max(nodes.count, children.count) else { return hasChanged }

    var pool = ElementPool(children[kept...])
    children.removeLast(children.count - kept)
    children.reserveCapacity(nodes.count)
    for node in nodes[kept...] {
      if let element = pool.take(for: node) ?? pool.takeFromInsideStack(for: node, among: nodes) {
        element.parent = self
        _ = element.update(to: node, depth: depth + 1)
        children.append(element)
      } else {
        let child = depth + 1 < Self.depthLimit ? pool.takeChild(ofStack: node) : nil
        children.append(Self.make(node, parent: self, depth: depth + 1, keeping: child))
      }
    }
    for case let element? in pool.elements { element.detach() }
    return true
  }

  fileprivate final func shows(_ other: Node) -> Bool {
    node.id.hasSameBytes(as: other.id) && node.kind == other.kind
      && (other.kind != .list || node.props["role"] == other.props["role"])
  }

  final func attach(to parent: ScreenElement) {
    (isAttached, self.parent) = (true, parent)
    for child in children { child.attach(to: self) }
  }

  final func detach() {
    (isAttached, parent) = (false, nil)
    for child in children { child.detach() }
  }
}

/// The children from before an update, each to be taken by the node with its id.
private struct ElementPool {
  /// A list that scrolled keeps the order of its rows, so a short scan usually saves hashing their ids.
  private static var scanLimit: Int { 64 }

  private(set) var elements: [ScreenElement?]
  private var next = 0
  private var positions: [String: Int]?

  init(_ elements: ArraySlice<ScreenElement>) { self.elements = elements.map { $0 } }

  mutating func take(for node: Node) -> ScreenElement? {
    position(for: node).flatMap { take(at: $0) }
  }

  // A view or a row that gains a sibling, such as a dialog, is put in a stack until the sibling goes. These two
  // carry its element, and so its focus, cursors and scrolling, into that stack and out again.

  /// The element whose place a new stack has taken, if the stack holds its node.
  mutating func takeChild(ofStack stack: Node) -> ScreenElement? {
    guard stack.kind == .stack, next < elements.count, let element = elements[next],
      stack.children.contains(where: element.shows)
    else { return nil }
    return take(at: next)
  }

  /// The element for a node that has taken the place of the stack around it.
  mutating func takeFromInsideStack(for node: Node, among siblings: [Node]) -> ScreenElement? {
    guard next < elements.count, let stack = elements[next], stack.node.kind == .stack,
      let position = stack.children.firstIndex(where: { $0.shows(node) }),
      !siblings.contains(where: stack.shows)
    else { return nil }
    defer { take(at: next)?.detach() }
    return stack.children.remove(at: position)
  }

  private mutating func take(at position: Int) -> ScreenElement? {
    next = position + 1
    return elements[position].take()
  }

  private mutating func position(for node: Node) -> Int? {
    if next < elements.count, elements[next]?.shows(node) == true { return next }
    if elements.count <= Self.scanLimit { return elements.firstIndex { $0?.shows(node) == true } }
    if positions == nil {
      let pairs = elements.indices.compactMap { index in elements[index].map { ($0.node.id, index) } }
      positions = Dictionary(pairs) { first, _ in first }
    }
    return positions?[node.id].flatMap { elements[$0]?.shows(node) == true ? $0 : nil }
  }
}
