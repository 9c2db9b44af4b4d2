/// The screens that a user has gone through to get here, most often as cases of an enum.
///
/// Each push gets an id that is never used again, so a screen hears nothing that was meant for an earlier one.
public struct ScreenStack<Screen: Codable & Equatable & Sendable>: Codable, Equatable, Sendable {
  /// A screen with its id.
  public struct Entry: Codable, Equatable, Identifiable, Sendable {
    /// What the screen's actions name it by.
    public let id: Int
    /// The screen's state.
    public var screen: Screen
  }

  /// The screens, from the first to the one that is shown.
  public private(set) var entries: [Entry] = []
  /// Those that a person has just gone back from, the nearest first, for a browser's Forward.
  @Transient package private(set) var ahead: [Screen] = []

  private var nextID = 0

  private enum CodingKeys: String, CodingKey { case entries, nextID }

  /// Creates a stack with no screens, whose `top` is `nil`.
  public init() {}

  /// The screen that is shown.
  public var top: Entry? { entries.last }

  /// The screen with an id. Setting `nil` goes back to the one before it.
  public subscript(id id: Int) -> Screen? {
    get { entries.first { $0.id == id }?.screen }
    set {
      guard let position = entries.firstIndex(where: { $0.id == id }) else { return }
      if let newValue { entries[position].screen = newValue } else { keep(position) }
    }
  }

  /// Goes on to a screen.
  public mutating func push(_ screen: Screen) {
    entries.append(Entry(id: nextID, screen: screen))
    (nextID, ahead) = (nextID &+ 1, [])
  }

  /// Goes back one screen, if there is one.
  @discardableResult
  public mutating func pop() -> Screen? {
    defer { keep(max(entries.count - 1, 0)) }
    return top?.screen
  }

  /// Goes back to before the first screen.
  public mutating func popAll() { keep(0) }

  /// Compares the screens and their ids.
  public static func == (left: Self, right: Self) -> Bool {
    left.nextID == right.nextID && left.entries == right.entries
  }

  /// Goes back until `depth` screens are left, or forward again, with what `reopen` makes of each screen.
  mutating func go(toDepth depth: Int, reopen: (Screen) -> Screen?) {
    var rest = (entries.dropFirst(depth).map(\.screen) + ahead)[...]
    keep(depth)
    while entries.count < depth, let screen = rest.popFirst().flatMap(reopen) { push(screen) }
    ahead = Array(rest)
  }

  private mutating func keep(_ count: Int) { (entries, ahead) = (Array(entries.prefix(count)), []) }
}
