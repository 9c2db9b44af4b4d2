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
      try Project.text(at: Project.path("Examples/Hosts/config.yaml")),
      try Project.text(at: Project.path("Examples/Hosts/host.yaml")),
      "features: {choice: {allow: [ops], settings: {options: '${inputs.hosts}'}}}\naction_log: false",
      "pages: [{title: A, hidden: true, bar: [a], allow: bob, layout: {grid: [b]}}]\ninclude: a.yaml",
      """
      features:
        counter:
          actions:
            a: {go: A, when: self.count > 0, allow: [bob]}
            b:
              http: {url: "http://a.test", method: POST, headers: {A: b}, body: {a: 1}, ok_status: [204]}
              ask: {c: {type: enum, values: {run: ls}}, d: {type: string, pattern: a+, lines: 3}, e: bool}
      """,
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
      "include: [{as: a}]", "include: [{path: a, each: [1]}]", "inputs: {a: {type: strin}}",
      "features: {counter: {actions: {a: {http: {method: POST}}}}}",
      "features: {counter: {actions: {a: {copy: a, ask: {b: {type: string, patern: a}}}}}}",
    ]
    #expect(try await verdicts(on: configs) == .array(configs.map { _ in false }))
  }
}
