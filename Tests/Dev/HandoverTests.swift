import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetWorkspace

/// Each run of `facet` stands for one build of a tool, and this process for `facet dev`.
struct HandoverTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write("config.yaml", "features: {counter: }")
  }

  private func count(adding: Bool, _ flags: [String] = [], parent: pid_t? = getpid()) async throws -> (
    Int?, String
  ) {
    let request = adding ? #""send","params":{"feature":"counter","action":"increment"}"# : #""ping""#
    let lines = [request, #""get","params":{"feature":"counter"}"#].map {
      #"{"jsonrpc":"2.0","id":1,"method":\#($0)}"#
    }
    let output = try await runProgram(
      [Project.product("facet"), "--backend", "json", "--config", "config.yaml", "--state-dir", "state"]
        + flags,
      input: lines.joined(separator: "\n") + "\n", directory: folder.root,
      environment: ["FACET_DEV": parent.map { "\($0):\(folder.root)" } ?? ""])
    let answers = try output.text.split(separator: "\n").map { try Value(json: String($0)) }
    return (answers.compactMap { $0["result"]?["state"]?["count"]?.int }.last, output.errorText)
  }

  @Test(arguments: [["--no-state"], ["--set", "features.counter.persist=false"]])
  func stateThatIsNotSavedGoesToTheNextBuild(flags: [String]) async throws {
    #expect(try await count(adding: true, flags) == (1, ""))
    #expect(try await count(adding: true, flags) == (2, ""))
    #expect(try await count(adding: false, flags, parent: nil) == (0, ""))
  }

  @Test func aProgramThatTheToolStartsTakesNoPart() async throws {
    _ = try await count(adding: true, ["--no-state"])
    #expect(try await count(adding: false, ["--no-state"], parent: getppid()) == (0, ""))
  }

  @Test func savedStateIsNeverReplacedByAnOlderHandover() async throws {
    _ = try await count(adding: true)
    // As a build that crashes does, this saves and leaves nothing.
    _ = try await count(adding: true, parent: nil)
    #expect(try await count(adding: false) == (2, ""))
  }

  private func count(handed json: String, version: Int = 1, name: String = "counter") async throws -> (
    Int?, String
  ) {
    var handover = Handover()
    handover.first["counter"] = Handover.State(plugin: "counter", version: version, json: json, name: name)
    try DevSession(folder: folder.root).leave(handover)
    return try await count(adding: false, ["--set", "features.counter.persist=false"])
  }

  @Test func stateThatNoLongerFitsIsDroppedAloud() async throws {
    let later = try await count(handed: #"{"count": 4}"#, version: 9)
    #expect(later.0 == 0 && later.1.contains("'counter' starts afresh, as its state does not fit this build"))
    let retyped = try await count(handed: #"{"count": "four"}"#)
    #expect(retyped.0 == 0 && retyped.1.contains("the state of 'counter' had to be mended"))
  }

  @Test func oneDocumentsStateIsNotHandedToAnother() async throws {
    #expect(try await count(handed: #"{"count": 4}"#) == (4, ""))
    #expect(try await count(handed: #"{"count": 4}"#, name: "counter\nanother") == (0, ""))
  }

  @Test(arguments: [
    (["Save", "Delete"], "1"), (["New", "Save", "Delete"], "2"), (["Delete", "Save"], "0"),
    (["Save", "Remove"], "1"),
    (["Save"], nil),
  ])
  func theFocusedControlIsFoundInAnEditedView(labels: [String], id: String?) throws {
    func view(_ labels: [String]) -> Node {
      .column("root", [:], labels.enumerated().map { .button("\($0)", $1) })
    }
    #expect(try #require(ControlMark("1", in: view(["Save", "Delete"]))).find(in: view(labels)) == id)
  }
}
