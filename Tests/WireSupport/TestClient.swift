import FacetConfig
import FacetProtocol
import FacetTestSupport
import FacetWorkspace

extension WorkspaceFactory {
  /// The factory for a config, which runs process plugins and has no live handlers.
  package init(config: String, plugins: [Plugin], callTimeout: Duration = .seconds(60)) throws {
    let assembler = Assembler(
      name: "facet", plugins: plugins, environment: ProcessInfo.processInfo.environment
    ) {
      Plugin(process: $0, callTimeout: callTimeout)
    }
    self = try assembler.assemble(YAMLDocument(SourceFile(config, name: "config.yaml"))).factory
  }
}

/// A client of a host in this process, which takes its turns only while a test waits or writes.
package final class TestClient {
  package let host: WorkspaceHost
  package let connection: Connection
  /// What the server has written and no test has taken yet.
  package private(set) var unread: [Value] = []
  /// Whether output is taken from the server. A client that has stopped reading leaves it there.
  package var isReading = true
  private let heard = Locked<[String]>([])
  private var lastID = 0

  package convenience init(_ factory: WorkspaceFactory, grace: Duration = .seconds(60)) throws {
    self.init(on: try WorkspaceHost(factory, ownsProcess: false), as: .owner, grace: grace)
    host.leavesExitToFrontend = true
  }

  /// A further client of a host.
  package init(on host: WorkspaceHost, as role: Connection.Role = .guest, grace: Duration = .seconds(60)) {
    var role = role
    role.grace = grace
    self.host = host
    connection = Connection(on: host, as: role) { [heard] warning in heard.withLock { $0.append(warning) } }
    host.add(WeakFrontend(client: self))
  }

  package var warnings: [String] { heard.current }

  package func write(_ line: String) {
    connection.receive(Array((line + "\n").utf8))
    host.takeTurn(by: .now)
  }

  /// Writes a request, and returns its id.
  @discardableResult
  package func request(_ method: String, _ params: Value = [:]) -> Value {
    lastID += 1
    write(Self.request(.int(lastID), method, params).json)
    return .int(lastID)
  }

  package static func request(_ id: Value?, _ method: String, _ params: Value = [:]) -> Value {
    var request: Value.Object = ["jsonrpc": "2.0", "method": .string(method), "params": params]
    request["id"] = id
    return .object(request)
  }

  /// The result of a request. An error is thrown as an `RPCError`.
  @discardableResult
  package func call(_ method: String, _ params: Value = [:]) async throws -> Value {
    try await result(of: request(method, params))
  }

  @discardableResult
  package func send(_ action: String, _ args: Value = [:], to feature: String, wait: Bool = false)
    async throws -> Value
  {
    try await call(
      "send", ["feature": .string(feature), "action": .string(action), "args": args, "wait": .bool(wait)])
  }

  package func state(of feature: String) async throws -> Value? {
    try await call("get", ["feature": .string(feature)])["state"]
  }

  package func result(of id: Value) async throws -> Value {
    guard case .response(_, let result) = try Message(await next { $0["id"] == id && $0["method"] == nil })
    else {
      throw FacetError(.invalid, "the answer to \(id) is not one")
    }
    return try result.get()
  }

  /// Waits for the first message that matches, and takes it.
  package func next(where matches: (Value) -> Bool = { _ in true }) async throws -> Value {
    _ = try await eventually { try pump().contains(where: matches) }
    guard let position = unread.firstIndex(where: matches) else {
      throw FacetError(.timedOut, "no such message came, only \(unread)")
    }
    return unread.remove(at: position)
  }

  package func next(_ method: String) async throws -> Value {
    try await next { $0["method"]?.string == method }
  }

  /// Takes all that has been written by now.
  package func takeAll() throws -> [Value] {
    defer { unread = [] }
    return try pump()
  }

  /// Ends the input, and waits for the exit status.
  @discardableResult
  package func finish() async throws -> Int32? {
    connection.endInput()
    _ = try await eventually {
      try pump()
      return connection.outcome != nil
    }
    if host.leavesExitToFrontend { _ = try host.end() }
    return try connection.outcome?.get()
  }

  @discardableResult
  private func pump() throws -> [Value] {
    host.takeTurn(by: .now)
    while isReading, case let bytes = connection.outbox.unsent, !bytes.isEmpty {
      unread += try bytes.split(separator: 0x0A).map { try Value(json: $0) }
      connection.outbox.take(bytes.count)
      host.takeTurn(by: .now)
    }
    return unread
  }
}

/// Lets a client keep its host, rather than be kept by it.
private final class WeakFrontend: Frontend {
  let exitStatus: Int32? = nil
  private weak let client: TestClient?

  init(client: TestClient) { self.client = client }

  func addWaits(to waits: inout WorkspaceHost.Waits) { waits.wake(at: client?.connection.deadline) }
  func takeInput(ready: [Int32]) {}
  func show() { client?.connection.update() }
  func finish() { client?.connection.finish() }
}
