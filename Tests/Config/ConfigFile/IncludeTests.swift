import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetConfig
@testable import FacetYAML

struct IncludeTests {
  private static let part = """
    inputs: {host: {type: string, required: true}, step: {type: int, default: 2}}
    features:
      counter: {title: "On ${inputs.host}", settings: {step: "${inputs.step}"}}
      feed:
        settings: {url: "${counter.count}"}
        actions:
          add: {send: {feature: counter, action: increment}}
          ping: {run: "ping -- ${inputs.host} ${counter.count} ${self.a}"}
    layout: {column: [counter, feed]}
    """

  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private func load(
    _ main: String, part: String = part, environment: [String: String] = [:], overrides: [String] = []
  ) throws -> ConfigFile {
    try folder.write("parts/part.yaml", part)
    return try config(
      main.replacing("PART", with: "path: parts/part.yaml"), environment: environment, overrides: overrides,
      directory: folder.root)
  }

  private func shown(_ file: ConfigFile) -> Value { file.effective(defaultBackend: "terminal") }

  private func ids(_ file: ConfigFile) -> [String] { file.configuration.instances.map(\.id) }

  @Test func eachUseHasItsOwnIdsAndValues() throws {
    let file = try load(
      """
      include: {PART, as: web, with: {step: 5}, each: [a.test, {host: b, step: 7}]}
      features: {counter: }
      pages: [{title: A, layout: {grid: [counter, web]}}, {title: B, layout: web-b, focus: web-b-feed}]
      """)
    #expect(ids(file) == ["counter", "web-a-test-counter", "web-a-test-feed", "web-b-counter", "web-b-feed"])
    let instances = file.configuration.instances
    #expect(instances.map { $0.settings["step"] } == [1, 5, nil, 7, nil])
    #expect(instances[1].title == "On a.test" && instances[1].folder == folder.path("parts"))
    let feed = shown(file)["features"]?["web-b-feed"]
    #expect(feed?["settings"]?["url"] == "${web-b-counter.count}")
    #expect(feed?["actions"]?["add"]?["send"]?["feature"] == "web-b-counter")
    #expect(
      feed?["actions"]?["ping"]?["run"] == #"ping -- ${inputs.host="b"} ${web-b-counter.count} ${self.a}"#)
    #expect(file.configuration.pages[0].layout.children.map(\.features.count) == [1, 2, 2])
    #expect(file.configuration.pages[1].layout.features == ["web-b-counter", "web-b-feed"])
    #expect(file.files.count == 1)
  }

  @Test func anItemThatCannotNameItselfHasItsPosition() throws {
    let file = try load(
      "include: {PART, as: w, each: [a, a, 'x y', '${H}', {token: hunter22}]}",
      part: "inputs: {host: string, token: string}\nfeatures: {counter: }", environment: ["H": "b"])
    #expect(ids(file) == ["w-a", "w-a-2", "w-3", "w-4", "w-5"].map { $0 + "-counter" })
  }

  @Test func nestedFilesPassValuesAndFindTheNearestId() throws {
    try folder.write(
      "outer.yaml",
      """
      inputs: {name: string}
      include: {path: parts/part.yaml, as: in, with: {host: "${inputs.name}.test", n: "${near.count}"}}
      features: {near: {plugin: counter}}
      layout: {row: [near, in]}
      """)
    let file = try load(
      "include: {path: outer.yaml, as: out, with: {name: a}}\nfeatures: {near: {plugin: counter}, counter: }",
      part: """
        inputs: {host: string, n: int}
        features: {feed: {title: "${inputs.host}", settings: {url: "${near.count} ${counter.count} ${inputs.n}"}}}
        layout: feed
        """)
    let feed = shown(file)["features"]?["out-in-feed"]
    #expect(feed?["title"] == "a.test")
    #expect(feed?["settings"]?["url"] == "${out-near.count} ${counter.count} ${out-near.count}")
    #expect(file.configuration.pages.map(\.title) == ["Counter", "counter", "out"])
    #expect(file.configuration.pages[2].features == ["out-near", "out-in-feed"])
  }

  @Test func pagesThatShareATitleGainTheirIncludesName() throws {
    let file = try load(
      "include: {PART, as: w, each: [a, b]}",
      part: """
        inputs: {host: string}
        features: {counter: , feed: }
        themes: {mine: {accent: red}}
        pages:
          - {title: More, layout: feed, bar: [counter], focus: feed, hidden: true}
          - {title: "On ${inputs.host}", layout: counter}
        """)
    let pages = file.configuration.pages
    #expect(pages.map(\.title) == ["More (w-a)", "On a", "More (w-b)", "On b"])
    #expect(pages[2].bar == ["w-b-counter"] && pages[2].focus == "w-b-feed")
  }

