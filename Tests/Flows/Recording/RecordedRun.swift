import FacetConfig
import FacetGadget
import FacetLab
import FacetTestSupport
import Testing

@testable import FacetFlows

/// A factory whose run is being recorded, in this process.
struct RecordedRun {
  let folder: TemporaryFolder
  let recorder: FlowRecorder
  private(set) var factory: WorkspaceFactory

  init(
    config: String = "features: {gadget: , lab: }", environment: [String: String] = [:],
    handlers: Handlers = Handlers(), saved: [String: Snapshot] = [:]
  ) throws {
    folder = try TemporaryFolder()
    let assembly = try Assembler(name: "facet", plugins: [.gadget, .lab], environment: environment)
      .assemble(YAMLDocument(SourceFile(config, name: "config.yaml")))
    factory = assembly.factory
    factory.handlers = handlers
    factory.stateStore = MemoryStateStore(saved)
    recorder = try FlowRecorder(
      path: folder.path("run.flow.yaml"), config: assembly.config, factory: &factory)
  }

  var text: String { get throws { try folder.read("run.flow.yaml") } }

  /// Plays the file as it is now, with more steps after its own, and with no handlers at all.
  func replay(adding steps: [String] = [], sourceLocation: SourceLocation = #_sourceLocation) async throws {
    let flow = try text + steps.map { "  - \($0)" }.asLines
    let result = try await FlowRunner(plugins: [.gadget, .lab]).run([folder.write("copy.flow.yaml", flow)])[0]
    #expect(result.hasPassed, "\(result)\n\(flow.prefix(6_000))", sourceLocation: sourceLocation)
  }
}
