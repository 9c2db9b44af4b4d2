import FacetScreen

/// A count with one button, and actions of every kind.
struct Tally: Feature {
  struct State: Codable, Equatable {
    var count = 0
    var isAsking = false
    var note = ""
  }

  enum Action: Codable {
    case increment, decrement, ask, dismiss
    case set(value: Int)
    case greet(name: String, times: Int?)
    case focus(feature: String?, node: String?)
    case exit(status: Int)
    case failed(FacetError)
  }

  static let plugin = makePlugin("tally", Tally()) { action in
    var increment = action("increment", "+", "Add one.")
    increment.repeats = true
    var greet = action("greet", nil, "Say hello.")
    greet.returns = .string
    return [
      increment, action("decrement", "-", "Take one away."), action("ask", "a", ""),
      action("set", nil, "Set the count."), greet, action("focus", nil, ""), action("exit", nil, ""),
    ]
  }

  var initialState: State { State() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .increment: state.count += 1
    case .decrement: state.count -= 1
    case .set(let value): state.count = value
    case .ask: state.isAsking = true
    case .dismiss: state.isAsking = false
    case .greet(let name, let times): return .reply(String(repeating: "Hello, \(name)!", count: times ?? 1))
    case .focus(let feature, let node): return ask(HostApp.focus(feature: feature, node: node))
    case .exit(let status): return ask(HostApp.exit(status: status, output: "bye"))
    case .failed(let error): state.note = error.message
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack(alignment: .start) {
      Text("Count: \(state.count)")
      Button("More") { send(.increment) }.id("more")
      if !state.note.isEmpty { Text(state.note) }
      if state.isAsking {
        Dialog("Sure?", onCancel: { send(.dismiss) }, content: { Button("Yes") { send(.dismiss) } })
      }
    }
  }

  private func ask(_ request: some Request) -> Effect<Action> {
    .run({ _ = try await $0.request(request) }, catch: Action.failed)
  }
}

/// A plain field above a secure one.
struct Login: Feature {
  struct State: Codable, Equatable {
    var name = ""
    var password = ""
  }

  enum Action: Codable {
    case clear
    case name(String)
    case password(String)
  }

  static let plugin = makePlugin("login", Login()) { [$0("clear", "ctrl+r", "Start again.")] }

  var initialState: State { State() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .clear: state = State()
    case .name(let text): state.name = text
    case .password(let text): state.password = text
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      TextField("Name", text: send.binding(state.name, Action.name)).id("name")
      TextField("Password", text: send.binding(state.password, Action.password), isSecure: true).id(
        "password")
    }
  }
}

func makePlugin(
  _ id: String, _ feature: some Feature,
  actions: ((_ name: String, _ key: String?, _ help: String) -> Manifest.Action) -> [Manifest.Action]
) -> Plugin {
  let position = SourcePosition(file: #filePath, line: #line, column: 1)
  var manifest = Manifest(
    id: id, name: id, implementation: .feature(typeName: id), capabilitiesPosition: position)
  manifest.capabilities = ["host"]
  manifest.actions = actions { name, key, help in
    Manifest.Action(
      name: name, help: help, keys: [key].compactMap { try? Key(parsing: $0 ?? "") }, position: position)
  }
  return Plugin(manifest: manifest) { (_: Value) in feature }
}
