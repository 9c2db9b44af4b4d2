import FacetUI

/// The form for a new book. Its rule is in `update`, so that every front end has it.
public struct BookForm: Feature {
  /// What has been typed.
  public struct Draft: Codable, Equatable, Sendable {
    /// It must not be blank.
    public var title = ""
    /// It may be empty.
    public var author = ""
  }

  /// The draft, and why it was refused.
  public struct State: Codable, Equatable, Sendable {
    /// What has been typed.
    public var draft = Draft()
    /// Present from a refusal until the next edit.
    public var problem: String?
  }

  /// Its parent adds the book once it is submitted with no problem.
  public enum Action: ViewAction, Sendable {
    case edited(Draft)
    case submitted

    /// It has no effects.
    public var isEffectOnly: Bool { false }
  }

  /// An empty form.
  public let initialState = State()

  /// Applies an action.
  public func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .edited(let draft): state = State(draft: draft)
    case .submitted:
      state.problem = state.draft.title.allSatisfy(\.isWhitespace) ? "A book needs a title." : nil
    }
    return .none
  }

  /// Two fields and a button.
  public func view(_ state: State, send: Send<Action>) -> some View {
    let draft = send.binding(state.draft, Action.edited)
    Form(failure: state.problem.map { FacetError(.invalid, $0) }, onSubmit: { send(.submitted) }) {
      FormField("Title", text: draft.title)
      FormField("Author", text: draft.author)
    }
  }
}
