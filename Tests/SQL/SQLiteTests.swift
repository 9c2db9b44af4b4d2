import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetCapabilities

struct SQLiteTests {
  private static let endless: SQL.Statement =
    "with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n"

  private let live = LiveCapabilities()
  private let folder: TemporaryFolder
  private let shop: String

  init() throws {
    folder = try TemporaryFolder()
    shop = try folder.database(
      "a shop?.db", "create table t (id integer primary key, name text, at datetime, loose)",
      "insert into t values (1, '', '2024-02-29', 5), (9007199254740993, null, null, x'00ff')")
  }

  private var files: [String] { get throws { try FileSystem.entries(of: folder.root).sorted() } }

  @Test func cellsKeepTheirValuesAndColumnsTheirDeclaredTypes() async throws {
    let table = try await live.ask(SQL.query("select *, 0.1 + 0.2 as sum from t", on: shop))
    #expect(table.columns.map(\.type) == ["number", "text", "time", nil, nil])
    #expect(
      table.rows == [
        [1, "", "2024-02-29", 5, 0.30000000000000004],
        [9_007_199_254_740_993, .null, .null, "X'00FF'", 0.30000000000000004],
      ])
  }

  @Test func aParameterKeepsItsTypeAndOneWithNoValueIsAnError() async throws {
    let rows = try await live.rows(
      "select typeof($2), typeof($1), $3 is null, $4", 5, "5", .null, "'; --", on: shop)
    #expect(rows == [["text", "integer", 1, "'; --"]])
    for text in ["select ?", "select :name", "select $1"] {
      #expect(await live.failure(of: SQL.query(SQL.Statement(text), on: shop))?.code == .invalid)
    }
  }

  @Test func aMisspeltNameInDoubleQuotesIsNoString() async {
    let failure = await live.failure(of: SQL.query(#"select "nmae" from t"#, on: shop))
    #expect(failure?.message.contains("no such column") == true)
  }

  @Test(arguments: [
    "delete from t", "with x as (select 1) delete from t returning id", "select 1; delete from t",
    "commit; delete from t", "begin", "pragma user_version = 7", "pragma journal_mode = wal",
    "pragma query_only = off", "pragma hard_heap_limit = 1", "attach 'FOLDER/new.db' as new", "vacuum",
    "vacuum into 'FOLDER/copy.db'", "create temp table x (a)", "analyze", "select fts3_tokenizer('simple')",
  ])
  func aQueryChangesNothing(text: String) async throws {
    let before = try FileSystem.read(shop, limit: 1 << 20)
    let statement = SQL.Statement(text.replacing("FOLDER", with: folder.root))
    #expect(await live.failure(of: SQL.query(statement, on: shop)) != nil)
    #expect(try files == ["a shop?.db"] && FileSystem.read(shop, limit: 1 << 20) == before)
  }

  @Test func aQueryMayInspectTheSchema() async throws {
    #expect(try await live.rows("pragma table_info(t); -- all of them", on: shop).count == 4)
    #expect(try await live.rows("select name from pragma_table_info($1) limit 1", "t", on: shop) == [["id"]])
    #expect(try await live.rows("select value from json_each('[7]')", on: shop) == [[7]])
  }

  @Test func aMissingFileIsNotCreated() async throws {
    #expect(await live.failure(of: SQL.query("select 1", on: folder.root))?.code == .notFound)
    #expect(await live.failure(of: SQL.query("select 1", on: folder.path("no.db")))?.code == .notFound)
    #expect(
      await live.failure(of: SQL.execute("create table t (a)", on: folder.path("no.db")))?.code == .notFound)
    #expect(try files == ["a shop?.db"])
  }

  @Test func aFileInWALModeIsReadWithOrWithoutAWriterAndGainsNoLog() async throws {
    try SQLiteConnection(path: shop).run("pragma journal_mode = wal")
    #expect(try await live.rows("select count(*) from t", on: shop) == [[2]])
    #expect(try files == ["a shop?.db"])

    let writer = try SQLiteConnection(path: shop)
    try writer.run("insert into t (id) values (2)")
    #expect(try await live.rows("select count(*) from t", on: shop) == [[3]])
    withExtendedLifetime(writer) {}
  }

  @Test func aReadThatAWriterOvertakesIsMadeAgain() throws {
    try SQLiteConnection(path: shop).run("pragma journal_mode = wal")
    var count = 0
    try SQLiteFile.reading(shop, in: BlockingCall()) { _ in
      count += 1
      if count == 1 { try SQLiteConnection(path: shop).run("delete from t") }
    }
    #expect(count == 2)
  }

  @Test func statementsAreOneTransactionAndTheirRowsAreCounted() async throws {
    for text in ["delete from t; insert into nowhere values (1)", "delete from t; commit; select 1"] {
      #expect(await live.failure(of: SQL.execute(SQL.Statement(text), on: shop)) != nil)
      #expect(try await live.rows("select count(*) from t", on: shop) == [[2]])
    }
    let text = "update t set name = $2; create table u (a); delete from t where id = $1 returning name"
    let table = try await live.ask(SQL.execute(SQL.Statement(text, parameters: [1, "x"]), on: shop))
    #expect(table.changed == 3 && table.rows == [["x"]])
  }

  @Test func aChangeThatTimesOutIsUndoneAndLetsGoOfTheFile() async throws {
    let slow = SQL.Statement("delete from t; " + Self.endless.text)
    #expect(
      await live.failure(of: SQL.execute(slow, on: shop, timeout: .milliseconds(50)))?.code == .timedOut)
    live.shutDown()
    #expect(try await live.ask(SQL.execute("update t set name = 'x'", on: shop)).changed == 2)
  }

  @Test func anEndlessAnswerIsRefusedAtTheLimit() async {
    let endless: SQL.Statement = "with recursive n(i) as (select 1 union all select i from n) select i from n"
    let failure = await live.failure(of: SQL.query(endless, on: shop))
    #expect(failure?.code == .tooLarge && failure?.message.contains("1,000,000 rows") == true)
    #expect(await live.failure(of: SQL.query("select zeroblob(300000000)", on: shop))?.code == .tooLarge)
  }

  @Test func aBoardFollowsAndEditsRowsWhateverTheirNamesHold() async throws {
    try folder.database(
      "odd.db", #"create table "it's ""odd""; --" (id, name)"#,
      #"insert into "it's ""odd""; --" values (1, null), (2, ''), ('2', 'text')"#)
    try await folder.play(
      #"""
      config:
        features:
          tables: {plugin: sql, settings: {database: odd.db, query: select name from sqlite_schema}}
          rows:
            plugin: sql
            settings: {database: odd.db, query: 'select * from "${tables.row.name}"'}
            actions:
              rename:
                ask: {name: string}
                sql: update "${tables.row.name}" set name = ${ask.name} where id = ${self.row.id} and name is ${self.row.name}
          same:
            plugin: sql
            settings: {database: odd.db, query: "select quote(${rows.row.name}) as quoted"}
      steps:
        - state: {same: {row: {quoted: "NULL"}}}
        - send: {feature: rows, action: rename, args: {name: "'); drop table x; --"}, reply: 1 row changed}
        - state: {rows: {row: {id: 1, name: "'); drop table x; --"}}}
      """#)
  }
}
