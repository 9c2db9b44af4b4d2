import FacetUI

/// A form of three checked fields.
struct Composer: Feature {
  struct Draft: Codable, Equatable {
    var title = ""
    var reporter = ""
    var people = ""
  }

  struct State: Codable, Equatable {
    var draft = Draft()
    @Transient var saving = Loadable<Done>()
  }

  enum Action: Codable {
    case edited(Draft)
    case submitted, finished
  }

  let bug: Desk.Bug?
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    if case .edited(let draft) = action { state.draft = draft }
    guard case .submitted = action, let people = Int(state.draft.people) else { return .none }
    let request = CreateTicket(
      title: state.draft.title, hoursEach: 40 / (bug == .form ? people : max(people, 1)))
    return load(\.saving, then: .finished) { try await $0.request(request) }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    let draft = send.binding(state.draft, Action.edited)
    Form(
      isSubmitting: bug != .twice && state.saving.isLoading, failure: state.saving.error,
      onSubmit: { send(.submitted) }
    ) {
      FormField("Title", text: draft.title).check(state.draft.title.count > 3, or: "Say more.")
      FormField("Reporter", text: draft.reporter).check(
        state.draft.reporter.contains("@"), or: "It is no address.")
      FormField("People", text: draft.people).check(
        (0...9).contains(Int(state.draft.people) ?? -1), or: "Up to 9.")
    }
  }
}
