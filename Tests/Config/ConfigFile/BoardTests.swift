import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetConfig
@testable import FacetYAML

struct BoardTests {
  @Test func anActionIsWrittenAsItWasRead() throws {
    func actions(_ written: String) throws -> Value {
      let read = try config(
        "features: {counter: {actions: \(written)}}\npages: [{title: A, layout: counter}]")
      return .object(Value.Object(read.configuration.instances[0].actions.map { ($0.name, $0.written()) }))
    }
    let first = try actions(
      #"""
      {increment: {allow: [a], when: self.count < 3}, open: {go: A},
       post: {help: "Sends ${self.count}", confirm: Sure?, timeout: 5s,
         ask: {n: {type: int, default: "${self.count}", required: false}, t: {type: string, lines: 2, pattern: 'a$'},
           z: {type: enum, values: {run: "seq ${self.count}"}}, d: {type: string, default: x, required: true}},
         http: {url: "http://a.test/${ask.z}", body: {n: "${ask.n}"}, ok_status: [303]}}}
      """#.replacing("\n", with: " "))
    #expect(
      first["post"]?["ask"]?["d"]?["required"] == true && first["increment"]?["when"] == "self.count < 3")
    #expect(try actions(first.json) == first)
  }

  private func problem(_ features: String, more: String = "") -> String {
    mistakes { try config("features:\n  counter:\n  \(features)\n\(more)") }.joined(separator: "\n")
  }

  @Test(arguments: [
    (
      "feed: {title: '${countr.count}'}",
      "unknown feature 'countr' in ${countr.count}; did you mean 'counter'?"
    ),
    ("feed: {settings: {url: '${feed.a}'}}", "in a circle: feed → feed"),
    (
      "feed: {settings: {url: '${b.a}'}}\n  b: {plugin: feed, settings: {url: '${feed.a}'}}",
      "in a circle: feed → b → feed"
    ),
    ("feed: {title: '${counter.Use%}'}", #"is written like ["Use%"]"#),
    ("feed: {actions: {go: {run: '${counter.count} x'}}}", "as the name of a program"),
    ("feed: {actions: {go: {run: ['${counter.count}']}}}", "as the name of a program"),
    ("feed: {actions: {go: {key: g}}}", "needs one of run"),
    ("feed: {actions: {go: {run: 'x ${ask.nmae}', ask: {name: string}}}}", "did you mean 'name'?"),
    ("feed: {actions: {go: {send: {feature: counter, action: incremen}}}}", "did you mean 'increment'?"),
    ("feed: {actions: {a: {key: g, copy: a}, b: {key: g, copy: b}}}", "'g'"),
  ])
  func aMistakeIsNamedAtItsPlace(features: String, said: String) {
    #expect(problem(features).hasPrefix("3:") && problem(features).contains(said), "\(problem(features))")
  }

  @Test func aPagesFocusMustBeOnIt() {
    #expect(problem("feed:", more: "pages: [{title: A, focus: feed, layout: counter}]").hasPrefix("4:"))
  }

  @Test func overridesAndEscapedReferencesStayText() throws {
    let file = try config(
      "features: {counter: , feed: {settings: {token: '$${counter.count}'}}}",
      overrides: ["features.feed.settings.run=echo ${counter.count}"])
    let feed = file.configuration.instances[1]
    #expect(feed.settingSlots.isEmpty && feed.settings["run"] == "echo ${counter.count}")
    #expect(feed.settings["token"] == "${counter.count}")
  }

  @Test(arguments: [
    ("title: '${counter.count}'", false), ("settings: {url: '${counter.count}'}", true),
    ("actions: {a: {copy: plain}}", false), ("actions: {a: {copy: '${counter.count}'}}", true),
    ("actions: {a: {run: ls}}", true), ("actions: {a: {exec: [sh]}}", true),
  ])
  func commandsAndReferencesNeedTrust(entry: String, isNeeded: Bool) throws {
    #expect(try config("features: {counter: , feed: {\(entry)}}").exposures.isEmpty != isNeeded)
  }

  @Test func theEffectiveConfigReadsBackAsTheSame() throws {
    let first = try config(
      """
      features:
        counter:
        feed:
          title: At ${counter.count:-0}
          settings: {url: "x/${counter.count}"}
          actions:
            go: {key: g, run: "echo ${ask.n} $HOME", ask: {n: {type: int, min: 1}}, confirm: "Go to ${ask.n}?"}
            add: {send: {feature: counter, action: increment}}
      pages: [{title: A, focus: feed, layout: {row: [counter, feed]}}]
      """
    ).effective(defaultBackend: "terminal")
    #expect(first["features"]?["feed"]?["actions"]?["go"]?["run"] == "echo ${ask.n} $HOME")
    #expect(try config(first.json).effective(defaultBackend: "terminal") == first)
  }

  @Test func includedFilesJoinWithTheirOwnFolderAndPlaces() throws {
    let folder = try TemporaryFolder()
    try folder.write("own/parts/a.yaml", "include: [a.yaml]\nfeatures: {feed: {settings: {file: x.txt}}}")
    try folder.write("own/bad.yaml", "\nfeatures: {counter: }")
    try folder.write("shared.yaml", "pages: [{title: A, layout: counter}]")
    func load(_ include: String) throws -> ConfigFile {
      try config("include: \(include)\nfeatures: {counter: }", directory: folder.path("own"))
    }
    let inside = try load("parts/a.yaml")
    #expect(inside.configuration.instances.map(\.id) == ["counter", "feed"] && inside.exposures.isEmpty)
    #expect(inside.configuration.instances[1].settings["file"] == .string(folder.path("own/parts/x.txt")))
    let outside = try load("[../shared.yaml]")
    #expect(outside.configuration.pages.count == 1 && outside.exposures.count == 1)
    #expect(mistakes { try load("bad.yaml") } == ["2:12: 'counter' is already defined at config.yaml:2:12"])
    #expect(mistakes { try load("none.yaml") } == ["1:10: there is no file 'none.yaml' to include"])
  }
}
