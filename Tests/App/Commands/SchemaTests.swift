import FacetConfig
import FacetKernel
import FacetTestSupport
import Testing

/// Checks `facet schema` with an outside validator.
struct SchemaTests {
  private static let validator = """
    import json, sys, jsonschema
    schema, configs = json.load(sys.stdin)
    jsonschema.Draft7Validator.check_schema(schema)
    print(json.dumps([jsonschema.Draft7Validator(schema).is_valid(config) for config in configs]))
    """

  private func verdicts(on configs: [String]) async throws -> Value {
    let values = try configs.map { try YAMLDocument(SourceFile($0, name: "config")).root.value }
    let input: Value = [try await Sandbox().facet("schema").json, .array(values)]
    // The interpreter that the system's package is installed for.
    let result = try await runProgram(["/usr/bin/python3", "-c", Self.validator], input: input.json)
    try #require(result.status == 0, "\(result.errorText)")
    return try result.json
  }

  @Test func rightConfigsAreAccepted() async throws {
    let configs = [
      try Project.text(at: Project.path("config.yaml")), try await Sandbox().facet("config").text, "",
      "features: {counter: {plugin: todo}, a: {plugin: counter, settings: {step: '${N}', interval: 1m30s}}}",
      "themes: {a: {base: dark, accent: '#ff8800', error: 9}}\nkeys: {quit: [q, 0]}",
    ]
    #expect(try await verdicts(on: configs) == .array(configs.map { _ in true }))
  }

  @Test func wrongConfigsAreRejected() async throws {
    let configs = [
      "features: {counter: {settings: {stpe: 2}}}", "features: {counter: {settings: {step: five}}}",
      "features: {counter: {settings: {step: 0}}}",
      "features: {a: {plugin: counter, settings: {interval: 5}}}",
      "features: {countr: }", "features: {counter: {keys: {incremnt: k}}}", "backend: paper",
      "pages: [{title: A, layout: {row: [a], column: [b]}}]", "featurs: {}",
    ]
    #expect(try await verdicts(on: configs) == .array(configs.map { _ in false }))
  }
}
