import FacetUI

/// A book's own screen. Its note is in storage, so it outlasts the screen.
public struct BookDetail: Feature {
  /// The book, and its note once that has been read.
  public struct State: Codable, Equatable, Sendable {
    let id: Int
    /// The book's title.
    public let title: String
    let author: String
    /// What the reader wrote.
    public var note = Loadable<String>()
  }

  /// Kotlin gets a class for the first, and none for the second.
  public enum Action: ViewAction, Sendable {
    case noteChanged(String)
    case savingFailed(FacetError)

    /// Only the effect that saves can know that it failed.
    public var isEffectOnly: Bool {
      switch self {
      case .noteChanged: false
      case .savingFailed: true
      }
    }
  }

  /// Its parent makes the real ones.
  public let initialState = State(id: 0, title: "", author: "")

  /// Reads the note.
  public func start(_ state: State) -> Effect<Action> {
    load(\.note) { try await $0.request(Storage.get("note-\(state.id)"))?.string ?? "" }
  }

  /// Applies an action.
  public func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .noteChanged(let text):
      state.note = Loadable(text)
      return .run { [id = state.id] context in
        try await context.request(Storage.set("note-\(id)", to: text))
      } catch: {
        .savingFailed($0)
      }
    case .savingFailed(let error):
      state.note = Loadable(state.note.value, error: error)
      return .none
    }
  }

  /// The author, and the note in a field.
  public func view(_ state: State, send: Send<Action>) -> some View {
    Text(state.author)
    LoadingView(state.note) { TextField("Note", text: send.binding($0, Action.noteChanged)).autofocus() }
  }
}
