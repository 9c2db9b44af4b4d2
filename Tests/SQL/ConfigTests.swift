import FacetKernel
import FacetTestSupport
import Testing

struct ConfigTests {
  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  @Test func checkReportsEachMistakeAtItsLine() async throws {
    try folder.write(
      "a.yaml",
      """
      features:
        counter:
          actions:
            wipe: {sql: delete from t}
        sql:
          settings:
            database: mysql://app:hidden@db
            query: |
              select ${counter.count} -- not ${counter.nothing}
              from t
              where name = '${counter.count}'
      """)
    let errors = try await folder.runFacet(["check", "--config", "a.yaml"]).errorText
    let found = errors.split(separator: "\n").filter { $0.contains("error:") }
    #expect(found.count == 3, "\(errors)")
    #expect(errors.contains("mysql://app:******@db") && !errors.contains("hidden"))
    #expect(errors.contains("a.yaml:4:19: error: the plugin counter has no database"))
    #expect(errors.contains("a.yaml:7:17: error: 'database' must be the path of an SQLite file"))
    #expect(errors.contains("a.yaml:11:23: error: ${counter.count} cannot stand inside an SQL string"))
  }

  @Test func anActionNeedsTrustWhichEndsWithItsDatabase() async throws {
    func isAccepted(_ database: String, actions: String = "{wipe: {sql: delete from t}}") async throws -> Bool
    {
      try folder.write(
        "config.yaml",
        "features: {sql: {settings: {database: '\(database)', query: select 1}, actions: \(actions)}}")
      return try await folder.runFacet(["--backend", "headless", "--no-state"]).status == 0
    }
    #expect(try await isAccepted("a.db", actions: "{}"))
    #expect(try await !isAccepted("postgresql:///a?host=\(folder.root)", actions: "{}"))
    #expect(try await !isAccepted("a.db"))
    #expect(try await folder.runFacet(["trust"]).text.contains("delete from t"))
    #expect(try await isAccepted("a.db"))
    #expect(try await !isAccepted("b.db"))
  }

  @Test func aBoardCanBeExploredWithNoDatabase() async throws {
    let flow = Project.path("Plugins/SQL/Flows/browsing.flow.yaml")
    let output = try await folder.runFacet(["explore", flow, "--steps", "200"])
    #expect(output.status == 0, "\(output.text)\(output.errorText)")
  }
}
