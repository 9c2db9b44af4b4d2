import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetCapabilities

extension LiveCapabilities {
  func ask(_ request: some Request<SQL.Table>) async throws -> SQL.Table {
    try await handlers().respond(to: Call(feature: "sql", request: request)).typed()
  }

  func rows(_ text: String, _ parameters: Value..., on database: String) async throws -> [[Value]] {
    try await ask(SQL.query(SQL.Statement(text, parameters: parameters), on: database)).rows
  }

  func failure(of request: some Request<SQL.Table>) async -> FacetError? {
    await #expect(throws: FacetError.self, "\(request)") { try await ask(request) }
  }
}

extension TemporaryFolder {
  /// Creates an SQLite file, and returns its path.
  @discardableResult
  func database(_ name: String, _ statements: String...) throws -> String {
    let connection = try SQLiteConnection(path: write(name, ""))
    for statement in statements { try connection.run(statement) }
    return path(name)
  }

  /// Plays a flow on the real databases that it names.
  func play(_ flow: String) async throws {
    let output = try await runFacet(["test", try write("a.flow.yaml", "live: [sql]\n" + flow)])
    #expect(output.status == 0, "\(output.text)\(output.errorText)")
  }
}
