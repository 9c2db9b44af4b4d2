import FacetKernel
import FacetSystem

/// The handlers that reach the real world: `http`, `storage`, `files`, `process`, `sql` and `location`.
///
/// Creating one opens, loads and starts nothing. Any thread may use it.
public final class LiveCapabilities: Sendable {
  private static let patienceForWrites = Duration.seconds(5)

  private let http: HTTPClient
  private let programs: ProgramRunner
  private let databases = DatabaseClient()
  private let storage: Handlers
  private let storageWorker = BlockingQueue()
  private let fileWorker = BlockingQueue()

  /// Creates handlers whose storage lasts as long as this object does.
  ///
  /// - Parameter environment: What programs inherit, and where proxies are named.
  public convenience init(environment: [String: String] = ProcessInfo.processInfo.environment) {
    self.init(state: nil, environment: environment)
  }

  /// Creates handlers whose storage is in the database, or else in memory.
  package init(state: StateDatabase?, environment: [String: String] = ProcessInfo.processInfo.environment) {
    http = HTTPClient(network: NetworkSettings(environment: environment))
    programs = ProgramRunner(environment: environment)
    storage =
      if let state { .storage(DatabaseStorage(database: state, worker: storageWorker)) } else {
        .storage(MemoryStorage())
      }
  }

  /// The handlers. Without a `location`, a request for it fails: it is never looked up.
  public func handlers(location: Location? = nil) -> Handlers {
    var handlers = storage.merging(.location(location))
    handlers.register(HTTP.self) { [http] request, _ in try await http.send(request) }
    handlers.register(Program.self) { [programs] request, context in
      if let onOutput = context.onOutput { return try await programs.run(request, passingOutputTo: onOutput) }
      return try await programs.run(request, longOutput: context.longOutput)
    }
    handlers.register(Program.Stream.self) { [programs] in try await programs.stream($0, to: $1) }
    handlers.register(Program.Stop.self) { [programs] in try await programs.stop($0, of: $1.feature) }
    handlers.register(SQL.Query.self) { [databases] request, _ in try await databases.query(request) }
    handlers.register(SQL.Execute.self) { [databases] request, _ in try await databases.execute(request) }
    handlers.register(Files.Read.self) { request, _ in try await FileReader.read(request) }
    handlers.register(Files.Stream.self) { try await FileReader.stream($0, to: $1) }
    handlers.register(Files.List.self) { request, _ in
      try await WorkerThread.run { try FolderReader.list(request) }
    }
    handlers.register(Files.Write.self) { [fileWorker] request, _ in
      try await fileWorker.runToEnd {
        ChildProcess.blockBrokenPipeSignal()
        try FileSystem.createDirectory(FilePath.parent(of: request.path))
        try FileSystem.write(request.data, to: request.path)
        return Done()
      }
    }
    return handlers
  }

  /// Ends and reaps every program that still runs, stops every query, and lets writes finish. Blocks; call it
  /// before exiting.
  public func shutDown() {
    programs.endAll()
    databases.endAll()
    storageWorker.finish(timeout: Self.patienceForWrites)
    fileWorker.finish(timeout: Self.patienceForWrites)
  }
}
