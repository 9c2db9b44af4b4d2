import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct FlowTrustTests {
  /// Each makes the file `ran`: through `live`, a configured process plugin, and one that a step opens.
  private static let flows = [
    "{config: ../board.yaml, live: [process], steps: [not_see: Never]}",
    "{config: {plugin_paths: [..], features: {maker: }}, steps: [see: Made]}",
    "{config: {plugin_paths: [..], features: {counter: }}, steps: [open: {id: m, plugin: maker}, see: Count]}",
  ]

  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    let touch = "touch '\(sandbox.folder.path("ran"))'"
    try sandbox.folder.write("work/board.yaml", "features: {command: {settings: {run: \(touch)}}}")
    try sandbox.folder.write("work/maker/plugin.yaml", "{id: maker, command: [sh, main.sh]}")
    try sandbox.folder.write(
      "work/maker/main.sh",
      """
      \(touch)
      echo '{"jsonrpc": "2.0", "method": "render", "params": {"view": {"kind": "text", "props": {"text": "Made"}}}}'
      echo '{"jsonrpc": "2.0", "id": 1, "result": {}}'
      cat >/dev/null

      """)
  }

  /// The exit status, and whether anything real ran.
  private func run(_ arguments: String...) async throws -> (Int, Bool) {
    (try await sandbox.facet(arguments).status, unlink(sandbox.folder.path("ran")) == 0)
  }

  @Test(arguments: flows)
  func aFlowInAFolderRunsNothingRealUnlessNamedAllowedOrTrusted(flow: String) async throws {
    try sandbox.folder.write("work/flows/a.flow.yaml", flow)
    #expect(try await run("test", ".") == (2, false))
    #expect(
      try await sandbox.facet("test", ".").errorText.contains("give --live or accept it with 'facet trust'"))
    #expect(try await run("explore", "flows/a.flow.yaml", "--steps", "20").1 == false)
    #expect(try await run("test", "flows/a.flow.yaml") == (0, true))
    #expect(try await run("test", ".", "--live") == (0, true))
    #expect(try await run("trust") == (0, false))
    #expect(try await run("test", "flows") == (0, true))
  }

  @Test(arguments: [(0, "flows/a.flow.yaml"), (0, "board.yaml"), (1, "maker/main.sh")])
  func trustEndsWhenTheFlowOrWhatItRunsChanges(flow: Int, file: String) async throws {
    try sandbox.folder.write("work/flows/a.flow.yaml", Self.flows[flow])
    #expect(try await sandbox.facet("trust", "flows").text.hasPrefix("Trusted flows/a.flow.yaml.\n"))
    let text = try sandbox.folder.read("work/" + file)
    try sandbox.folder.write(
      "work/" + file, text.replacing("touch", with: "touch -a").replacing("Never", with: "No"))
    #expect(try await run("test", ".") == (2, false))
  }

  @Test func aFlowWithStubsNeedsNothing() async throws {
    try sandbox.folder.write(
      "work/a.flow.yaml",
      "{config: board.yaml, stubs: [{capability: process, result: {stdout: Hi}}], steps: [see: Hi]}")
    #expect(try await run("test", ".") == (0, false))
  }
}
