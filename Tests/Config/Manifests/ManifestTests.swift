import FacetKernel
import Testing

@testable import FacetConfig
@testable import FacetYAML

struct ManifestTests {
  @Test func aCollectionWithNoDetailsHoldsAnything() throws {
    let read = try manifest("id: a\nfeature: A\nsettings: {l: list, m: map, o: {type: object}}")
    #expect(read.settings.map(\.type) == [.list(.any), .map(.any), .map(.any)])
  }

  @Test(
    arguments: [
      ("{run: [echo, 007]}", []), ("{path: a.log}", []),
      ("{}", ["1:1: logs needs the setting 'path' or 'run'"]),
      ("{path: a, run: b}", ["1:14: logs takes 'path' or 'run', not both"]),
    ] as [(String, [String])])
  func exactlyOneOfTwoAlternativesIsNeeded(settings: String, expected: [String]) throws {
    let logs = try manifest(
      "id: logs\nfeature: A\nsettings: {path: path, run: {type: command, instead_of: path}}")
    #expect(logs.settings.map(\.isVerbatim) == [false, true])
    #expect(mistakes { try read(settings) { $0.settings(logs.settings, of: "logs") } } == expected)
  }

  @Test(arguments: ["[]", "{a: b}", "''"])
  func aCommandNamesAProgram(text: String) {
    let found = mistakes { try read(text) { $0.value(of: .command) } }
    #expect(found.map { $0.contains("a shell command, or a list of a program and its arguments") } == [true])
  }

  @Test func everyFieldIsRead() throws {
    let read = try manifest(
      """
      id: clock
      name: Clock
      version: 1.10
      summary: Tells the time.
      api: 1
      command: [python3, main.py]
      persist: yes
      capabilities: [HTTP, dice]
      settings:
        every: {type: duration, default: 500ms, min: 1ms, max: 1h, help: How often.}
        zones: {type: map, items: int, required: true, secret: true}
        log: {type: path, default: ~/clock.log}
      actions:
        reset:
        next: {key: [n, Ctrl+J], help: Go on., returns: {type: list, items: string}, repeats: true}
      """)
    #expect(
      [read.id, read.name, read.version, read.summary] == ["clock", "Clock", "1.10", "Tells the time."])
    #expect(read.implementation == .process(command: ["python3", "main.py"], directory: "/plugins/one"))
    #expect(read.persists && read.capabilities == ["http", "dice"])
    #expect(read.capabilitiesPosition.description == "plugin.yaml:8:1")
    #expect(read.settings.map(\.type) == [.duration, .map(.int), .path])
    #expect(read.settings.map(\.defaultValue) == [0.5, nil, "~/clock.log"])
    #expect(read.settings[0].minimum == 0.001 && read.settings[0].maximum == 3_600)
    #expect(read.settings[1].isRequired && read.settings[1].isSecret)
    #expect(read.actions.map(\.name) == ["reset", "next"])
    let next = try #require(read.action(named: "next"))
    #expect(next.keys.map(\.description) == ["n", "ctrl+j"])
    #expect(next.returns == .list(.string) && next.repeats && next.position.line == 15)
  }

  @Test(arguments: [
    ("api: 2", "3:6: this plugin needs api 2, and this Facet has api 1; update Facet"),
    ("command: [x]", "3:1: 'command' cannot be used together with 'feature'"),
    ("settings: {a: strng}", "3:15: unknown type 'strng'; did you mean 'string'?"),
    (
      "settings: {a: {type: int, instead_of: b}}",
      "3:39: 'instead_of' joins two settings, neither required nor with a default"
    ),
    ("settings: {a: enum}", "3:15: the type enum needs 'values', as in {type: enum, values: …}"),
    ("settings: {a: {type: int, default: 0, min: 1}}", "3:36: 'default' must be at least 1, not '0'"),
    ("settings: {a: {type: int, min: 2, max: 1}}", "3:40: 'max' is less than 'min'"),
    ("settings: {a: {type: bool, min: 2}}", "3:33: 'min' is only for the types int, number and duration"),
    ("settings: {a: {type: int, items: int}}", "3:27: the type int takes no 'items'"),
    ("settings: {a: {type: enum, values: [b, b]}}", "3:40: 'b' is listed twice"),
    (
      "settings: {a: {type: int, default: 1, required: true}}",
      "3:39: a setting with a default cannot be required"
    ),
    (
      "settings:\n  a:\n    type: int\n  default: 1",
      "6:3: 'default' does not declare a setting; it belongs under 'a' on line 4, so indent it further"
    ),
    (
      "settings: {n: int}\nactions: {a: {needs: {n: 1}}}",
      "4:26: only an enum's values can be needed; to need 'n' set, give it no value"
    ),
    ("actions: {a: {key: x}, b: {key: x}}", "3:33: the key 'x' is already bound to 'a'"),
    (
      "actions: {a-b: }",
      "3:11: 'a-b' cannot name an action; start with a letter, then use letters, digits, '_'"
    ),
  ])
  func aMistakeIsPlacedAndExplained(text: String, expected: String) {
    #expect(mistakes { try manifest("id: a\nfeature: A\n" + text) } == [expected])
  }

  @Test func anEmptyManifestSaysWhatItNeeds() {
    #expect(
      mistakes { try manifest("") } == [
        "1:1: the file needs 'id'", "1:1: the file needs one of feature, command",
      ])
  }
}

@Test func theBuildToolKnowsTheKernelsCapabilities() {
  #expect(Manifest.builtInCapabilities == BuiltInRequests.capabilities)
}
