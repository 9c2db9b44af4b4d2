import FacetUI

/// The files of a folder, each of which is a child. `docs/features.md` links to it.
struct Notes: Feature {
  struct State: Codable, Equatable {
    var notes: [Note.State] = []
    var isLoading = true
    var problem: String?
  }

  enum Action: Codable {
    case listed([Files.Entry])
    case failed(FacetError)
    case note(Note.State.ID, Note.Action)
  }

  let folder: String
  let initialState = State()

  let notes = Children(Note(), state: \State.notes, action: Action.note)
  var children: [ChildLink<State, Action>] { [notes] }

  func start(_ state: State) -> Effect<Action> {
    .run { context in
      await context.send(.listed(try await context.request(Files.list(folder))))
    } catch: { error in
      .failed(error)
    }
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .listed(let entries):
      state.notes = entries.filter { !$0.isFolder }.map { Note.State(id: "\(folder)/\($0.name)") }
      state.isLoading = false
    case .failed(let error):
      (state.problem, state.isLoading) = (error.message, false)
    case .note(let id, let action):
      return notes.update(&state, id: id, action)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    status(state)
    List(state.notes) { notes.view($0, send: send) }
  }
}

extension Notes {
  @ViewBuilder
  func status(_ state: State) -> some View {
    if state.isLoading { Spinner("Reading \(folder)") }
    if let problem = state.problem { Text(problem).color(.error) }
  }
}

/// One file, whose lines a double click counts.
struct Note: Feature {
  struct State: Codable, Equatable, Identifiable {
    var id = ""
    var detail = ""
  }

  enum Action: Codable {
    case count
    case described(String)
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .count:
      return .run { [path = state.id] context in
        let bytes: [UInt8] = try await context.request(Files.read(path)).data
        await context.send(.described("\(bytes.count { $0 == 0x0A }) lines"))
      } catch: { error in
        .described(error.message)
      }
    case .described(let text):
      state.detail = text
      return .none
    }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Text("\(state.id) \(state.detail)").onClick { (click: Click) in
      if click.button == .left, click.count == 2 { send(.count) }
    }
  }
}
