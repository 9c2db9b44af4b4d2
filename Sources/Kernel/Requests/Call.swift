/// A request on its way to whatever will answer it, with its type erased.
package struct Call: Sendable {
  /// Where the items of a stream go.
  package struct Sink: Sendable {
    /// Returns once the effect has taken the item; throws `CancellationError` once it wants no more.
    package var emit: @Sendable (Answer) async throws -> Void
    /// Says that the items that exist by now have been emitted.
    package var caughtUp: @Sendable () -> Void

    package init(
      emit: @escaping @Sendable (Answer) async throws -> Void, caughtUp: @escaping @Sendable () -> Void
    ) {
      self.emit = emit
      self.caughtUp = caughtUp
    }
  }

  /// The id of the feature instance that asks.
  package let feature: String
  package private(set) var request: any CapabilityRequest
  /// The viewer whose input led to it, if one did.
  package var viewer: ViewerID?
  /// The scope of the instance that asks, if it is not shared by all viewers.
  package var scope: ScopeID?
  /// The lasting name of the instance that asks, if that is not its id.
  package var storageName: String?
  /// The name of the person whose job makes it.
  package var person: String?
  /// Takes a program's output as it comes. What a handler has passed to this, it leaves out of its answer.
  package var onOutput: (@Sendable (Program.Chunk) async -> Void)?
  package var longOutput: LongOutput?
  /// Present exactly when the request is a stream.
  package var sink: Sink?

  package init(feature: String, request: any CapabilityRequest, viewer: ViewerID? = nil, sink: Sink? = nil) {
    self.feature = feature
    self.request = request
    self.viewer = viewer
    self.sink = sink
  }

  package var capability: String { type(of: request).capability }
  package var operation: String { type(of: request).operation }

  /// Who asks, as handlers and clients are told. Storage outlives an id, and so goes by the lasting name.
  package var asker: String { capability == Storage.Get.capability ? storageName ?? feature : feature }

  /// The program that it runs and its arguments, if it runs one.
  package var command: [String]? {
    let program = request as? Program ?? (request as? Program.Stream)?.program
    return (program?.command ?? (request as? HostApp.Run)?.command)?.arguments
  }

  /// It with a variable for the program that it runs, if it runs one and does not set that variable itself.
  package func setting(_ name: String, to value: String?) -> Call {
    func add(to environment: inout [String: String]) { environment[name] = environment[name] ?? value }
    var call = self
    switch request {
    case var program as Program:
      add(to: &program.environment)
      call.request = program
    case var stream as Program.Stream:
      add(to: &stream.program.environment)
      call.request = stream
    case var run as HostApp.Run where value != nil:
      var environment = run.environment ?? [:]
      add(to: &environment)
      run.environment = environment
      call.request = run
    default: break
    }
    return call
  }

  /// The request as stubs, recordings and clients see it.
  package var arguments: Value {
    get throws(FacetError) { try Value(encoding: request) }
  }
}

/// A response, or one item of a stream: typed if a live handler gave it, and a `Value` otherwise.
package struct Answer: Sendable {
  private let content: any Codable & Sendable

  /// What a stream returns when it ends.
  package static let end = Answer(Value.null)

  package init(_ content: some Codable & Sendable) { self.content = content }

  package var value: Value {
    get throws(FacetError) { try Value(encoding: content) }
  }

  package func typed<Typed: Decodable>() throws(FacetError) -> Typed {
    if type(of: content) == Typed.self, let typed = content as? Typed { return typed }
    return try value.decoded()
  }

  package func typed<Typed: Decodable>(for call: Call) throws(FacetError) -> Typed {
    do {
      return try typed()
    } catch {
      throw FacetError(.invalid, "the answer to \(call.capability) \(call.operation) does not fit: \(error)")
    }
  }
}

/// Answers a call. For a stream it emits into the call's sink, and returns ``Answer/end`` when there is no more.
package typealias Responder = @Sendable (Call) async throws -> Answer

/// Stands between a feature and its handlers: it answers a call itself, or passes it to `next`.
package typealias Interceptor = @Sendable (_ call: Call, _ next: Responder) async throws -> Answer

/// What makes a program's long output quicker to take. A handler may ignore it.
package struct LongOutput: Sendable {
  /// What it is likely to be.
  package let expected: [UInt8]
  /// Takes its start, before the answer.
  package let preview: @Sendable ([UInt8]) async -> Void
}

extension Call {
  /// The call with the path that it works on changed. A program with no directory has the path `.`.
  package func movingPath(by move: (String) -> String) -> Call {
    var call = self
    func change<Kind: CapabilityRequest>(_: Kind.Type, _ edit: (inout Kind) -> Void) {
      guard var request = request as? Kind else { return }
      edit(&request)
      call.request = request
    }
    func moveFile(_ database: inout String) {
      if DatabaseAddress(database) == nil { database = move(database) }
    }
    change(Program.self) { $0.directory = move($0.directory ?? ".") }
    change(Program.Stream.self) { $0.program.directory = move($0.program.directory ?? ".") }
    change(Files.Read.self) { $0.path = move($0.path) }
    change(Files.Write.self) { $0.path = move($0.path) }
    change(Files.Stream.self) { $0.path = move($0.path) }
    change(Files.List.self) { $0.path = move($0.path) }
    change(SQL.Query.self) { moveFile(&$0.database) }
    change(SQL.Execute.self) { moveFile(&$0.database) }
    return call
  }
}
