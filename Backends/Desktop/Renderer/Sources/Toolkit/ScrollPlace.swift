/// Keeps a list of equally high rows where its person has put it.
///
/// GTK holds some row at a share of the view's height, so the rows slide when that height changes. GTK 4.8 also loses
/// its place when it is scrolled twice in one frame.
struct ScrollPlace {
  enum Change { case none, scrolled, resized }

  private let bar: Object
  /// As the last layout left them. Between frames, only a person moves the top.
  private var (top, height) = (0.0, 0.0)
  /// Where the top was just before this frame's layout.
  private var wantedTop: Double?
  private var wasScrolledBack = false

  init(_ bar: Object) { self.bar = bar }

  /// Whether it was scrolled up, and has not been at the end since.
  var isScrolledBack: Bool { !isAtEnd && (wasScrolledBack || bar["value"] < top) }
  private var isAtEnd: Bool { bar["upper"] - bar["page-size"] - bar["value"] < Double(Cell.height) }

  /// Lets GTK go to a row, wherever the person has scrolled to so far.
  mutating func giveWay() { top = bar["value"] }

  mutating func willLayOut() { (wantedTop, wasScrolledBack) = (bar["value"], isScrolledBack) }

  /// Says what has happened since the last frame. If it `restores`, it puts the top back where GTK has lost it.
  mutating func didLayOut(restores: Bool) -> Change {
    defer { (top, height) = (bar["value"], bar["page-size"]) }
    guard let wanted = wantedTop.take(), height > 0 else { return .none }
    let change: Change = wanted != top ? .scrolled : bar["page-size"] != height ? .resized : .none
    if restores, change != .none { bar.set(["value": wanted]) }
    return change
  }
}
