import FacetCapabilities
import FacetKernel
import FacetTestSupport
import Testing

/// The starter boards' own SQL, on real databases.
struct BoardTests {
  private static let schema = [
    #"create table "a b" (id integer primary key, name text, note text)"#,
    #"insert into "a b" values (1, 'Ada', null), (2, 'Grace', null), (3, 'Edsger', null)"#,
    "create table pairs (x int, y int, z text, primary key (x, y))",
    "insert into pairs values (1, 1, 'one'), (1, 2, 'two')",
  ]
  /// Edits the second row, confirms its `NULL` unchanged, and deletes the other two.
  private static let steps = """
    steps:
      - advance: 1s
      - see: [a b, pairs, note]
      - press: [enter, down]
      - advance: 1s
      - press: [enter, down, enter]
      - type: "Grace Hopper\\n"
      - advance: 1s
      - state: {rows: {row: {name: Grace Hopper}}, record: {row: {value: Grace Hopper}}}
      - press: [down, enter, enter]
      - advance: 1s
      - send: {feature: rows, action: select, args: {key: "1"}}
      - send: {feature: rows, action: mark}
      - send: {feature: rows, action: select, args: {key: "3"}}
      - send: {feature: rows, action: mark}
      - send: {feature: rows, action: delete, args: {confirmed: true}}

    """

  private let live = LiveCapabilities()

  @Test func sqliteRowsAreEditedAndDeleted() async throws {
    let folder = try TemporaryFolder()
    let path = try folder.database(
      "shop.db", Self.schema[0], Self.schema[1], Self.schema[2] + " without rowid", Self.schema[3])
    try await folder.play(
      """
      config: \(Project.path("Sources/CLI/Boards/sqlite.yaml"))
      stubs: [{capability: process, result: {stdout: \(path)}}]
      \(Self.steps)
        - send: {feature: tables, action: select, args: {key: pairs}}
        - state: {tables: {row: {rows: read-only}}}
      """)
    #expect(try await live.rows(#"select * from "a b""#, on: path) == [[2, "Grace Hopper", .null]])
  }

  @Test func postgresRowsAreEditedAndASlowQueryIsCancelled() async throws {
    let server = try await PostgresServer(SQL.Statement(Self.schema.joined(separator: "; ")))
    let sleeper = Task { await live.failure(of: SQL.query("select pg_sleep(1000)", on: server.address)) }
    try await server.wait(
      for:
        "select count(*) = 1 from pg_stat_activity where wait_event = 'PgSleep' and query_start < now() - interval '1s'"
    )
    try await TemporaryFolder().play(
      """
      config: \(Project.path("Sources/CLI/Boards/postgres.yaml"))
      env: {DATABASE_URL: "\(server.address)"}
      \(Self.steps)
        - send: {feature: tables, action: select, args: {key: public pairs}}
        - state: {tables: {row: {rows: read-only}}, locks: {count: 0, failure: null}}
        - page: Activity
        - see: pg_sleep
        - press: [C, y]
        - see: "cancelled: true"
      """)
    try await server.waitForSleepers(0)
    #expect(await sleeper.value?.message.contains("canceling statement") == true)
    #expect(try await live.rows(#"table "a b""#, on: server.address) == [[2, "Grace Hopper", .null]])
  }
}
