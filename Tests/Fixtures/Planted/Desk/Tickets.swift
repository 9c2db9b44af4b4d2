import FacetUI

/// A team's tickets, loaded with a flag and actions of its own.
struct Tickets: Feature {
  struct State: Codable, Equatable {
    let team: Int
    var tickets: [Ticket] = []
    var filter = ""
    var row = 0
    @Transient var isWaiting = false

    var shown: [Ticket] { tickets.filter { filter.isEmpty || $0.title.contains(filter) } }
  }

  enum Action: Codable {
    case refresh, failed, delete, compose
    case loaded([Ticket])
    case filtered(String)
    case selected(Int?)
  }

  let bug: Desk.Bug?
  let initialState = State(team: 0)

  func start(_ state: State) -> Effect<Action> { .send(.refresh) }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .refresh:
      state.isWaiting = true
      return Effect.run { [team = state.team] in
        await $0.send(.loaded(try await $0.request(ListTickets(team: team))))
      } catch: { _ in
        .failed
      }
      .cancellable(id: "list", cancelInFlight: true)
    case .loaded(let tickets): (state.tickets, state.row, state.isWaiting) = (tickets, 0, false)
    case .failed: state.isWaiting = bug == .spinner
    case .filtered(let text):
      (state.filter, state.row) = (text, 0)
      precondition(bug != .mark || text != "[", "a pattern is not closed")
    case .selected(let id): state.row = state.shown.firstIndex { $0.id == id } ?? 0
    case .delete:
      guard let doomed = state.shown.dropFirst(state.row).first else { break }
      state.tickets.removeAll { $0.id == doomed.id }
      state.row = max(min(state.row, (bug == .filtered ? state.tickets : state.shown).count - 1), 0)
    case .compose: break
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    let shown = state.shown
    TextField("Filter", text: send.binding(state.filter, Action.filtered))
    if state.isWaiting { Spinner() }
    List(
      shown, selection: send.binding(shown.isEmpty ? nil : shown[state.row].id, Action.selected),
      row: { Text($0.title) }
    )
    .onKey("d", label: "delete") { send(.delete) }
    .onKey("r", label: "refresh") { send(.refresh) }
    .onKey("n", label: "new") { send(.compose) }
  }
}
