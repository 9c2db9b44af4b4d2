import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct CommandTests {
  @Test(arguments: ["check", "config", "--no-state"])
  func aMistakeInTheConfigExitsWithTwo(argument: String) async throws {
    let result = try await Sandbox(config: "features:\n  counter:\n    settings:\n      stpe: 2\n").facet(
      argument)
    #expect(result.status == 2 && result.text.isEmpty)
    #expect(
      result.errorText == """
        config.yaml:4:7: error: unknown setting 'stpe' for counter; did you mean 'step'?
          4 |       stpe: 2
            |       ^

        """)
  }

  @Test func aMissingConfigExitsWithTwo() async throws {
    let result = try await Sandbox().facet("check", "--config", "none.yaml")
    #expect(result.status == 2 && result.errorText.contains("cannot read 'none.yaml': No such file"))
  }

  @Test func configPrintsOverridesAndDefaultsAndLeavesNoFiles() async throws {
    let sandbox = try Sandbox(config: "features: {counter: }")
    let printed = try await sandbox.facet("config", "--set", "features.counter.settings.step=5").json
    #expect(printed["backend"] == "terminal")
    #expect(printed["features"]?["counter"]?["settings"] == ["start": 0, "step": 5, "interval": "1s"])
    #expect(try FileSystem.entries(of: sandbox.folder.root) == ["work"])
  }

  @Test func pluginsAreDescribedEvenBesideABrokenConfig() async throws {
    let sandbox = try Sandbox(config: "plugin_paths: [more]\nfeatures: {countr: }")
    try sandbox.folder.write(
      "work/more/a/plugin.yaml",
      "id: dice\ncommand: [dice]\nsettings: {sides: {type: int, default: 6, help: How many.}}")
    #expect(
      try await sandbox.facet("plugins", "dice").text.contains(
        "Settings:\n  sides  int  default 6  How many.\n"))
    let counter = try await sandbox.facet("plugins", "counter", "--json").json
    #expect(counter["settings"]?["step"]?["default"] == 1)
    #expect(
      counter["actions"]?["increment"]?["keys"] == ["+"]
        && counter["actions"]?["set"]?["arguments"] == ["value"])
  }

  @Test func everyFolderUnderPluginsIsInThePackageAndInTheBinary() async throws {
    let folders = try FileSystem.entries(of: Project.path("Plugins")).filter { $0 != "Records" }
    let package = try Project.text(at: Project.path("Package.swift"))
    #expect(
      package.matches(of: /\bplugin\("(\w+)"(?:\)|, imports:)/).map { String($0.1) }.sorted() == folders)
    #expect(folders.filter { !package.contains("library(\"\($0)\")") } == [])
    let listed = try await Sandbox().facet("plugins", "--json").json.array?.compactMap { $0["id"]?.string }
    // The module `FacetMarkdown` is the view, so its plugin's folder has a longer name.
    #expect(listed?.sorted() == folders.map { $0.replacing("Pane", with: "").lowercased() })
  }
}
