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
  private var nextID = 0

  /// Creates a stack with no screens, whose `top` is `nil`.
  public init() {}

  /// The screen that is shown.
  public var top: Entry? { entries.last }

  /// The screen with an id. Setting `nil` goes back to the one before it.
  public subscript(id id: Int) -> Screen? {
    get { entries.first { $0.id == id }?.screen }
    set {
      guard let position = entries.firstIndex(where: { $0.id == id }) else { return }
      if let newValue { entries[position].screen = newValue } else { entries.removeSubrange(position...) }
    }
  }

  /// Goes on to a screen.
  public mutating func push(_ screen: Screen) {
    entries.append(Entry(id: nextID, screen: screen))
    nextID &+= 1
  }

  /// Goes back one screen, if there is one.
  @discardableResult
  public mutating func pop() -> Screen? { entries.popLast()?.screen }

  /// Goes back to before the first screen.
  public mutating func popAll() { entries = [] }
}
