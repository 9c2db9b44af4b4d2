import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@Suite(.serialized)
struct PostgresTests {
  private let live = LiveCapabilities()
  private let server: PostgresServer
  private var address: String { server.address }

  init() async throws {
    server = try await PostgresServer(
      """
      create table t (id bigint primary key, name text); insert into t values (1, ''), (9007199254740993, null);
      create sequence s; create function wipe() returns void language sql as $$ delete from t; $$
      """)
  }

  @Test func cellsKeepTheirTextAndValuesAreBound() async throws {
    let text = """
      select *, 12345678901234567890.10 as n, date '2024-02-29', '\\x00ff'::bytea, true, inet '10.0.0.1', $1 || ''
      from t where id > $2 order by id
      """
    let table = try await live.ask(SQL.query(SQL.Statement(text, parameters: ["é'; --", "0"]), on: address))
    #expect(table.columns.map(\.type) == ["number", "text", "number", "time", nil, nil, "address", nil])
    let rest: [Value] = ["12345678901234567890.10", "2024-02-29", #"\x00ff"#, true, "10.0.0.1", "é'; --"]
    #expect(table.rows == [[1, ""] + rest, [9_007_199_254_740_993, .null] + rest])
    #expect(
      try await live.ask(SQL.query("table t limit 0", on: address)).columns.map(\.name) == ["id", "name"])
  }

  @Test func intervalsAndTimesAreSpeltInOneWayWhateverTheServersStyle() async throws {
    _ = try await live.ask(
      SQL.execute("alter role current_user set intervalstyle = sql_standard", on: address))
    let table = try await live.ask(
      SQL.query("select interval '14 months -2 hours', timetz '12:00+05'", on: address))
    #expect(table.columns.map(\.type) == ["duration", "time"])
    #expect(table.rows == [["1 year 2 mons -02:00:00", "12:00:00+05"]])
  }

  @Test func aQueryChangesNothing() async throws {
    let attempts = [
      "delete from t", "with gone as (delete from t returning id) table gone", "select wipe()",
      "select nextval('s')", "commit; delete from t", "set transaction read write", "select 1; delete from t",
      "select set_config('transaction_read_only', 'off', true), wipe()", "explain analyze delete from t",
      "select * into u from t", "do $$ begin commit; delete from t; end $$", "lock t",
      "copy t to '\(server.folder)/copy'",
    ]
    for text in attempts {
      #expect(await live.failure(of: SQL.query(SQL.Statement(text), on: address)) != nil)
    }
    _ = try await live.rows("select set_config('search_path', '', false), pg_advisory_lock(1)", on: address)
    let state = "select count(*), (select count(*) from pg_locks where locktype = 'advisory') from t"
    #expect(try await live.rows(state, on: address) == [[2, 0]])
    #expect(!FileSystem.exists("\(server.folder)/copy"))
  }

  @Test func statementsAreOneTransactionAndTheirRowsAreCounted() async throws {
    for text in [
      "delete from t; select 1 / 0", "delete from t; /* ; */ COMMIT; select 1 / 0", "copy t from stdin",
    ] {
      #expect(await live.failure(of: SQL.execute(SQL.Statement(text), on: address)) != nil)
      #expect(try await live.rows("select count(*) from t", on: address) == [[2]])
    }
    let text = "update t set name = $2 || ';'; delete from t where id = $1 returning name;"
    let table = try await live.ask(SQL.execute(SQL.Statement(text, parameters: [1, "x"]), on: address))
    #expect(table.changed == 3 && table.rows == [["x;"]])
  }

  @Test func aStatementThatIsGivenUpEndsOnTheServer() async throws {
    let task = Task { try await live.ask(SQL.execute("delete from t; select pg_sleep(1000)", on: address)) }
    try await server.waitForSleepers(1)
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    try await server.waitForSleepers(0)
    #expect(try await live.rows("select count(*) from t", on: address) == [[2]])

    let slow = SQL.query("select pg_sleep(1000)", on: address, timeout: .milliseconds(200))
    #expect(await live.failure(of: slow)?.code == .timedOut)
    let endless = SQL.query("select generate_series(1, 1e15::bigint), repeat('x', 1000000)", on: address)
    #expect(await live.failure(of: endless)?.code == .tooLarge)
    try await server.wait(for: "select count(*) = 1 from pg_stat_activity where state = 'active'")
  }

  @Test func quittingEndsAQueryOnTheServer() async throws {
    let folder = try TemporaryFolder()
    let config = try folder.write(
      "config.yaml",
      "features: {sql: {settings: {database: '\(address)', query: select pg_sleep(1000), timeout: 1h}}}")
    let command = [Project.product("facet"), "--backend", "json", "--no-state", "--config", config]
    let facet = try ChildProcess(Launch(command, directory: folder.root, input: .pipe))
    try facet.input?.write(#"{"jsonrpc":"2.0","id":1,"method":"initialize"}"# + "\n")
    try await server.waitForSleepers(1)
    facet.signal(SIGTERM)
    #expect(try await facet.finish().status == 128 + Int(SIGTERM))
    try await server.waitForSleepers(0)
  }

  @Test func aConnectionIsKeptAndReplacedOnceItIsLost() async throws {
    let query = SQL.query("select pg_backend_pid()", on: address)
    let first = try await live.ask(query)
    #expect(try await live.ask(query) == first)
    server.stop()
    try await server.start()
    #expect(try await live.ask(query) != first)
    server.stop()
    #expect(await live.failure(of: query)?.code == .unavailable)
    try await server.start()
    #expect(try await live.ask(query).rows.count == 1)
  }

  @Test func thePasswordIsWrittenNowhere() async throws {
    let folder = try TemporaryFolder()
    let config = try folder.write(
      "config.yaml",
      """
      features:
        good:
          plugin: sql
          settings: {database: '\(address)', query: select 'al' || 'pha' as word}
          actions: {wipe: {sql: {database: '\(address)', query: delete from t}}}
        refused: {plugin: sql, settings: {database: '\(address.replacing("Word", with: "Wrong"))', query: table t}}
        unescaped: {plugin: sql, settings: {database: 'postgresql://app:x@s3cret/x@/a?host=/none', query: table t}}
        malformed: {plugin: sql, settings: {database: 'postgresql:///a?host=/none&password=s3cret%zz', query: table t}}
      pages: [{title: All, layout: {column: [good, refused, unescaped, malformed]}}]
      """)
    let run = try await folder.runFacet([
      "--config", config, "--backend", "headless", "--no-state", "--log", "log", "--trace", "--record",
      "a.flow.yaml",
    ])
    #expect(
      run.text.contains("alpha") && run.text.contains("authentication") && run.text.contains("%40"), "\(run)")
    var texts = [run.text, run.errorText, try folder.read("log"), try folder.read("a.flow.yaml")]
    for command in [["config", "--config", config], ["trust"]] {
      let output = try await folder.runFacet(command)
      #expect(output.text.contains("postgresql://app"), "\(output.errorText)")
      texts.append(output.text + output.errorText)
    }
    for text in texts { #expect(!text.contains("s3cret")) }
    server.stop()
    #expect(try await folder.runFacet(["test", "a.flow.yaml"]).status == 0)
  }
}