  @Test func anActionsPageAndConditionAreItsFilesOwn() throws {
    let file = try load(
      "include: {PART, as: w, each: [a, b]}",
      part: """
        inputs: {host: string}
        features:
          counter:
          feed: {actions: {more: {go: More, when: counter.count > 0}, b: {copy: b, when: inputs.host == self.a}}}
        layout: feed
        pages: [{title: More, layout: counter, hidden: true}]
        """)
    let actions = shown(file)["features"]?["w-b-feed"]?["actions"]
    #expect(actions?["more"]?["go"] == "More (w-b)" && actions?["more"]?["when"] == "w-b-counter.count > 0")
    #expect(actions?["b"]?["when"] == #""b" == self.a"#)
    #expect(file.configuration.pages.map(\.title) == ["w", "More (w-a)", "More (w-b)"])
  }

  @Test func anInputCannotBreakOutOfARequestsBody() {
    let part = #"""
      inputs: {a: string}
      features: {feed: {actions: {b: {http: {url: "http://a.test", body: '{"a": "${inputs.a}"}'}}}}}
      """#
    #expect(mistakes { try load("include: {PART, with: {a: b}}", part: part) }.joined().contains("break out"))
  }

  @Test func aListMayBeMadeOfOtherInputs() throws {
    try folder.write(
      "outer.yaml", "inputs: {a: string}\ninclude: {path: parts/part.yaml, with: {all: ['x ${inputs.a}']}}")
    let file = try load(
      "include: {path: outer.yaml, with: {a: y}}",
      part: "inputs: {all: list}\nfeatures: {feed: {settings: {places: '${inputs.all}'}}}")
    #expect(file.configuration.instances[0].settings["places"] == [["name": "x y", "zoom": 3]])
  }

  @Test func anInputAloneKeepsItsType() throws {
    let file = try load(
      "include: {PART, with: {all: [Oslo, {name: '$${x}', zoom: 9}], wait: 90s, file: a.txt}}",
      part: """
        inputs: {all: list, wait: duration, file: path, unset: string}
        features:
          feed: {settings: {places: "${inputs.all}", file: "${inputs.file}", url: "${inputs.unset:-none}"}}
          counter: {settings: {interval: "${inputs.wait}"}}
        """)
    let (feed, counter) = (file.configuration.instances[0], file.configuration.instances[1])
    #expect(feed.settings["places"] == [["name": "Oslo", "zoom": 3], ["name": "${x}", "zoom": 9]])
    #expect(feed.settings["file"] == .string(folder.path("a.txt")) && feed.settings["url"] == "none")
    #expect(counter.settings["interval"]?.double == 90 && file.exposures.isEmpty)
  }

  @Test(arguments: [
    ("${inputs.a}/x", "http://h:1/y", "http://h:1/y/x"), ("http://${inputs.a}/x", "h:1", "http://h:1/x"),
    ("http://${inputs.a}/x", "h/y", "http://h%2Fy/x"),
    ("http://h/?q=${inputs.a}", "a&b", "http://h/?q=a%26b"),
  ])
  func anInputInAnAddressIsEscapedUnlessItIsTheServer(written: String, value: String, address: String) throws
  {
    let file = try load(
      "include: {PART, with: {a: '\(value)'}}",
      part: "inputs: {a: string}\nfeatures: {counter: {actions: {see: {open: '\(written)'}}}}")
    #expect(file.configuration.instances[0].actions[0].operand == TemplatedValue(.string(address)))
  }

  @Test func anyValueReadsBackFromTheEffectiveConfig() throws {
    var random = SeededGenerator(seed: 7)
    let pieces = ["'", "\"", "}", "{", "\\", "$(a)", "$${b.c}", " ", "\n", "é", "*/", "#", "`", "x"]
    for _ in 0..<40 {
      let host = (0..<6).compactMap { _ in pieces.randomElement(using: &random) }.joined()
      let first = try load(
        "include: {PART, as: a, with: {host: \(Value.string(host).json)}}",
        part: Self.part.replacing("On ${inputs.host}", with: "On"))
      let again = try config(shown(first).json)
      let references = again.configuration.instances[1].actions[1].operand.references
      #expect(references.first?.givenText == host.replacing("$${", with: "${"))
      #expect(references == first.configuration.instances[1].actions[1].operand.references)
    }
  }

  @Test func secretsAndVariablesAreNeverWritten() throws {
    let file = try load(
      "include: {path: '${DIR}/part.yaml', as: a, with: {token: hunter22, host: 'on-${STAGE}'}}",
      part: """
        inputs: {token: string, host: string}
        features:
          counter: {title: "${inputs.host}", actions: {a: {run: "T=${inputs.token} ping ${inputs.host}"}}}
        """, environment: ["STAGE": "production", "DIR": "parts"])
    let text = shown(file).json + file.exposures.flatMap { $0.lines + [$0.summary] }.joined()
    #expect(!text.contains("hunter22") && !text.contains("production"), "\(text)")
    #expect(
      shown(file)["features"]?["a-counter"]?["actions"]?["a"]?["run"]
        == #"T=${inputs.token="***"} ping ${inputs.host="on-***"}"#)
    #expect(file.configuration.secrets.contains("hunter22"))
  }

  @Test(arguments: ["{open: 'http://a.test', help: '${B}'}", "{run: 'T=${inputs.token} sh'}"])
  func trustEndsWhenAnInputChanges(action: String) throws {
    func exposures(_ token: String) throws -> [Exposure] {
      try load(
        "include: {PART, with: {token: \(token)}}",
        part: "inputs: {token: string}\nfeatures: {counter: {actions: {a: \(action)}}}",
        environment: ["B": "b"]
      ).exposures
    }
    #expect(try exposures("first") == exposures("first") && exposures("first") != exposures("second"))
  }

  @Test func anOverrideReachesAnInputOrAnIncludedFeature() throws {
    let file = try load(
      "include: [{PART, as: a, with: {host: b}}]",
      overrides: ["include.0.with.host=cd", "features.a-counter.settings.step=9"])
    let counter = try #require(file.configuration.instances.first { $0.id == "a-counter" })
    #expect(counter.title == "On cd" && counter.settings["step"] == 9)
  }

  @Test func aFileWithDefaultsRunsByItself() throws {
    let file = try config(Self.part.replacing("required: true", with: "default: here"))
    #expect(file.configuration.instances[0].title == "On here")
    #expect(file.configuration.pages.map(\.features) == [["counter", "feed"]])
  }

  @Test func aMistakeNamesItsLineAndTheIncludesOnce() throws {
    let error = #expect(throws: Diagnostics.self) {
      try load(
        "\ninclude:\n  - {PART, as: w, each: [a, b]}", part: "inputs: {a: string}\nfeatures: {countr: }")
    }
    #expect(
      error?.all.map(\.headline) == [
        "\(folder.path("parts/part.yaml")):2:12: error: unknown plugin 'countr'; did you mean 'counter'? "
          + "(included at config.yaml:3:5 for item 1 of 'each')"
      ])
  }

  @Test(arguments: [
    ("{PART, as: a}\npages: [{title: A, layout: a}]", part, "part.yaml needs the input 'host'"),
    ("{PART, with: {host: a, stpe: 1}}", part, "unknown input 'stpe' for part.yaml; did you mean 'step'?"),
    ("{PART, with: {host: a, step: x}}", part, "'step' must be a whole number, not 'x'"),
    ("{PART, with: {host: a, step: 0}}", part, "'step' must be at least 1"),
    ("{PART, with: {host: 'a ${b.c}'}}", part, "only by one reference"),
    ("{PART, each: [a]}", part, "'each' needs 'as'"),
    ("{PART, as: a, each: [b]}", "features: {}", "declares no inputs"),
    ("{PART, as: a.b}", part, "'a.b' cannot name an include"),
    ("[{PART, as: a}, {PART, as: a}]", "features: {}", "another include already has this name"),
    (
      "{PART, as: a}\nfeatures: {a: {plugin: feed}}", "features: {feed: }\nlayout: feed",
      "already has this id"
    ),
    ("{PART, as: a}\npages: [{title: A, layout: a}]", "features: {feed: }", "its file has no 'layout'"),
    ("{PART, as: a}", "features: {feed: }\nlayout: fed", "unknown feature 'fed'; did you mean 'feed'?"),
    ("{PART, as: a}", "layout: {row: [a]}", "'a' is already on this page"),
    ("{PART, as: a}", "include: {path: part.yaml, as: b}", "would include itself"),
    ("{PART, as: a}", "features: {ask: {plugin: feed}}", "'ask' cannot be a feature's id here"),
    ("{PART}", "inputs: {host: string}\nfeatures: {feed: {title: '${inputs.hots}'}}", "did you mean 'host'?"),
    ("{PART}", "inputs: {host: string}\nfeatures: {feed: {title: '${inputs.host}'}}", "has no value"),
    ("{PART}", "features: {feed: {title: '${inputs.host}'}}", "this file declares no 'inputs'"),
    (
      "{PART, with: {a: b}}",
      "inputs: {a: string}\nfeatures: {feed: {actions: {b: {run: \"x '${inputs.a}'\"}}}}",
      "has no value in single quotes"
    ),
    (
      "{PART, with: {token: b}}",
      "inputs: {token: string}\nfeatures: {feed: {actions: {b: {run: 'x ${inputs.token}'}}}}",
      "'ps' would show it"
    ),
    (
      "{PART, with: {a: b}}", "inputs: {a: string}\nfeatures: {feed: {settings: {places: '${inputs.a}'}}}",
      "${inputs.a} does not fit here: 'places' must be a list"
    ),
  ])
  func aMistakeIsExplained(include: String, part: String, said: String) {
    let found = mistakes { try load("include: \(include)", part: part) }
    #expect(found.count == 1 && found[0].contains(said), "\(found)")
  }

  @Test func usesAreLimited() {
    let items = (0..<300).map { "a\($0)" }.joined(separator: ", ")
    let found = mistakes { try load("include: {PART, as: a, each: [\(items)]}", part: "inputs: {a: string}") }
    #expect(found == ["1:10: a config may use files at most 256 times in all"])
  }
}
