import FacetKernel
import FacetTerminalSupport
import FacetTestSupport
import Testing

@testable import FacetApp

struct TrustTests {
  private static let reading = "backend: json\nfeatures:\n  counter:\n    title: ${WHO:-me}\n"

  @Test func aFoundConfigThatReadsTheEnvironmentWaitsForTrust() async throws {
    let sandbox = try Sandbox(config: Self.reading)
    let refused = try await sandbox.facet()
    #expect(refused.status == 2)
    #expect(
      refused.errorText == """
        facet: error: ./config.yaml is not trusted to do this:
          features.counter.title reads WHO from the environment
        Read it; then accept it with 'facet trust'.

        """)
    #expect(try await sandbox.facet("trust").text.contains("reads WHO"))
    #expect(try await sandbox.facet(environment: ["WHO": "you"]).status == 0)
  }

  @Test func trustIsNotNeededToCheckOrToRunANamedOrHarmlessFile() async throws {
    let sandbox = try Sandbox(config: Self.reading)
    for command in ["check", "config", "plugins", "schema", "--config=config.yaml"] {
      #expect(try await sandbox.facet(command).status == 0)
    }
    try sandbox.write(config: "backend: json\nfeatures: {counter: }")
    #expect(try await sandbox.facet("--set", "features.counter.title=${HOME}").status == 0)
  }

  @Test func trustEndsOnlyWhenWhatIsReadChanges() async throws {
    let sandbox = try Sandbox(config: Self.reading)
    _ = try await sandbox.facet("trust")
    try sandbox.write(config: "# A note.\n" + Self.reading + "  todo:\n")
    #expect(try await sandbox.facet().status == 0)
    try sandbox.write(config: Self.reading.replacing("WHO", with: "TOKEN"))
    #expect(try await sandbox.facet().status == 2)
  }

  @Test func aLiveReloadAsksAndRemembersTheAnswer() async throws {
    let sandbox = try Sandbox(config: "features: {counter: }")
    let terminal = try PseudoTerminal(
      [Project.product("facet"), "--no-state"], directory: sandbox.folder.path("work"),
      environment: ["HOME": sandbox.folder.root])
    try await terminal.see("Count: 0")
    try sandbox.write(config: "features: {counter: {settings: {start: '${START:-7}'}}}")
    try await terminal.see("reads START")
    #expect(try await sandbox.facet("--backend", "json").status == 2)
    try await terminal.click("[ Trust")
    try await terminal.see("Count: 7")
    #expect(try await sandbox.facet("--backend", "json").status == 0)
  }

  @Test func trustIsForOneFolder() async throws {
    let (trusted, other) = (try Sandbox(config: Self.reading), try Sandbox(config: Self.reading))
    _ = try await trusted.facet("trust")
    #expect(try await other.facet(environment: ["HOME": trusted.folder.root]).status == 2)
  }

  @Test func trustEndsWhenAProcessPluginsScriptChanges() async throws {
    let sandbox = try Sandbox(config: "backend: json\nplugin_paths: [plugins]")
    try sandbox.folder.write("work/plugins/a/plugin.yaml", "id: a\ncommand: [sh, main.sh]")
    try sandbox.folder.write("work/plugins/a/main.sh", "true")
    #expect(try await sandbox.facet().errorText.contains("the plugin a runs sh main.sh"))
    _ = try await sandbox.facet("trust")
    #expect(try await sandbox.facet().status == 0)
    try sandbox.folder.write("work/plugins/a/main.sh", "false")
    #expect(try await sandbox.facet().status == 2)
  }

  /// Writes a plugin's program of over 1 MiB, always of the same size and time.
  private func writeLargeProgram(_ line: String, in sandbox: Sandbox) throws {
    try sandbox.folder.write("work/plugins/a/plugin.yaml", "id: a\ncommand: [sh, main.sh]")
    let path = try sandbox.folder.write(
      "work/plugins/a/main.sh", String(repeating: "#", count: 1 << 20) + line)
    try FileManager.default.setAttributes(
      [.modificationDate: Date(timeIntervalSince1970: 1_700_000_000.5)], ofItemAtPath: path)
  }

  @Test func aLargeProgramIsKnownByAllOfItsBytes() async throws {
    let sandbox = try Sandbox(config: "backend: json\nplugin_paths: [plugins]")
    try writeLargeProgram("one", in: sandbox)
    _ = try await sandbox.facet("trust")
    #expect(try await sandbox.facet().status == 0)
    try writeLargeProgram("two", in: sandbox)
    #expect(try await sandbox.facet().status == 2)
  }

  private static let board = """
    backend: json
    features:
      disk:
        plugin: command
        settings:
          run: |
            true
            : "a b"
          alert: {after: 3}
        actions:
          greet: {run: [echo, "it's me"]}
      sites:
        plugin: http
        settings:
          urls: {one: {url: "http://127.0.0.1:1/a"}, two: "http://127.0.0.1:1/b"}
          alert: {run: "true"}
        title: ${WHO:-me}
    """

  @Test func whatIsTrustedIsListedAsItWouldBeTyped() async throws {
    let lines = try await Sandbox(config: Self.board).facet("trust").text.split(separator: "\n")
    let expected = [
      "Trusted config.yaml.", "  disk runs:", "      true", #"      : "a b""#,
      #"  disk's action greet runs echo 'it'\''s me'"#, "  sites calls http://127.0.0.1:1/a",
      "  sites calls http://127.0.0.1:1/b", "  sites's alert runs true",
      "  features.sites.title reads WHO from the environment",
    ]
    #expect(lines.map(String.init).sorted() == expected.sorted())
  }

  @Test func aRecordThatVersion0_2_0WroteStillHolds() async throws {
    let sandbox = try Sandbox(config: Self.board)
    let record = [
      "1ec36fbc4078e9962570e707e325fe4af49052bca0a4a223a421e4fbad70bf7b",
      "f5ed6bbaae28006d0dccfc94b712870f4ef5260133ebdbb10ebcd712d013813f",
      "ed6d1a675e4e17cf7c3d250aa7c63540de3cad4ccec365bc3d72d81526aa5e9d",
      "7cb3c475d958c4c855687c7a56dfe3035311b0bac0d59424ddbe12a91c6fdbec",
      "e3554ab6be23c79663c2c9d12de5d663788fd932f33c19269fc5c36e3c7a5d35",
    ]
    #expect(try await sandbox.facet().status == 2)
    let name = SHA256.digest(of: sandbox.folder.path("work").utf8)
    try sandbox.folder.write(".local/state/facet/trust/" + name, record.asLines)
    #expect(try await sandbox.facet().status == 0)
  }
}
