import FacetKernel

@testable import FacetConfig
@testable import FacetYAML

func parse(_ text: String) throws(Diagnostics) -> Value { try parse(bytes: Array(text.utf8)) }

func parse(bytes: [UInt8]) throws(Diagnostics) -> Value {
  try YAMLDocument(SourceFile(bytes: bytes, name: "a.yaml")).read(\.node.value)
}

/// Reads the value of `x` in `x: <text>`.
func read<Result>(_ text: String, _ body: (Field) -> Result?) throws(Diagnostics) -> Result {
  try YAMLDocument(SourceFile("x: \(text)", name: "a.yaml", directory: "/here")).read { root in
    root.fields(["x"])?.require("x").flatMap(body)
  }
}

func manifest(_ text: String) throws(Diagnostics) -> Manifest {
  try Manifest(reading: SourceFile(text, name: "plugin.yaml", directory: "/plugins/one"))
}

func config(
  _ text: String, environment: [String: String] = [:], overrides: [String] = [], directory: String = "/here"
) throws -> ConfigFile {
  var document = try YAMLDocument(SourceFile(text, name: "config.yaml", directory: directory))
  for text in overrides { try Override(parsing: text, directory: "/shell").apply(to: &document) }
  return try document.read { ConfigFile.read($0, catalog: Samples.catalog, environment: environment) }
}

/// Each mistake that `body` throws, as `line:column: message`.
func mistakes(_ body: () throws -> some Any) -> [String] {
  do {
    _ = try body()
    return []
  } catch {
    return (error as? Diagnostics)?.all.map { "\($0.position.line):\($0.position.column): \($0.message)" }
      ?? ["\(error)"]
  }
}

enum Samples {
  static let manifests = [
    "counter": """
    id: counter
    name: Counter
    feature: Counter
    persist: true
    settings:
      step: {type: int, default: 1, min: 1}
      interval: {type: duration, default: 1s, min: 10ms}
    actions:
      increment: {key: "+"}
      decrement: {key: "-"}
    """,
    "feed": """
    id: feed
    feature: Feed
    capabilities: [process]
    settings:
      url: string
      token: {type: string, secret: true}
      run: {type: any, verbatim: true}
      file: {type: path, default: feed.txt}
      units: {type: enum, values: [metric, imperial], default: metric}
      places:
        type: list
        default: []
        items: {type: object, fields: {name: {type: string, required: true}, zoom: {type: int, default: 3}}}
    """,
  ]

  static let catalog = Catalog(
    pluginIDs: manifests.keys.sorted() + ["unused"], backends: ["terminal", "json"]
  ) {
    guard let text = manifests[$0] else { throw FacetError(.failed, "an unused manifest was decoded") }
    return try manifest(text)
  }
}
