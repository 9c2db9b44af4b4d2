import FacetTesting
import Git
import Testing

@testable import CommitsPlugin

@Suite struct CommitsTests {
  private let log = "bbb\n2025-01-02\nAda\nSecond\naaa\n2025-01-01\nAda\n\n"

  @Test func theFirstCommitIsSelectedAndPublished() throws {
    let store = TestStore(Commits(settings: .init(repository: "/repo")))
    let selections = Recorder(.selection, in: store.world)
    let output = Program.Output(stdout: Array(log.utf8))
    let commits = Commit.list(from: output.lines)
    #expect(commits.map(\.subject) == ["Second", ""])

    try store.world.take(Program.self).answer(output)
    store.receiveLoad { $0.commits = Loadable(commits) }
    store.receive(.changed) { $0.selection = "bbb" }
    selections.expect([Selection(repository: Repository(directory: "/repo"), commit: "bbb")])
  }

  @Test func textFromTheUserBecomesNeitherAnOptionNorShellText() throws {
    let store = TestStore(Commits(settings: .init(revision: "--output=stolen")), isLenient: true)
    try store.world.take(Program.self).answer(Program.Output())
    store.send(.queryChanged("--all; $(rm x)"))
    store.world.advance(by: .milliseconds(200))

    let arguments = try store.world.take(Program.self).request.command.arguments
    #expect(arguments.prefix(2) == ["git", "log"])
    #expect(arguments.suffix(4) == ["--grep=--all; $(rm x)", "--end-of-options", "--output=stolen", "--"])
  }
}
