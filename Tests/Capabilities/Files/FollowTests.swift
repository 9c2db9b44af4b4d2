import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct FollowTests {
  /// Follows `path` while shell lines run in turn, each of which must add its text to the transcript.
  private func follow(
    path: String = "log", after setUp: String = "echo a > log", _ steps: KeyValuePairs<String, String>,
    sourceLocation: SourceLocation = #_sourceLocation
  ) async throws {
    let folder = try TemporaryFolder()
    _ = try await runProgram(["sh", "-c", setUp], directory: folder.root)
    let stream = Listening(to: Files.stream(folder.path(path), follow: true))
    try #require(await eventually { stream.isCaughtUp })
    var expected = stream.transcript
    for (line, addition) in steps {
      try #require(try await runProgram(["sh", "-c", line], directory: folder.root).status == 0)
      expected += addition
      _ = await eventually { stream.isCaughtUp && stream.transcript.count >= expected.count }
      try #require(stream.transcript == expected, "after \(line)", sourceLocation: sourceLocation)
    }
  }

  @Test func additionsArriveOnce() async throws {
    try await follow(["printf b >> log": "b", "touch log; chmod 600 log": "", "echo c >> log": "c\n"])
  }

  @Test func aRenamedFileIsReadUntilItsSuccessorIsUsed() async throws {
    try await follow([
      "mv log log.1; echo b >> log.1": "b\n", "touch log; echo c >> log.1": "c\n",
      "echo d >> log.1; echo e >> log": "d\n<replaced>e\n", "echo f >> log": "f\n",
    ])
  }

  @Test func aFileThatComesBackIsNotReadTwice() async throws {
    try await follow(["mv log away": "", "mv away log; echo b >> log": "b\n"])
  }

  @Test func aTruncatedFileIsReadFromItsStart() async throws {
    try await follow([
      ": > log": "<truncated>", "echo b >> log": "b\n", "echo longer 1<> log": "<truncated>longer\n",
    ])
  }

  @Test func aDeletedFileIsAwaited() async throws {
    try await follow([
      "rm log": "", "echo b > log": "<replaced>b\n", "echo c > new; mv new log": "<replaced>c\n",
    ])
  }

  @Test func foldersMayComeAndGo() async throws {
    try await follow(
      path: "x/y/log", after: "",
      [
        "mkdir -p x/y; echo a > x/y/log": "<replaced>a\n",
        "mv x old; mkdir -p x/y; echo b > x/y/log": "<replaced>b\n",
      ])
  }

  @Test func aLinkMayBePointedElsewhere() async throws {
    try await follow(
      after: "ln -s one log",
      [
        "echo a > one": "<replaced>a\n", "echo b > two; ln -sfn two log": "<replaced>b\n",
        "echo c >> two": "c\n",
      ])
  }

  @Test func aMissingFileIsAnnouncedOnce() async throws {
    let folder = try TemporaryFolder()
    let stream = Listening(to: Files.stream(folder.path("log"), follow: true))
    #expect(await eventually { stream.isCaughtUp })
    #expect(stream.items == [Files.Chunk(event: .missing)])
  }
}
