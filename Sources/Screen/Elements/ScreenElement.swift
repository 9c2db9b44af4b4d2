/// A node on a screen: its parsed props, its place, and whatever the screen remembers for it, such as a
/// cursor. It lives for as long as its parent keeps a child of the same id and kind.
///
/// A subclass for each kind overrides what it needs. Elements never dispatch: they answer input with the
/// events that it means, or with `nil` if it means nothing to them.
class ScreenElement {
  /// What a subtree holds, so that a search can skip the subtrees without it.
  struct Traits: OptionSet {
    let rawValue: UInt8

    static var control: Self { Self(rawValue: 1) }
    static var floating: Self { Self(rawValue: 2) }
    static var list: Self { Self(rawValue: 4) }
    static var hover: Self { Self(rawValue: 8) }
    static var autofocus: Self { Self(rawValue: 16) }
    static var sizeChange: Self { Self(rawValue: 128) }
  }

  /// When an element takes all the room across its stack.
  enum Stretch { case always, unlessAligned, onlyByGrowing }

  struct Measurements {
    var width: Demand?
    var height: (forWidth: Int, demand: Demand)?
  }

  /// The node as it was last read.
  final var node: Node
  final var box = Box()
  final unowned var parent: ScreenElement?
  final var children: [ScreenElement] = []
  final var isAttached = true
  /// Its own traits and its descendants'.
  final var traits: Traits = []
  final var isAutofocusPending = false
  /// How many moves of the focus there had been when it last got it.
  final var focusTurn = 0
  final var measured = Measurements()
  /// What it was last sent with `sizeChange`.
  final var reportedSize: Size?
  /// The choices that it offers while it has the focus.
  final var popup: PopupElement?
  final private(set) var frame = Rect.zero
  /// The frame without its border and padding.
  final private(set) var content = Rect.zero

  required init(_ node: Node) { self.node = node }

  final func place(at frame: Rect) {
    self.frame = frame
    content = frame.inset(by: box.insets)
    arrange()
  }

  final func event(_ kind: Node.Event.Kind, _ value: Value = .null) -> Node.Event {
    Node.Event(kind, target: node.id, value: value)
  }

  // MARK: Reading a node

  /// Takes what is particular to the kind. `box` has been read already.
  func read(_ props: Value.Object) {}

  var takesChildren: Bool { false }

  /// Called last, whenever its props or any descendant changed.
  func didChange() {}

  var ownTraits: Traits { [] }

  // MARK: Layout

  /// The direction in which its children follow one another, if they do.
  var axis: Direction? { .vertical }

  var stretch: Stretch { .unlessAligned }

  /// Whether it grows without being told to.
  func grows(_ direction: Direction) -> Bool { false }

  func measureWidth() -> Demand { Demand(0) }

  func measureHeight(forWidth width: Int) -> Demand { Demand(1) }

  /// Places its children in `content`.
  func arrange() {}

  /// The children that `arrange()` placed, from back to front.
  var placedChildren: ArraySlice<ScreenElement> { [] }

  /// The `window` event for what it now needs to show, unless that has been sent.
  func takeWindowRequest() -> Node.Event? { nil }

  /// Scrolls so that a rectangle is in view, and says whether it moved.
  func reveal(_ rect: Rect) -> Bool { false }

  /// The part to keep in view while it has the focus.
  var focusRect: Rect { frame }

  /// The start of what the keys act on, such as the chosen option.
  var focusPoint: Point { Point(x: max(focusRect.x, content.x), y: max(focusRect.y, content.y)) }

  // MARK: Painting

  func paintContent(_ painter: Painter) {
    for child in placedChildren { child.paint(painter) }
  }

  // MARK: Input

  /// Whether the focus stops at it even if it does not ask for `focus` events.
  var isControl: Bool { false }

  /// Whether a letter would be typed into it, rather than be a command.
  var isTyping: Bool { false }

  /// The children in which the focus may stop.
  var focusableChildren: ArraySlice<ScreenElement> { children[...] }

  func handle(_ key: Key) -> [Node.Event]? { nil }

  /// Moves by a run of equal keys at once. Unlike other keys, these also come from focused descendants.
  func move(by key: Key, times: Int) -> [Node.Event]? { nil }

  /// Whether the meaning of a key depends on a layout that is up to date.
  func needsLayout(for key: Key) -> Bool { false }

  /// Whether the mouse can reach it, though the focus cannot.
  var takesPresses: Bool { false }

  /// A press of the left button on it, or on a descendant that had no use for it.
  func click(at point: Point, count: Int) -> [Node.Event]? { nil }

  /// The pointer moved with the button held, after a click that this element took.
  func drag(to point: Point) -> [Node.Event]? { nil }

  /// Whether a turn of the wheel moved it.
  func scroll(columns: Int, rows: Int) -> Bool { false }

  /// The texts by which it, or its parts, can be tapped.
  var labels: [String] { [] }

  /// A tap on one of its `labels`, or on the whole of it.
  func tap(label: Int?) -> [Node.Event]? { nil }

  var hints: [KeyHint] { [] }

  // MARK: Its popup

  /// The cells that its popup opens below or above, and is at least as wide as.
  var popupAnchor: Rect { frame }

  /// An item was chosen, and the popup has closed.
  func choose(fromPopup index: Int) -> [Node.Event] { [] }

  /// The user has chosen, backed out or moved the focus.
  func closePopup() { popup = nil }
}
