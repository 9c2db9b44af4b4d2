import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetConfig
@testable import FacetYAML

struct ConfigTests {
  static let full = """
    backend: JSON
    theme: mine
    themes: {mine: {base: dark, accent: "#FF8800", background: default, error: 9}}
    mouse: off
    location: {latitude: 52.52, longitude: 13.41}
    keys: {quit: x}
    features:
      counter:
      fast: {plugin: counter, title: Fast, persist: no, settings: {interval: 500ms}, keys: {increment: [k, up]}}
      spare: {plugin: counter, enabled: false}
      feed: {settings: {places: [{name: Oslo}], units: Imperial, run: [echo, 1.10]}}
    pages:
      - title: Home
        layout: {row: [counter, spare, {column: [{feature: fast, size: 5}, feed], weight: 2}]}
      - {title: Spare, layout: spare}
    """

  @Test func featuresKeepTheirOrderAndGainDefaults() throws {
    let instances = try config(Self.full).configuration.instances
    #expect(instances.map(\.id) == ["counter", "fast", "feed"])
    #expect(instances.map(\.title) == ["Counter", "Fast", "feed"])
    #expect(instances.map(\.persists) == [true, false, false])
    #expect(instances[1].settings == ["step": 1, "interval": 0.5])
    #expect(
      instances[1].keys.mapValues { $0.map(\.description) } == [
        "increment": ["k", "up"], "decrement": ["-"],
      ])
    #expect(
      instances[2].settings == [
        "url": .null, "token": .null, "run": ["echo", "1.10"], "file": "/here/feed.txt", "units": "imperial",
        "places": [["name": "Oslo", "zoom": 3]],
      ])
  }

  @Test func theWorkspaceIsConfigured() throws {
    let configuration = try config(Self.full).configuration
    #expect(configuration.backends == ["json"] && !configuration.usesMouse)
    #expect(configuration.location == .init(latitude: 52.52, longitude: 13.41))
    #expect(configuration.keys[.quit] == [Key(.character("x"))])
    #expect(configuration.keys[.help] == WorkspaceCommand.help.defaultKeys)
    let roles: [Theme.Role] = [.accent, .background, .error, .text]
    #expect(roles.map { configuration.theme.inks[$0]?.value } == ["#ff8800", nil, 9, "#dce1ea"])
  }

  @Test func aDisabledFeatureLeavesItsPages() throws {
    #expect(
      try config(Self.full).effective(defaultBackend: "terminal")["pages"] == [
        [
          "title": "Home",
          "layout": [
            "row": ["counter", ["column": [["feature": "fast", "size": 5], "feed"], "weight": 2]]
          ],
        ]
      ])
  }

  @Test func theEffectiveConfigReadsBackAsItself() throws {
    let first = try config(Self.full)
    let printed = first.effective(defaultBackend: "terminal")
    #expect(printed["features"]?["fast"]?["settings"] == ["step": 1, "interval": "500ms"])
    #expect(try config(printed.indentedJSON).configuration == first.configuration)
  }

  @Test func allMistakesAreReportedAtOnce() {
    let text = """
      backend: termnal
      features:
        counter:
          settings: {stpe: 2, interval: 1ms}
          keys: {incremnt: k}
        countr:
        feed: {settings: {places: [{zoom: 1}]}}
      theme: dark
      theme: light
      pages: [{title: A, layout: {row: [counter, fed, counter]}}]
      """
    #expect(
      mistakes { try config(text) } == [
        "1:10: unknown backend 'termnal'; did you mean 'terminal'?",
        "4:16: unknown setting 'stpe' for counter; did you mean 'step'?",
        "4:35: 'interval' must be at least 10ms, not '1ms'",
        "5:12: unknown action 'incremnt' for counter; did you mean 'increment'?",
        "6:3: unknown plugin 'countr'; did you mean 'counter'?",
        "7:30: item 1 of 'places' needs the setting 'name'",
        "9:1: duplicate key 'theme'; the first is on line 8",
        "10:44: unknown feature 'fed'; did you mean 'feed'?",
        "10:49: 'counter' is already on this page",
      ])
  }

  @Test(arguments: [
    (
      "features:\n  counter:\n    settings:\n    step: 2",
      "4:5: unknown key 'step' for counter; it belongs under 'settings', indented one level further"
    ),
    (
      "features:\n  counter:\n  settings: {step: 2}",
      "3:3: unknown plugin 'settings'; it belongs under 'counter' on line 2, so indent it further"
    ),
    (
      "features:\ncounter:",
      "2:1: unknown key 'counter'; it belongs under 'features', indented one level further"
    ),
    ("keys:\nquit: x", "2:1: unknown key 'quit'; it belongs under 'keys' on line 1, so indent it further"),
    (
      "features:\n  counter:\n    theme: dark",
      "3:5: unknown key 'theme' for counter; it belongs at the top level, so indent it less"
    ),
  ])
  func aKeyAtTheWrongDepthIsToldWhereItBelongs(text: String, expected: String) {
    #expect(mistakes { try config(text) } == [expected])
  }

  @Test func anchorsMayBeHeldUnderKeysThatStartWithX() throws {
    let use = ": &fast {step: 2}\nfeatures: {counter: {settings: *fast}}"
    #expect(try config("x-shared" + use).configuration.instances[0].settings["step"] == 2)
    #expect(
      mistakes { try config("shared" + use) } == [
        "1:1: unknown key 'shared'; a key that only holds an anchor must start with 'x-'"
      ])
  }

  @Test func aKeyThatIsWrittenIsTakenFromItsDefaultOwner() throws {
    let read = try config("keys: {help: q}\nfeatures: {counter: {keys: {increment: '-'}}}").configuration
    #expect(read.keys[.quit]?.map(\.description) == ["ctrl+q"])
    #expect(["increment", "decrement"].map { read.instances[0].keys[$0] } == [[Key(.character("-"))], []])
  }

  @Test func keyConflictsAreReported() {
    #expect(
      mistakes {
        try config(
          "keys: {quit: x, help: [x, ctrl+c]}\nfeatures: {counter: {keys: {increment: y, decrement: y}}}")
      } == [
        "1:24: the key 'x' is already bound to 'quit'",
        "1:27: ctrl+c always interrupts, so it cannot be bound to 'help'",
        "2:54: the key 'y' is already bound to 'increment'",
      ])
    #expect(mistakes { try config("features: {counter: {keys: {increment: '-', decrement: '+'}}}") } == [])
  }

  @Test func overridesAreLaidOverTheFile() throws {
    let overrides = [
      "features.counter.settings.step=5", "features.counter.title=a: #1", "features.feed.settings.file=x.txt",
      "features.feed.settings.places=[{name: A}]", "features.feed.settings.places.0.zoom=9",
    ]
    let instances = try config("features:\n  counter:", overrides: overrides).configuration.instances
    #expect(instances[0].settings["step"] == 5 && instances[0].title == "a: #1")
    #expect(instances[1].settings["file"] == "/shell/x.txt")
    #expect(instances[1].settings["places"] == [["name": "A", "zoom": 9]])
  }

  @Test(arguments: [
    ("features.counter.settings.stpe=5", "1:27: unknown setting 'stpe' for counter; did you mean 'step'?"),
    ("mouse=[a]", "1:7: 'mouse' must be true or false, not a list"),
    ("theme", "1:1: expected PATH=VALUE, as in features.counter.settings.step=5"),
    ("theme.x=1", "1:7: cannot set 'x' inside the value 'dark'"),
  ])
  func aBadOverrideIsPlacedInItsArgument(text: String, expected: String) {
    #expect(mistakes { try config("theme: dark", overrides: [text]) } == [expected])
  }

  @Test func aMissingPluginFolderMattersOnlyWhenAPluginIsMissingToo() throws {
    #expect(try config("plugin_paths: [gone]\nfeatures: {counter: }").configuration.instances.count == 1)
    #expect(
      mistakes { try config("plugin_paths: [gone]\nfeatures: {tides: }") } == [
        "2:12: unknown plugin 'tides'; '/here/gone', in 'plugin_paths', does not exist"
      ])
  }

  @Test func processPluginsAreFoundThroughPluginPaths() throws {
    let folder = try TemporaryFolder()
    try folder.write("plugins/any/plugin.yaml", "id: clock\ncommand: [python3, main.py]")
    let text = "plugin_paths: [./plugins]\nfeatures: {clock: }"
    let found = try config(text, directory: folder.root)
    #expect(
      found.processPlugins.map(\.implementation) == [
        .process(command: ["python3", "main.py"], directory: folder.path("plugins/any"))
      ])
    #expect(found.configuration.instances.map(\.plugin) == ["clock"])

    try folder.write("plugins/any/plugin.yaml", "id: clock\ncommand: [x]\nprsist: true")
    #expect(
      mistakes { try config(text, directory: folder.root) } == [
        "3:1: unknown key 'prsist'; did you mean 'persist'?"
      ])
  }
}
