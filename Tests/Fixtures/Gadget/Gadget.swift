import FacetUI

struct Gadget: Feature {
  struct Roll: Request {
    typealias Response = Int
    static let capability = "dice"
    static let operation = "roll"
    var sides = 6
  }

  struct State: Codable, Equatable {
    var query = ""
    var password = ""
    var notes: [String] = []
    @Transient var isTicking = false
  }

  enum Action: Codable, Sendable {
    case roll, stamp, toggleTimer, visit, focusPassword, spin, logIn
    case queryChanged(String)
    case passwordChanged(String)
    case noted(String)
  }

  let settings: Settings
  var initialState: State { State() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .roll: return note { "rolled \(try await $0.request(Roll()) + settings.bonus)" }
    case .stamp: return note { "\($0.now.timeIntervalSince1970) \($0.makeUUID())" }
    case .toggleTimer: state.isTicking.toggle()
    case .visit:
      return note { context in
        let count = try await (context.request(Storage.get("visits"))?.int ?? 0) + 1
        _ = try await context.request(Storage.set("visits", to: count))
        return "visit \(count)"
      }
    case .focusPassword:
      return note { context in
        _ = try await context.request(HostApp.focus(node: "password"))
        return "focused"
      }
    case .spin: return .send(.spin)
    case .logIn:
      let request = get(["password": exchange(&state.password, with: ""), "token": settings.token])
      return note { try await $0.request(request).text }
    case .queryChanged(let text):
      state.query = text
      return note { try await $0.request(get(["q": text])).text }.debounce(id: "query", for: .seconds(60))
    case .passwordChanged(let text): state.password = text
    case .noted(let text): state.notes.append(text)
    }
    return .none
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.isTicking ? [.every(.milliseconds(7), send: .noted("tick"))] : []
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      TextField("Query", text: send.binding(state.query, Action.queryChanged)).id("query").autofocus()
      TextField("Password", text: send.binding(state.password, Action.passwordChanged), isSecure: true) {
        send(.logIn)
      }
      .id("password")
      Text("Notes: \(state.notes.count)")
      Text(state.notes.last ?? "")
    }
  }

  private func get(_ query: KeyValuePairs<String, String>) -> HTTP {
    HTTP.get(settings.address, query: query)
  }

  private func note(_ work: @escaping @Sendable (EffectContext<Action>) async throws -> String) -> Effect<
    Action
  > {
    .run {
      await $0.send(.noted(try await work($0)))
    } catch: {
      .noted("\($0.code.rawValue): \($0.message)")
    }
  }
}
