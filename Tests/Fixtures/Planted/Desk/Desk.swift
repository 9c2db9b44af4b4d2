import FacetUI

/// A help desk of three screens, in which each bug lies some way in: teams, a team's tickets, and a new ticket.
struct Desk: Feature {
  enum Bug: String, CaseIterable {
    /// The list of teams takes whichever search is answered last.
    case stale
    /// A filter with an opening bracket is taken for a pattern.
    case mark
    /// The last of the filtered tickets is deleted, and the cursor is kept within all of them.
    case filtered
    /// The tickets' spinner is left when their request fails.
    case spinner
    /// Hours are divided by a number of people that may be zero.
    case form
    /// The form can be sent while it is being saved.
    case twice
  }

  struct State: Codable, Equatable {
    var query = ""
    var teams: [Team] = []
    var selection: Int?
    var path = ScreenStack<Screen>()
  }

  enum Screen: Codable, Equatable {
    case tickets(Tickets.State)
    case composer(Composer.State)
  }

  enum Action: Codable {
    case searched(String)
    case found([Team])
    case selected(Int?)
    case opened(Team)
    case screen(ScreenAction<Screen>)
  }

  let bug: Bug?
  let initialState = State()

  var screens: Screens<Self, Screen> {
    Screens(\.path, action: Action.screen) { [bug] screen in
      switch screen {
      case .tickets(let state): .feature(Tickets(bug: bug), state, as: Screen.tickets, title: "Tickets")
      case .composer(let state): .feature(Composer(bug: bug), state, as: Screen.composer, title: "New")
      }
    }
  }

  var children: [ChildLink<State, Action>] { [screens] }

  func start(_ state: State) -> Effect<Action> {
    Effect.run { context in
      if let teams = try? await context.request(FindTeams(text: state.query)) {
        await context.send(.found(teams))
      }
    }
    .cancellable(id: "search", cancelInFlight: bug != .stale)
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .searched(let query):
      state.query = query
      return start(state)
    case .found(let teams): state.teams = teams
    case .selected(let id): state.selection = id
    case .opened(let team): state.path.push(.tickets(Tickets.State(team: team.id)))
    case .screen(let action):
      if case .compose = action.of(Tickets.self) { state.path.push(.composer(Composer.State())) }
      guard case .finished = action.of(Composer.self), let id = action.id else {
        return screens.update(&state, action)
      }
      state.path[id: id] = nil
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    screens.view(state, send: send, title: "Teams") {
      TextField("Search", text: send.binding(state.query, Action.searched))
      List(
        state.teams, selection: send.binding(state.selection, Action.selected),
        onSubmit: { send(.opened($0)) },
        row: { Text($0.name) })
    }
  }
}
