import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// A trust record, the name of a state folder and a recording all depend on their project's real path, so the
/// sample project is put back where it was made.
@Suite(.enabled(if: FileSystem.realPath(of: "/tmp") == "/tmp"))
struct StoredTrustTests {
  private let project = "/tmp/facet-released"

  private func writeLargeFile(size: Int) throws {
    try Data(count: size).write(to: URL(filePath: "\(project)/plugins/notes/large.bin"))
  }

  @Test func aTrustedProjectStaysTrustedAndFindsItsState() async throws {
    // Another checkout's tests may want the same folder.
    let lock = try systemCall { open("\(project).lock", O_CREAT | O_RDONLY | O_CLOEXEC, 0o644) }
    defer { close(lock) }
    try #require(await eventually { flock(lock, LOCK_EX | LOCK_NB) == 0 })
    try? FileManager.default.removeItem(atPath: project)
    try FileManager.default.copyItem(atPath: Project.path("Tests/Stored/Format1/Trust"), toPath: project)
    defer { try? FileManager.default.removeItem(atPath: project) }
    try writeLargeFile(size: 2_000_000)

    let home = try TemporaryFolder()
    func facet(_ arguments: String...) async throws -> Program.Output {
      try await home.runFacet(
        arguments, in: project,
        environment: ["XDG_STATE_HOME": "\(project)/state", "TEAM": "", "LC_ALL": "C.UTF-8"])
    }

    // This record knows the large file only by its size and time, so that one thing is asked about again.
    let asked = try await facet("--backend", "headless").errorText.split(separator: "\n").filter {
      $0.first == " "
    }
    #expect(asked.count == 1 && asked[0].hasPrefix("  the plugin notes runs"), "\(asked)")
    #expect(try await facet("trust").status == 0)
    let screen = try await facet("--backend", "headless")
    #expect(screen.status == 0, "\(screen.errorText)")
    #expect(["Count: 3", "trusted", "logged"].filter { !screen.text.contains($0) } == [], "\(screen.text)")
    let replay = try await facet("test", "plugin.flow.yaml")
    #expect(replay.status == 0, "\(replay.text)\(replay.errorText)")

    try writeLargeFile(size: 2_000_001)
    #expect(try await facet("--backend", "headless").status == 2)
  }
}
