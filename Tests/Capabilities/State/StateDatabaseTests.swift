import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetCapabilities

struct StateDatabaseTests {
  let folder: TemporaryFolder
  let snapshot = Snapshot(plugin: "counter", version: 2, state: ["count": .int(.max), "text": "a\0'é"])
  var directory: String { folder.path("state") }
  var path: String { folder.path("state/state.sqlite") }

  init() throws { folder = try TemporaryFolder() }

  @discardableResult
  private func sql(_ statement: String) throws -> [[String]] {
    try SQLiteConnection(path: path).run(statement)
  }

  @Test func aSnapshotOutlivesItsWriterAndOtherFeatures() throws {
    try StateDatabase(directory: directory).save(["a": snapshot])
    try StateDatabase(directory: directory).save(["b": Snapshot(plugin: "todo", version: 1, state: [:])])
    #expect(try StateDatabase(directory: directory).load(feature: "a") == snapshot)
    #expect(try StateDatabase(directory: directory).load(feature: "c") == nil)
  }

  @Test(arguments: [["PRAGMA page_size = 1024", "VACUUM"], ["PRAGMA journal_mode = WAL"]])
  func aFileThatAnotherProgramHasTunedStillOpensAndSaves(statements: [String]) throws {
    try StateDatabase(directory: directory).save(["a": snapshot])
    do {
      let other = try SQLiteConnection(path: path)
      for statement in statements { try other.run(statement) }
    }
    try StateDatabase(directory: directory).save(["b": snapshot])
    #expect(try ["a", "b"].map(StateDatabase(directory: directory).load) == [snapshot, snapshot])
  }

  @Test func onlyItsOwnerCanReadIt() throws {
    try StateDatabase(directory: directory).save(["a": snapshot])
    #expect(
      [directory, path].map { FileSystem.status(of: $0).map { $0.st_mode & 0o777 } } == [0o700, 0o600])
  }

  @Test func nothingIsCreatedUntilItIsNeeded() throws {
    let reader = StateDatabase(directory: directory, access: .read)
    try reader.claim()
    try reader.save(["a": snapshot])
    #expect(try reader.load(feature: "a") == snapshot)
    #expect(!FileSystem.exists(directory))
    #expect(try StateDatabase(directory: directory).load(feature: "a") == nil)
    #expect(!FileSystem.exists(path))
  }

  @Test func aSecondWriterIsToldWhoTheFirstIs() throws {
    var first: StateDatabase? = StateDatabase(directory: directory)
    try first?.claim()
    let second = StateDatabase(directory: directory)
    let message = try #require(throws: FacetError.self) { try second.save(["a": snapshot]) }.message
    #expect(message.contains("in use by process \(getpid()) (") && message.contains("--no-state"))
    first = nil
    try second.claim()
  }

  @Test func anUnreadableRowIsKeptApartFromLaterSaves() throws {
    try StateDatabase(directory: directory).save(["a": snapshot])
    try sql("UPDATE state SET json = '{oops'")
    let database = StateDatabase(directory: directory)
    #expect(#expect(throws: FacetError.self) { try database.load(feature: "a") }?.code == .invalid)
    #expect(try database.setAside(feature: "a", reason: "why") == "in the table set_aside of '\(path)'")
    #expect(try database.load(feature: "a") == nil)
    try database.save(["a": snapshot])
    #expect(try sql("SELECT feature, json, reason FROM set_aside") == [["a", "{oops", "why"]])
  }

  enum Harm: String, CaseIterable {
    case newer = "from a newer version (format 2)"
    case foreign = "another program's database"
    case empty, oneByte, overwritten, halved, scribbled
  }

  @Test(arguments: Harm.allCases)
  func anUnusableFileIsNeverOverwritten(harm: Harm) throws {
    try StateDatabase(directory: directory).save(["a": snapshot])
    var bytes = try FileSystem.read(path, limit: 1 << 20)
    switch harm {
    case .newer: try sql("PRAGMA user_version = 2")
    case .foreign: try sql("PRAGMA application_id = 7")
    case .overwritten: try FileSystem.write(Array("hello".utf8), to: path)
    case .empty, .oneByte: try FileSystem.write(Array(bytes.prefix(harm == .empty ? 0 : 1)), to: path)
    case .halved: try FileSystem.write(Array(bytes.prefix(bytes.count / 2)), to: path)
    case .scribbled:
      try FileSystem.write(bytes.prefix(4096) + bytes.dropFirst(4096).map { _ in 0xAA }, to: path)
    }
    bytes = try FileSystem.read(path, limit: 1 << 20)
    try folder.write("state/state.sqlite.set-aside-1", "earlier")

    let condition =
      switch harm {
      case .newer, .foreign: harm.rawValue
      case .empty, .oneByte: "empty"
      default: "damaged"
      }
    let reason = "'\(path)', which holds all saved state, is \(condition)"
    for (access, destination) in [
      (StateDatabase.Access.read, "for this run"), (.write, "as '\(path).set-aside-2'"),
    ] {
      let database = StateDatabase(directory: directory, access: access)
      #expect(throws: FacetError(.invalid, reason)) { try database.load(feature: "a") }
      #expect(try database.setAside(feature: "a", reason: reason) == destination)
      try database.save(["a": snapshot])
      #expect(try database.load(feature: "a") == snapshot)
    }
    #expect(try FileSystem.read(path + ".set-aside-2", limit: 1 << 20) == bytes)
    #expect(try folder.read("state/state.sqlite.set-aside-1") == "earlier")
  }

  @Test func withNoRoomLeftTheLastSaveStaysWholeAndALaterOneWorks() throws {
    let database = StateDatabase(directory: directory)
    func limit(pages: Int) throws {
      _ = try database.file.withLock { try $0.disk?.connection.run("PRAGMA max_page_count = \(pages)") }
    }
    try database.save(["a": snapshot, "b": snapshot])
    try limit(pages: 1)
    let small = Snapshot(plugin: "counter", version: 2, state: 1)
    let large = Snapshot(plugin: "counter", version: 2, state: .string(String(repeating: "x", count: 50_000)))
    #expect(throws: FacetError(.failed, "cannot write '\(path)': database or disk is full")) {
      try database.save(["a": small, "b": large])
    }
    #expect(try ["a", "b"].map(database.load) == [snapshot, snapshot])
    try limit(pages: 1000)
    try database.save(["a": small, "b": large])
    #expect(try ["a", "b"].map(database.load) == [small, large])
  }
}
