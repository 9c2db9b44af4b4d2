/// One tree of nodes in one rectangle of a screen. It lays the tree out and paints it, remembers the focus,
/// cursors and scroll offsets, and turns input into events.
///
/// Each step is taken only when something needs it: a key needs the current tree, a click its layout too,
/// and only `draw` paints. A surface is confined to one thread.
package final class Surface {
  /// What a painting depends on, besides the elements.
  private struct PaintInputs: Equatable {
    let generation: Int
    let appearance: Appearance
  }

  /// Events can change the tree, which can call for more events. This many rounds are made at a time.
  private static var roundLimit: Int { 8 }

  let scene = Scene()
  var focus = Focus()
  var pointer = PointerState()
  private let source: any NodeSource
  private let onError: (FacetError) -> Void
  /// Input that comes before the first drawing is read against a common screen size.
  private(set) var rect = Rect(x: 0, y: 0, width: 80, height: 24)
  private var isFocused = true
  /// The element that was last sent `focus` with `true`.
  private var announced: ScreenElement?
  /// Whether the elements are still those of the last frame that a person was shown.
  private var isAsShown = false
  private var keepsElements = false
  /// The list that has rows as they were shown.
  private var aimedList: ListElement?
  private var needsLayout = true
  private var needsReveal = false
  /// `nil` when it must be painted again.
  private var painted: (grid: Grid, inputs: PaintInputs)?
  private(set) var isASCII = false

  /// Surfaces that share one can paste what was copied in any of them.
  package var clipboard = Clipboard()
  /// Where the last drawing left the text cursor, if one is in view.
  package private(set) var cursor: Point?
  /// The time at which what was last drawn next changes by itself.
  package private(set) var nextFrame: Duration?

  /// `onError` is called for each event that the source refuses.
  package init(_ source: any NodeSource, onError: @escaping (FacetError) -> Void = { _ in }) {
    self.source = source
    self.onError = onError
  }

  // MARK: Drawing

  /// Paints all of a rectangle, unless the grid already shows what it would paint, and says whether it did.
  @discardableResult
  package func draw(
    into grid: Grid, in rect: Rect, appearance: Appearance, isFocused: Bool = true, time: Duration = .zero
  ) -> Bool {
    if rect != self.rect || isFocused != self.isFocused {
      (self.rect, self.isFocused) = (rect, isFocused)
      if !isFocused { focus.element?.closePopup() }
      setNeedsLayout(revealingFocus: true)
    }
    settle()
    let inputs = PaintInputs(generation: grid.generation, appearance: appearance)
    let isDue = nextFrame.map { $0 <= time } ?? false
    if let painted, painted.grid === grid, painted.inputs == inputs, !isDue { return false }
    let pass = PaintPass(
      grid: grid, appearance: appearance, focus: isFocused ? focus.element : nil, time: time)
    scene.paint(pass)
    (painted, cursor, nextFrame, isASCII) = ((grid, inputs), pass.cursor, pass.nextFrame, appearance.isASCII)
    return true
  }

  /// Makes the next `draw` paint, as it must after something else was drawn over the surface.
  package func invalidate() { painted = nil }

  /// The rows that it takes to show everything at a width, with nothing scrolled. Dialogs do not count.
  package func idealHeight(atWidth width: Int) -> Int {
    sync()
    return scene.root.heightDemand(forWidth: width).ideal
  }

  // MARK: What a person saw

  /// Says that the last drawing is on a screen, so that the next inputs are aimed at it.
  package func noteShown() {
    forgetShown()
    isAsShown = true
    aimedList = focus.element as? ListElement
    if let list = aimedList, let selection = list.selection {
      list.shownRows = ShownRows(list.node, position: selection)
    }
  }

  /// Says that an input may have changed the view, as its person expects.
  package func forgetShown() {
    aimedList.take()?.shownRows = nil
    isAsShown = false
  }

  /// Runs `body` on what was last shown, if no input has come since, whatever the source has made since.
  func asShown<Outcome>(_ body: () -> Outcome) -> Outcome {
    keepsElements = isAsShown
    defer { keepsElements = false }
    return body()
  }

  // MARK: Keeping up to date

  func setNeedsLayout(revealingFocus: Bool = false) {
    (needsLayout, painted) = (true, nil)
    if revealingFocus { needsReveal = true }
  }

  /// Brings the elements and the focus up to date with the source.
  func sync() {
    for _ in 0..<Self.roundLimit {
      if !keepsElements, scene.update(to: source.root) {
        isAsShown = false
        let old = focus.element
        focus.repair(in: scene.scope)
        setNeedsLayout(revealingFocus: focus.element !== old)
      }
      guard announceFocus() || announceSelection() else { return }
    }
  }

  /// Brings the layout up to date too, gets the rows that lists need for it, and tells views their sizes.
  func settle() {
    for round in 1...Self.roundLimit {
      sync()
      guard needsLayout else { return }
      layOut()
      let requests = round < Self.roundLimit ? scene.takeWindowRequests() + scene.takeSizeChanges() : []
      guard !requests.isEmpty else { return }
      send(requests)
    }
  }

  private func layOut() {
    scene.layOut(in: rect)
    if needsReveal, let element = focus.element {
      for ancestor in element.lineage(upTo: scene.scope).dropFirst() where ancestor.reveal(element.focusRect)
      {
        scene.layOut(in: rect)
      }
    }
    popup?.float(over: rect)
    (needsLayout, needsReveal) = (false, false)
  }

  /// Tells the node that lost the focus, or else the one that gained it, and says whether there is more to do.
  private func announceFocus() -> Bool {
    let holder = isFocused && focus.element?.box.events.contains(.focus) == true ? focus.element : nil
    guard holder !== announced else { return false }
    if let old = announced.take() {
      if old.isEnabled, old.box.events.contains(.focus) { send([old.event(.focus, false)]) }
    } else if let holder {
      announced = holder
      send([holder.event(.focus, true)])
    }
    return true
  }

  func send(_ events: [Node.Event]) {
    for event in events {
      let isMove = event.target == aimedList?.node.id && (event.kind == .select || event.kind == .window)
      if isMove { isAsShown = false } else { forgetShown() }
      do { try source.dispatch(event) } catch { onError(error) }
    }
  }
}
