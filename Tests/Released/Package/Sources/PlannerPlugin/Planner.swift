// swift-format-ignore-file
import FacetUI
import Names

struct Planner: Feature {
  struct State: Codable, Equatable {
    var jobs: [Job.State] = []
    var host = Host(name: "home")
    var tab = "Day"
    @Transient var search: Search.State?
    @Transient var problem: String?
  }

  enum Action: Codable, Equatable {
    case add(title: String)
    case show(tab: String)
    case count, find, leave, dismiss
    case failed(FacetError)
    case job(Int, Job.Action)
    case search(Search.Action)
  }

  let settings: Settings
  let initialState = State()
  let jobs = Children(Job(), state: \State.jobs, action: Action.job)
  let search = Child(Search(), state: \State.search, action: Action.search)

  var children: [ChildLink<State, Action>] { [jobs, search] }
  var handlers: Handlers { Handlers().merging(Search().handlers) }

  var migrations: [Migration] {
    [Migration { fields in fields["jobs"] = fields["tasks"] }]
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] { [.on(.meetings, send: Action.add)] }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .add(let title):
      guard state.jobs.count < settings.limit else { return .send(.failed(FacetError(.tooLarge, "A full day"))) }
      state.jobs.append(Job.State(id: state.jobs.count + 1, title: title))
      state.search = nil
      return .run { context in
        _ = try await context.request(Storage.set("last", to: title))
      } catch: { .failed($0) }
    case .show(let tab): state.tab = tab
    case .count: return .reply(state.jobs.count)
    case .find: state.search = Search.State()
    case .dismiss: state.search = nil
    case .leave:
      let output = state.jobs.map(\.title).joined(separator: ", ")
      return .run { context in _ = try? await context.request(HostApp.exit(status: 3, output: output)) }
    case .failed(let error): state.problem = error.message
    case .job(let id, let action): return jobs.update(&state, id: id, action)
    case .search(let action): return search.update(&state, action)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Tabs(selection: send.binding(state.tab, Action.show), options: ["Day", "Controls", "Display"]) { tab in
      switch tab {
      case "Controls": Controls()
      case "Display": Display()
      default:
        Markdown("*\(settings.owner)* at \(state.host.name)").color(Theme.plain.heading)
        Form("Jobs") { ForEach(state.jobs) { jobs.view($0, send: send) } }
        Tree(settings.breaks.map(\.name))
        Chart(state.jobs.map(\.minutes))
        Menu(["Tea", "Walk"]) { send(.add(title: $0)) }.id("menu")
      }
    }
    if state.search != nil {
      Dialog("Meetings", onCancel: { send(.dismiss) }) { search.view(state.search, send: send) }
    }
    if let problem = state.problem { Toast(problem) }
  }
}
