import FacetKernel
import FacetSystem

/// Answers requests to databases.
///
/// Both libraries block, in places where nothing can wake them. So each request has a thread that works, and one
/// that waits for it, answers on time whatever it does, and then has the database stop.
final class DatabaseClient: Sendable {
  private static let patienceAtExit = Duration.seconds(2)

  private let postgres = PostgresClient()
  private let runs = Locked<[ObjectIdentifier: BlockingCall]>([:])

  func query(_ request: SQL.Query) async throws -> SQL.Table { try await perform(request, isReadOnly: true) }

  func execute(_ request: SQL.Execute) async throws -> SQL.Table {
    try await perform(request, isReadOnly: false)
  }

  /// Stops every statement, and blocks until the databases have done so.
  func endAll() {
    let (all, deadline) = (runs.current.values, ContinuousClock.now + Self.patienceAtExit)
    for run in all { run.cancel() }
    for run in all { run.waitUntilIdle(timeout: deadline - .now) }
  }

  private func perform(_ request: some SQLRequest, isReadOnly: Bool) async throws -> SQL.Table {
    guard !request.statement.text.utf8.contains(0), !request.database.utf8.contains(0) else {
      throw FacetError(.invalid, "neither SQL nor the name of a database can hold a NUL")
    }
    try Task.checkCancellation()
    let run = BlockingCall()
    runs.withLock { $0[ObjectIdentifier(run)] = run }
    let outcome = Condition<Result<SQL.Table, any Error>?>(nil)
    try WorkerThread.start { [self] in
      ChildProcess.blockBrokenPipeSignal()
      let result = Result {
        try DatabaseAddress(request.database) == nil
          ? SQLiteSession.perform(request, isReadOnly: isReadOnly, in: run)
          : postgres.perform(request, isReadOnly: isReadOnly, in: run)
      }
      runs.withLock { $0[ObjectIdentifier(run)] = nil }
      outcome.withLock { $0 = $0 ?? result }
    }
    return try await WorkerThread.run {
      outcome.wait(timeout: request.timeout) { $0 != nil }
      if let result = outcome.read({ $0 }) { return try result.get() }
      run.cancel()
      throw FacetError(.timedOut, "the database did not answer within \(request.timeout?.spelled ?? "")")
    } onCancel: {
      outcome.withLock { $0 = $0 ?? .failure(CancellationError()) }
      run.cancel()
    }
  }
}

extension FacetError {
  static let severalStatements = FacetError(.invalid, "a query is one statement, and this has several")
  static let notReadOnly = FacetError(
    .denied, "a query is read-only; to change something, use an 'sql' action")
  static let ownTransaction = FacetError(
    .invalid, "the statements are one transaction already, so none may begin or end one")

  static func unbound(parameter name: String) -> FacetError {
    FacetError(.invalid, "the parameter \(name) has no value")
  }
}
