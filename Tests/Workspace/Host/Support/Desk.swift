import FacetWorkspace

/// A feature with all that differs between viewers: a hook, a long list, a secure field and host requests.
struct Desk: Feature {
  struct State: Codable, Equatable {
    var notes: [String] = []
    var password = ""
  }

  enum Action: Codable {
    case note(text: String)
    case typed(String)
    case copy, report, block, announce
    case open(url: String)
    case edit(suffix: String)
    case exit(status: Int)
  }

  private static let topic = Topic<String>("news")

  /// Once this is 1, `block` goes on in an update on an effect's thread, which sets it to 2 and waits for 3.
  var gate = Condition(0)
  let initialState = State()

  func subscriptions(_ state: State) -> [Subscription<Action>] { [.on(Self.topic, send: Action.note)] }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .note(let text): state.notes.append(text)
    case .typed(let text): state.password = text
    case .copy: return ask(HostApp.copy("text"))
    case .open(let url): return ask(HostApp.open(url))
    case .edit(let suffix): return ask(HostApp.edit(text: "", fileExtension: suffix))
    case .exit(let status): return ask(HostApp.exit(status: status))
    case .report: return .run { [state] in $0.log("the password is \(state.password)") }
    case .announce: return .publish("news", to: Self.topic)
    case .block:
      guard gate.read({ $0 == 1 }) else {
        return .run { [gate] context in
          gate.wait { $0 == 1 }
          await context.send(.block)
        }
      }
      gate.withLock { $0 = 2 }
      gate.wait { $0 == 3 }
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Drawer { send(.note(text: "closed")) }
    TextField("Password", text: send.binding(state.password, Action.typed), isSecure: true).id("password")
    List(count: 1_000) { Text("row \($0)") }.id("rows")
  }

  private func ask(_ request: some Request) -> Effect<Action> {
    .run {
      try await $0.request(request)
      await $0.send(.note(text: "done"))
    } catch: {
      .note(text: $0.code.rawValue)
    }
  }
}

private struct Drawer: Component {
  let onClose: @Sendable () -> Void

  func render(_ hooks: Hooks) -> some View {
    let isOpen = hooks.state(false)
    let _ = hooks.effect({}, cleanUp: onClose)
    Button(isOpen.value ? "Open" : "Shut") { isOpen.value.toggle() }.id("drawer")
  }
}

extension WorkspaceFactory {
  /// Desks with these ids, which save their state in memory.
  static func desks(_ ids: String..., gate: Condition<Int> = Condition(0)) -> WorkspaceFactory {
    let position = SourcePosition(file: "plugin.yaml", line: 1, column: 1)
    var manifest = Manifest(
      id: "desk", name: "Desk", implementation: .feature(typeName: "Desk"), capabilitiesPosition: position)
    (manifest.persists, manifest.capabilities) = (true, ["host"])
    manifest.actions = ["note", "copy", "report", "block", "announce", "exit", "open", "edit"].map {
      Manifest.Action(
        name: $0, keys: $0 == "copy" ? [Key(.character("y"), .control)] : [], position: position)
    }
    var configuration = Configuration()
    configuration.instances = ids.map { .init(id: $0, manifest: manifest, settings: [:]) }
    var factory = WorkspaceFactory(
      configuration: configuration, plugins: [Plugin(manifest: manifest) { (_: Value) in Desk(gate: gate) }])
    factory.stateStore = MemoryStateStore()
    return factory
  }
}

extension Pane {
  var notes: [String] { (try? state["notes"]?.array?.compactMap(\.string)) ?? [] }

  func node(_ id: String) -> Node? { root.first { $0.id == id } }
}
