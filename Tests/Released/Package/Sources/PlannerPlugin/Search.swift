// swift-format-ignore-file
import FacetUI

struct FindMeetings: Request, Equatable {
  typealias Response = [String]
  static let capability = "calendar"
  static let operation = "find"
  var prefix: String
}

extension Topic<String> {
  static let meetings = Topic("planner.meetings")
}

struct Search: Feature {
  struct State: Sampled, Equatable {
    static var samples: Samples<Self> {
      Samples().including([Self(query: "Re", found: ["Review"])]).values(["", "St"], for: \.query).validated { $0 }
    }

    var query = ""
    var found: [String] = []
  }

  enum Action: Codable, Equatable {
    case typed(String)
    case found([String])
    case chose(String)
  }

  let initialState = State()

  var handlers: Handlers {
    var handlers = Handlers()
    handlers.register(FindMeetings.self) { request, _ in ["Review", "Standup"].filter { $0.hasPrefix(request.prefix) } }
    return handlers
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .typed(let text):
      state.query = text
      return .run { context in
        await context.send(.found(try await context.request(FindMeetings(prefix: text))))
      } catch: { _ in .found([]) }
      .debounce(id: "search", for: .milliseconds(300))
    case .found(let found):
      state.found = found
      return .none
    case .chose(let title): return .publish(title, to: .meetings)
    }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    TextField("Title", text: send.binding(state.query, Action.typed)).frame(width: 20).autofocus()
    ForEach(state.found, id: \.self) { title in Button(title) { send(.chose(title)) } }
  }
}
