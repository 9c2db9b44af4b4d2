import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct FileTests {
  let live = LiveCapabilities(variables: [:])
  let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  @Test func whatIsWrittenIsReadBackAndNoDraftIsLeft() async throws {
    let path = folder.path("new/a")
    for data in [[0, 255, 10], [], Array(repeating: 7, count: 3_000_000)] as [[UInt8]] {
      _ = try await live.ask(Files.write(data, to: path))
      #expect(try await live.ask(Files.read(path)).data == data)
    }
    #expect(try FileSystem.entries(of: folder.path("new")) == ["a"])
  }

  @Test func aListingDescribesFilesFoldersAndLinks() async throws {
    let file = try folder.write(".hidden", "four")
    try folder.write("b/deeper", "")
    try #require(symlink("b", folder.path("c")) == 0 && symlink("nowhere", folder.path("d")) == 0)
    try #require(utimes(file, [timeval(), timeval(tv_sec: 1_000, tv_usec: 500_000)]) == 0)
    let entries = try await live.ask(Files.list(folder.root))
    #expect(entries[0] == .init(name: ".hidden", size: 4, modified: Date(timeIntervalSince1970: 1_000.5)))
    #expect(entries.map(\.name) == [".hidden", "b", "c", "d"])
    #expect(entries.map(\.isFolder) == [false, true, true, false])
    #expect(entries.map(\.isLink) == [false, false, true, true])
    #expect(await live.failure(of: Files.list(file))?.code == .notFound)
    #expect(await live.failure(of: Files.list(folder.root + "\0"))?.code == .failed)
    #expect(try FileSystem.entries(of: folder.root, limit: 4).count == 4)
    let error = #expect(throws: FacetError.self) { try FileSystem.entries(of: folder.root, limit: 3) }
    #expect(error?.code == .tooLarge)
  }

  @Test func whatCannotBeReadSaysWhy() async {
    #expect(await live.failure(of: Files.read(folder.path("a")))?.code == .notFound)
    #expect(await live.failure(of: Files.read(folder.root))?.message.hasSuffix("Is a directory") == true)
    #expect(await live.failure(of: Files.read("/dev/zero"))?.message.hasSuffix("limit of 64 MiB") == true)
  }

  @Test func aPipeIsReadToItsEndAndWaitingForOneCanBeCancelled() async throws {
    let path = folder.path("pipe")
    try #require(mkfifo(path, 0o600) == 0)
    let waiting = Listening(to: Files.stream(path, follow: true))
    #expect(await eventually { waiting.isCaughtUp })
    waiting.task.cancel()
    await #expect(throws: CancellationError.self) { try await waiting.task.value }

    try #require(mkfifo(path + "2", 0o600) == 0)
    async let contents = live.ask(Files.read(path + "2"))
    _ = try await runProgram(["sh", "-c", "echo a > pipe2"], directory: folder.root)
    #expect(try await contents.text == "a\n")
  }

  @Test(arguments: [
    (9, "ab\ncd\nef\n"), (7, "<skipped>cd\nef\n"), (6, "<skipped>cd\nef\n"), (0, "<skipped>"),
  ])
  func theLastBytesStartWithAWholeLine(last: Int, transcript: String) async throws {
    let stream = Listening(to: Files.stream(try folder.write("a", "ab\ncd\nef\n"), lastBytes: last))
    try await stream.task.value
    #expect(stream.transcript == transcript)
  }
}

extension Listening<Files.Chunk> {
  /// The text so far, with events in angle brackets. Whether a brief absence is seen is a matter of luck.
  var transcript: String {
    items.map { chunk in
      let event = chunk.event.flatMap { $0 == .missing ? nil : "<\($0.rawValue)>" }
      return (event ?? "") + String(decoding: chunk.data, as: UTF8.self)
    }.joined()
  }
}
