import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct StorageTests {
  let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private func start(_ access: StateDatabase.Access?) -> LiveCapabilities {
    LiveCapabilities(state: access.map { StateDatabase(directory: folder.root, access: $0) }, variables: [:])
  }

  @Test(arguments: [.write, .read, nil] as [StateDatabase.Access?])
  func everyKindOfStorageBehavesAlike(access: StateDatabase.Access?) async throws {
    let live = start(access)
    #expect(try await live.ask(Storage.get("a")) == nil)
    let keys = ["", "'; DROP TABLE storage; --", "a", "a\0b", "e\u{301}", "é"]
    for (number, key) in keys.enumerated().reversed() {
      _ = try await live.ask(Storage.set(key, to: [number]))
    }
    #expect(try await live.ask(Storage.keys()).map { Array($0.utf8) } == keys.map { Array($0.utf8) })
    #expect(try await live.ask(Storage.keys(prefix: "a")) == ["a", "a\0b"])
    #expect(try await live.ask(Storage.get("a\0b")) == [3])
    #expect(try await live.ask(Storage.keys(), feature: "two") == [])

    _ = try await live.ask(Storage.delete("a"))
    _ = try await live.ask(Storage.set("", to: Value.null))
    #expect(try await live.ask(Storage.exists("a")) == false)
    #expect(try await live.ask(Storage.exists("")))
    #expect(try await live.ask(Storage.get("")) == nil)
  }

  @Test func aReaderSeesWhatWasWrittenAndKeepsItsOwnWrites() async throws {
    let (writer, reader) = (start(.write), start(.read))
    _ = try await writer.ask(Storage.set("a", to: 1))
    #expect(try await reader.ask(Storage.get("a")) == 1)
    _ = try await reader.ask(Storage.set("a", to: 2))
    #expect(try await reader.ask(Storage.get("a")) == 2)
    #expect(try await start(.read).ask(Storage.get("a")) == 1)
  }

  @Test func aDamagedFileIsReportedOnceAndStorageGoesOn() async throws {
    try folder.write("state.sqlite", "not a database")
    let live = start(.write)
    #expect(
      await live.failure(of: Storage.get("a"))?.message.contains("is damaged, and was set aside as") == true)
    #expect(try await live.ask(Storage.get("a")) == nil)
  }
}
