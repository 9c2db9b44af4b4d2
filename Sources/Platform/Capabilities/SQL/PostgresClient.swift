import FacetKernel

/// Runs requests on PostgreSQL servers, and keeps the connections of queries for the next ones.
final class PostgresClient: Sendable {
  private struct Idle {
    let address: String
    let connection: PostgresConnection
    let since = ContinuousClock.now
  }

  private static let idleLimit = 16
  /// A firewall may have forgotten an older one without a word.
  private static let longestIdle = Duration.seconds(120)
  /// Two make dates and intervals readable, and the last has the server find strings where `SQLToken` does.
  private static let conventions =
    "set local datestyle = iso; set local intervalstyle = postgres; set local standard_conforming_strings = on"

  /// The oldest is first.
  private let idle = Locked<[Idle]>([])

  func perform(_ request: some SQLRequest, isReadOnly: Bool, in run: BlockingCall) throws -> SQL.Table {
    let found = PostgresStatement.all(in: request.statement.text)
    if isReadOnly {
      guard found.count <= 1 else { throw FacetError.severalStatements }
      try found.first?.checkIsQuery()
    }
    guard !found.contains(where: \.beginsOrEndsTransaction) else { throw FacetError.ownTransaction }
    let statements = try found.map { try $0.bound(to: request.statement.parameters) }
    return try isReadOnly ? query(statements.first ?? "", request, run) : execute(statements, request, run)
  }

  private func query(_ statement: SQL.Statement, _ request: some SQLRequest, _ run: BlockingCall) throws
    -> SQL.Table
  {
    let opening = Self.opening("begin read only", timeout: request.timeout)
    // One that the server has closed meanwhile fails here, before anything has been asked.
    var kept = takeIdle(for: request.database)
    if (try? kept?.run(script: opening)) == nil { kept = nil }
    let connection = try kept ?? PostgresConnection(to: request.database, opening: opening)
    defer {
      // An interruption that is still on its way would hit the next query. Advisory locks outlive a transaction.
      if !run.isCancelled, (try? connection.run(script: "rollback; select pg_advisory_unlock_all()")) != nil {
        keep(Idle(address: request.database, connection: connection))
      }
    }
    return try run.interruptible(by: connection.interrupt) { try connection.run(statement) }
  }

  /// It has a connection of its own, whose closing undoes what was not committed, and whatever was `set`.
  private func execute(_ statements: [SQL.Statement], _ request: some SQLRequest, _ run: BlockingCall) throws
    -> SQL.Table
  {
    let opening = Self.opening("begin", timeout: request.timeout, takesSnapshot: false)
    let connection = try PostgresConnection(to: request.database, opening: opening)
    return try run.interruptible(by: connection.interrupt) {
      var table = SQL.Table()
      for statement in statements {
        let earlier = table.changed
        table = try connection.run(statement)
        table.changed = table.changed.map { $0 + (earlier ?? 0) } ?? earlier
        try run.checkCancellation()
      }
      do throws(FacetError) {
        try connection.run(script: "commit")
      } catch {
        guard error.code == .unavailable else { throw error }
        throw FacetError(
          .unavailable, "the connection was lost during the commit, which may or may not have happened")
      }
      return table
    }
  }

  /// Starts a transaction. Once it has made a `select`, it can no longer be set to write, or to another isolation.
  ///
  /// The server is given a timeout of its own, unless it has one, in case this process is killed.
  private static func opening(_ begin: String, timeout: Duration?, takesSnapshot: Bool = true) -> String {
    guard takesSnapshot || timeout != nil else { return "\(begin); \(conventions)" }
    let milliseconds = timeout.map { Int(min(max($0.inSeconds, 0) + 1, 2e6) * 1000) } ?? 0
    return "\(begin); \(conventions); select set_config('statement_timeout', '\(milliseconds)', true) "
      + "where current_setting('statement_timeout') = '0'"
  }

  private func takeIdle(for address: String) -> PostgresConnection? {
    idle.withLock { idle in
      idle.removeAll { .now - $0.since > Self.longestIdle }
      return idle.lastIndex { $0.address == address }.map { idle.remove(at: $0).connection }
    }
  }

  private func keep(_ connection: Idle) {
    idle.withLock { $0 = $0.suffix(Self.idleLimit - 1) + [connection] }
  }
}
