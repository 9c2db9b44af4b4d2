import FacetCounter
import FacetEcho
import FacetFlows
import Testing

/// Plays steps on a config whose features are `counter`s and `echo`s, and expects them to pass.
func expectBoard(
  _ config: String, stubs: String = "[]", _ steps: [String], sourceLocation: SourceLocation = #_sourceLocation
) async throws {
  let outcome = try await boardOutcome(config, stubs: stubs, steps)
  #expect(outcome == nil, "\(outcome ?? "")", sourceLocation: sourceLocation)
}

func boardOutcome(_ config: String, stubs: String = "[]", _ steps: [String]) async throws -> String? {
  var sandbox = try Sandbox(files: ["config.yaml": config])
  sandbox.runner = FlowRunner(plugins: [.counter, .echo])
  let flow = "config: config.yaml\nenv: {TOKEN: hunter2-secret, STAGE: prod, N: 1}\nstubs: \(stubs)\nsteps:\n"
  return try await sandbox.outcome(of: flow + steps.map { "  - \($0)\n" }.joined(), feature: nil)
}

/// The step that gives a feature a row.
func hold(_ row: String, in feature: String = "pods") -> String {
  "send: {feature: \(feature), action: hold, args: {row: \(row)}}"
}
