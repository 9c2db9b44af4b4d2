import FacetKernel
import FacetTestSupport
import Testing

/// The bundled plugins' settings, as the `facet` program reads them.
struct SettingsTests {
  private func facet(_ arguments: String..., config: String, files: [String: String] = [:]) async throws
    -> String
  {
    let folder = try TemporaryFolder()
    for (name, text) in files { try folder.write(name, text) }
    let path = try folder.write("config.yaml", config)
    let result = try await folder.runFacet(arguments + ["--config", path])
    return (result.text + result.errorText).replacing(folder.root + "/", with: "")
  }

  @Test(arguments: [
    ("command", "run: x\n  rows: .a", "'rows' is a path into JSON"),
    ("command", "run: x\n  colors: {'a(': error}", "missing closing parenthesis"),
    ("command", "run: x\n  colors: {a: rde}", "unknown colour “rde”"),
    ("http", "url: http://a.test\n  rows: .a | length", "cannot read the path .a | length at “ | length”"),
    ("http", "url: http://a.test\n  value: .a[", "cannot read the path .a["),
    ("http", "url: http://a.test\n  expect: {status: ok}", "a path starts with a dot, as in .status"),
    ("sql", "{database: a.db, query: select 1,\n  format: csv}", "unknown setting 'format'"),
    ("markdown", "path: a.md\n  text: b", "only one of"),
    ("choice", "options: [a]\n  default: b", "“b” is not one of the options"),
  ])
  func checkReportsAMistakeAtItsSetting(plugin: String, settings: String, message: String) async throws {
    let config = "features:\n \(plugin):\n  settings:\n    " + settings.replacing("\n", with: "\n  ")
    let report = try await facet("check", config: config)
    #expect(report.hasPrefix("config.yaml:5:") && report.contains(message))
  }

  @Test(arguments: ["viewer", "shared"])
  func aServiceFollowsOnlyWhatIsTheSameForEveryone(scope: String) async throws {
    let config = """
      features:
        stage: {plugin: choice, scope: \(scope), settings: {options: [a, b]}}
        api: {plugin: logs, settings: {run: "serve ${stage.value}", autostart: true}}
      """
    #expect(
      try await facet("check", config: config).contains("give 'stage' 'scope: shared'") == (scope == "viewer")
    )
  }

  @Test(arguments: [("{after: 2}", false), ("{run: page-me}", true)])
  func trustIsAskedForAnAlertsCommandOnlyIfItHasOne(alert: String, runs: Bool) async throws {
    let folder = try TemporaryFolder()
    try folder.write("config.yaml", "features: {http: {settings: {url: 'http://a.test/', alert: \(alert)}}}")
    let said = try await folder.runFacet(["trust"]).text
    #expect(said.contains("http calls http://a.test/") && said.contains("alert runs page-me") == runs)
  }

  @Test func trustNamesEachRuleForCertificates() async throws {
    let folder = try TemporaryFolder()
    let urls =
      "{nas: {url: 'https://a.test/', insecure: true}, web: {url: 'https://b.test/', insecure: false}}"
    try folder.write("config.yaml", "features: {http: {settings: {urls: \(urls), ca_file: ca.pem}}}")
    let lines = try await folder.runFacet(["trust"]).text.split(separator: "\n").filter {
      $0.contains("certificate")
    }
    #expect(
      lines == [
        "  http.urls.nas is insecure: it accepts any certificate",
        "  http accepts the certificates that ca.pem vouches for",
      ])
  }

  @Test func eachAddressHasItsOwnRuleForCertificates() async throws {
    let server = try await TLSServer()
    let config = """
      features:
        http:
          settings:
            insecure: true
            urls:
              any: \(server.url)
              strict: {url: "\(server.url)", insecure: false}
              known: {url: "\(server.url)", ca_file: cert.pem}
              unknown: {url: "\(server.url)", ca_file: key.pem}
      """
    let path = try server.folder.write("board.yaml", config)
    let screen = try await server.folder.runFacet(
      ["--config", path, "--no-state", "--backend", "headless"], in: "..", environment: ["no_proxy": "*"]
    ).text
    let statuses = screen.matches(of: /(UP|DOWN) +(\w+)/).map { "\($0.2) \($0.1)" }
    #expect(statuses == ["any UP", "strict DOWN", "known UP", "unknown DOWN"], "\(screen)")
  }

  @Test(arguments: [
    ("show: table", true), ("show: status", true), ("format: csv", true), ("columns: {A: a}", true),
    ("show: text", false), ("show: gauge, format: json", false), ("show: bars, label: a", false),
  ])
  func onlyATableHasKeysToSortAndFilter(settings: String, isTable: Bool) async throws {
    let config = "features: {command: {settings: {run: x, \(settings)}, keys: {refresh: s}}}"
    let keys = try Value(json: await facet("config", config: config))["features"]?["command"]?["keys"]
    #expect(keys?["refresh"] == ["s"] && keys?["find"] == (isTable ? ["/"] : nil))
  }

  @Test(arguments: ["counter", "todo", "weather", "logs", "command", "http", "sql", "choice", "markdown"])
  func aUsersPluginHidesTheBundledOne(id: String) async throws {
    let manifest = "{id: \(id), command: [cat], settings: {options: int, rows: int}}"
    let config = "{plugin_paths: [plugins], features: {\(id): {settings: {options: 1}}}}"
    let printed = try await facet("config", config: config, files: ["plugins/own/plugin.yaml": manifest])
    #expect(try Value(json: printed)["features"]?[id]?["settings"] == ["options": 1, "rows": .null])
  }
}
