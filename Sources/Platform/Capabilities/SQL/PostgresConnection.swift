import FacetCPostgres
import FacetKernel
import FacetSystem

/// A connection through libpq. One thread at a time may use it, but any may call ``interrupt()``.
final class PostgresConnection: @unchecked Sendable {
  /// The address overrides these. Without the last four, a server that vanishes would hold a thread for hours.
  private static let defaults: KeyValuePairs = [
    "fallback_application_name": "facet", "connect_timeout": "10", "keepalives_idle": "30",
    "keepalives_interval": "5", "keepalives_count": "3", "tcp_user_timeout": "45000",
  ]

  private let pq: facet_libpq
  private let handle: OpaquePointer
  private let canceller: OpaquePointer?
  /// Whether an answer was left unread, so that nothing more can be asked.
  private var isAbandoned = false

  /// Connects, and runs a first script.
  init(to address: String, opening: String) throws(FacetError) {
    guard DatabaseAddress(address)?.isAmbiguous == false else {
      throw FacetError(
        .invalid, "in an address, write '@' as %40 and '/' as %2F, but for those that divide it")
    }
    guard let pq = facet_load_libpq()?.pointee else {
      throw FacetError(.unavailable, "libpq is not installed (on Debian, it is the package libpq5)")
    }
    let strings = CStrings()
    defer { withExtendedLifetime(strings) {} }
    let options = Array(Self.defaults) + [("dbname", address), ("client_encoding", "UTF8")]
    let (names, values) = (options.map(\.key), options.map(\.value))
    guard
      let handle = pq.connectdbParams(
        names.map { UnsafePointer(strings.copy($0)) } + [nil],
        values.map { UnsafePointer(strings.copy($0)) } + [nil], 1)
    else { throw FacetError(.unavailable, "there is no memory for a connection") }
    (self.pq, self.handle, canceller) = (pq, handle, pq.getCancel(handle))
    guard isConnected else { throw connectionFailure }
    // By default they are printed, over the screen.
    _ = pq.setNoticeProcessor(handle, { _, _ in }, nil)
    try run(script: opening)
  }

  deinit {
    if let canceller { pq.freeCancel(canceller) }
    pq.finish(handle)
  }

  /// Asks the server to give up the statement that it is running.
  @Sendable func interrupt() {
    ChildProcess.blockBrokenPipeSignal()
    var complaint = [CChar](repeating: 0, count: 256)
    if let canceller { _ = pq.cancel(canceller, &complaint, Int32(complaint.count)) }
  }

  /// Runs statements of Facet's own.
  func run(script: String) throws(FacetError) {
    guard !isAbandoned, pq.sendQuery(handle, script) == 1 else { throw connectionFailure }
    _ = try answer()
  }

  /// The server refuses a text that is more than one statement.
  func run(_ statement: SQL.Statement) throws(FacetError) -> SQL.Table {
    let texts = statement.parameters.map { $0.isNull ? nil : $0.string ?? $0.json }
    guard !texts.contains(where: { $0?.utf8.contains(0) == true }) else {
      throw FacetError(.invalid, "a value holds a NUL, which PostgreSQL's text cannot")
    }
    let strings = CStrings()
    defer { withExtendedLifetime(strings) {} }
    let values = texts.map { UnsafePointer($0.flatMap(strings.copy)) }
    guard pq.sendQueryParams(handle, statement.text, Int32(values.count), nil, values, nil, nil, 0) == 1
    else {
      throw connectionFailure
    }
    // Otherwise libpq would hold all of an answer, however large, before it gave any.
    _ = pq.setSingleRowMode(handle)
    return try answer()
  }

  private func answer() throws(FacetError) -> SQL.Table {
    var (table, collector, failure) = (SQL.Table(), RowCollector(), FacetError?.none)
    do throws(FacetError) {
      while let handle = pq.getResult(handle) {
        defer { pq.clear(handle) }
        let result = PostgresResult(pq: pq, handle: handle)
        switch Int(pq.resultStatus(handle)) {
        case facet_pg_single_tuple: try collector.add(result.row)
        case facet_pg_tuples_ok, facet_pg_command_ok, facet_pg_empty_query:
          (table.columns, table.changed) = (result.columns, result.changedCount)
        case facet_pg_copy_in, facet_pg_copy_out:
          throw FacetError(.invalid, "'copy' has no standard input or output here")
        default: failure = failure ?? FacetError(.failed, Self.oneLine(result.complaint))
        }
      }
    } catch {
      isAbandoned = true
      interrupt()
      throw error
    }
    if let failure { throw isConnected ? failure : FacetError(.unavailable, failure.message) }
    table.rows = collector.rows
    return table
  }

  private var isConnected: Bool { pq.status(handle) == facet_pg_connection_ok }

  private var connectionFailure: FacetError {
    FacetError(.unavailable, Self.oneLine(String(cString: pq.errorMessage(handle))))
  }

  /// libpq follows its first line with guesses at the cause.
  private static func oneLine(_ message: String) -> String {
    (message.split(separator: "\n").first ?? "").split(separator: " ").joined(separator: " ").printable
  }
}
