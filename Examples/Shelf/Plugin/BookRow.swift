import FacetUI

/// One book of the list.
public struct Book: Codable, Equatable, Identifiable, Sendable {
  /// Never used again, as the book's note is stored under it.
  public let id: Int
  /// Never blank.
  public var title: String
  /// It may be empty.
  public var author: String
  /// Whether it has been ticked off.
  public var isRead = false
}

/// A row of the list.
public struct BookRow: Feature {
  /// What can be done in the row itself.
  public enum Action: ViewAction, Sendable {
    case toggled

    /// It has no effects.
    public var isEffectOnly: Bool { false }
  }

  /// Its parent makes the real ones.
  public let initialState = Book(id: 0, title: "", author: "")

  /// Applies an action.
  public func update(_ state: inout Book, _ action: Action) -> Effect<Action> {
    state.isRead.toggle()
    return .none
  }

  /// A tick, the title and the author.
  public func view(_ state: Book, send: Send<Action>) -> some View {
    HStack {
      Toggle(isOn: Binding(state.isRead) { _ in send(.toggled) })
      (Text(state.title) + Text("  \(state.author)").dim()).lineLimit(1)
    }
  }
}
