import FacetKernel
import FacetTestSupport
import FacetUI
import FacetYAML
import Testing

@testable import FacetAwkward
@testable import FacetManifestTool

struct ManifestCompilerTests {
  @Test func theGeneratedInitialiserHasTheManifestsDefaults() {
    let settings = Awkward.Settings(needed: 1)
    #expect(settings.forecastUrl == "\\(exit(1)) \"\n" && settings.forecastUrl_ == .min)
    #expect(settings.class == 1.5e300 && settings.self_ && settings.inout == .milliseconds(1_500))
    #expect(settings.type == ._24h && settings.string == nil)
    #expect(settings.anything == ["a": [1, .null, .double(.infinity), "x"], "b": [:]])
    #expect(settings.limits == ["slow": .seconds(60)])
    #expect(settings.entries == [.init(in: "Oslo", mode: .some(.none), zoom: 3)])
  }

  @Test func resolvedSettingsDecodeAsTheGeneratedType() throws {
    let declared = try Plugin.awkwardNames.manifest.settings
    let document = try YAMLDocument(SourceFile("{needed: 1, type: a_b, anything: 0}", name: "settings"))
    let resolved = try document.read { $0.settings(declared, of: "awkward") }
    #expect(try Value.object(resolved).decoded() == Awkward.Settings(type: .aB_, needed: 1, anything: 0))
  }

  @Test func theEmbeddedManifestKeepsItsTextAndHoldsNoAbsolutePath() throws {
    let manifest = try Plugin.awkwardNames.manifest
    #expect(manifest.name == #"A "name" with \(code) and \"#)
    #expect(manifest.actions.first?.position.description == "Tests/Fixtures/Awkward/plugin.yaml:29:3")
    #expect(!manifest.value.json.contains(#""/"#))
  }

  @Test func aManifestComesBackWholeFromItsEmbeddedForm() throws {
    var manifest = try Plugin.awkwardNames.manifest
    #expect(try Manifest(manifest.value) == manifest)
    var setting = Setting(
      name: "deep", type: .map(.list(.object([Setting(name: "e", type: .enumeration(["a"]))]))))
    (setting.isSecret, setting.isVerbatim, setting.minimum, setting.maximum) = (true, true, 1, 2)
    manifest.settings.append(setting)
    manifest.actions.append(
      .init(
        name: "a", keys: [Key(.tab, .shift)], returns: .path, repeats: true,
        position: manifest.capabilitiesPosition))
    (manifest.persists, manifest.capabilities) = (true, ["http"])
    manifest.implementation = .process(command: ["python3", "main.py"], directory: "plugin")
    #expect(try Manifest(Value(json: manifest.value.json)) == manifest)
  }

  @Test func eachActionIsReferredToFromItsLineInTheManifest() throws {
    let source = SourceFile("id: a\nfeature: A\nactions:\n  missing:", name: "/a/plugin.yaml")
    let code = try ManifestCompiler.compile(source, name: "plugin.yaml")
    #expect(code.contains("#sourceLocation(file: \"/a/plugin.yaml\", line: 4)\n  _ = A.Action.missing\n"))
  }

  @Test func theToolReportsAsACompilerDoes() async throws {
    let folder = try TemporaryFolder()
    let path = try folder.write("plugin.yaml", "id: a\nfeture: A\ncommand: [a]")
    let result = try await runProgram([
      Project.product("FacetManifestTool"), path, "plugin.yaml", folder.path("out"),
    ])
    #expect(result.status == 2)
    #expect(result.errorText.hasPrefix("\(path):2:1: error: unknown key 'feture'; did you mean 'feature'?\n"))
  }
}
