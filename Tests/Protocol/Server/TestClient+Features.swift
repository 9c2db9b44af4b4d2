import FacetCounter
import FacetLab
import FacetTodo
import FacetWireSupport
import FacetWorkspace

extension WorkspaceFactory {
  static func standard() throws -> WorkspaceFactory {
    try WorkspaceFactory(
      config: "features: {counter: {settings: {interval: 1ms}}, todo: {}, lab: {}}",
      plugins: [.counter, .todo, .lab])
  }
}

extension TestClient {
  convenience init(handles: Value = [], grace: Duration = .seconds(60)) async throws {
    try self.init(.standard(), grace: grace)
    try await call("initialize", ["handles": handles])
  }

  func answer(_ request: Value, _ member: String, _ value: Value) {
    write(Value.object(["jsonrpc": "2.0", "id": request["id"] ?? .null, member: value]).json)
  }

  /// Sends the lab an action with `wait`, and returns the request's id.
  func start(_ action: Value, _ args: Value = [:]) -> Value {
    request("send", ["feature": "lab", "action": action, "args": args, "wait": true])
  }
}
