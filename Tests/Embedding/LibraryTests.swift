import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// The shared library, as a C program meets it. These tests use Linux's tools.
@Suite(.enabled(if: FileSystem.exists("/proc/self")))
struct LibraryTests {
  private let library = Project.product("libFacetBundled.so")

  private func run(_ source: String) async throws -> Program.Output {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    let compiled = try await runProgram([
      "cc", "-Wall", "-Wextra", "-Werror", "-fsanitize=leak", "-I",
      Project.path("Sources/Embedding/include"),
      Project.path("Tests/Fixtures/\(source)"), library, "-o", folder.path("program"),
    ])
    try #require(compiled.status == 0, "\(compiled.errorText)")
    return try await runProgram([folder.path("program")])
  }

  @Test func whatWasSentIsAnsweredBeforeClosingReturns() async throws {
    let output = try await run("hello.c")
    #expect(output.status == 0)
    #expect(try Value(json: output.text)["result"]?["snapshot"]?["state"] == ["count": 41])
  }

  @Test func manySessionsLeaveNothingBehind() async throws {
    let output = try await run("open_close.c")
    try #require(output.status == 0, "\(output.errorText)")
    let gained = try Value(json: output.text)
    // The pool that runs effects comes and goes by a few threads.
    #expect(try #require(gained["threads"]?.int) < 16)
    #expect(gained["descriptors"] == 0)
  }

  @Test func itNeedsNeitherLibcurlNorSQLite() async throws {
    let needs = try await runProgram(["ldd", library]).text
    #expect(needs.contains("libyaml"))
    #expect(!needs.contains("curl") && !needs.contains("sqlite"))
  }
}
