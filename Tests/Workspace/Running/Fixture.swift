import FacetKernel
import FacetTestSupport
import FacetWorkspace

/// A feature that notes what it is told, what it hears on a topic, and what it is answered.
struct Notebook: Feature {
  struct State: Codable, Equatable { var notes: [String] = [] }
  enum Action: Codable {
    case note(text: String)
    case ask, hidden
  }

  private static let topic = Topic<String>("greetings")

  let settings: Value
  let initialState = State()

  var handlers: Handlers {
    var handlers = Handlers()
    handlers.register(Lookup.self) { lookup, context in "\(lookup.name) for \(context.feature)" }
    return handlers
  }

  func start(_ state: State) -> Effect<Action> {
    settings["greeting"]?.string.map { .publish($0, to: Self.topic) } ?? .none
  }

  func stateAfterRestart(from state: State) -> State? {
    settings["carries"] == true ? State(notes: state.notes + ["carried"]) : nil
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] { [.on(Self.topic, send: Action.note)] }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    guard case .note(let text) = action else {
      return .run {
        await $0.send(.note(text: try await $0.request(Lookup("answer"))))
      } catch: {
        .note(text: $0.message)
      }
    }
    state.notes.append(text)
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View { Text(state.notes.joined(separator: ",")) }
}

/// Makes workspaces of notebooks that share one state store.
struct Fixture {
  let simulation = Simulation()
  var store: (any StateStore)? = MemoryStateStore()
  var capabilities = ["directory"]
  var document: String?
  var options = Workspace.Options()

  func factory(_ instances: KeyValuePairs<String, Value.Object>) -> WorkspaceFactory {
    let position = SourcePosition(file: "plugin.yaml", line: 7, column: 1)
    var manifest = Manifest(
      id: "notebook", name: "Notebook", implementation: .feature(typeName: "Notebook"),
      capabilitiesPosition: position)
    (manifest.persists, manifest.document) = (true, document)
    manifest.settings = document.map { [Setting(name: $0, type: .path)] } ?? []
    manifest.capabilities = capabilities
    manifest.actions = ["note", "ask"].map {
      Manifest.Action(name: $0, help: "Can \($0).", position: position)
    }
    var configuration = Configuration()
    configuration.instances = instances.map { .init(id: $0.key, manifest: manifest, settings: $0.value) }
    var factory = WorkspaceFactory(
      configuration: configuration, plugins: [Plugin(manifest: manifest, feature: Notebook.init)])
    factory.stateStore = store
    return factory
  }

  func start(_ instances: KeyValuePairs<String, Value.Object> = ["a": [:]]) throws -> Viewer {
    try start(factory(instances))
  }

  func start(_ factory: WorkspaceFactory) throws -> Viewer {
    var options = options
    options.executor = simulation.executor
    return try factory.makeWorkspace(options)
  }
}

extension Viewer {
  func note(_ text: String, in id: String = "a") throws {
    try feature(id).send("note", arguments: ["text": .string(text)])
  }
  func notes(of id: String = "a") throws -> Value? { try feature(id).state["notes"] }
}
