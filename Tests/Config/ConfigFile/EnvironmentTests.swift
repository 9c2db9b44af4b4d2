import FacetKernel
import Testing

@testable import FacetConfig
@testable import FacetYAML

struct EnvironmentTests {
  private let environment = [
    "HOST": "example.org", "EMPTY": "", "STEP": "7", "HOME": "/home/me", "ODD": "a: [${X}",
  ]

  private func feed(_ settings: String) throws -> ConfigFile {
    try config("features:\n  feed:\n    settings:\n      \(settings)", environment: environment)
  }

  @Test(arguments: [
    ("https://${HOST}/a", "https://example.org/a"), ("${NONE:-b}", "b"), ("${EMPTY:-b}", "b"),
    ("a${EMPTY}", "a"),
    ("$${HOST} $HOST $$", "${HOST} $HOST $$"), ("${ODD}", "a: [${X}"),
  ])
  func valuesAreExpandedOnceAfterParsing(text: String, expected: String) throws {
    #expect(try feed("url: \(text)").configuration.instances[0].settings["url"] == .string(expected))
  }

  @Test func verbatimSettingsAreNotExpandedAndHomeIs() throws {
    #expect(try feed("run: echo ${NONE}").configuration.instances[0].settings["run"] == "echo ${NONE}")
    #expect(try feed("file: ~/a").configuration.instances[0].settings["file"] == "/home/me/a")
  }

  @Test(arguments: [
    (
      "url: ${NONE}",
      "the environment variable NONE is not set; set it, or give a default as in ${NONE:-text}"
    ),
    ("url: ${HOST", "'${' is never closed; for the text itself, write '$${'"),
    ("url: ${A-b}", "'${A-b}' is neither ${NAME} nor ${NAME:-default}; for the text itself, write '$${'"),
  ])
  func aBadReferenceIsAMistake(text: String, expected: String) {
    #expect(mistakes { try feed(text) } == ["4:12: \(expected)"])
  }

  @Test func noMessageShowsAValueFromTheEnvironment() {
    let text = "mouse: ${HOST}\ntheme: ${HOST}\nkeys:\n  quit: ${HOST}"
    let found = mistakes { try config(text, environment: environment) }
    #expect(found.count == 3 && !found.joined().contains("example"))
  }

  @Test func secretsAndValuesFromTheEnvironmentAreMasked() throws {
    let text = """
      features:
        counter: {settings: {step: "${STEP}", interval: "${NONE:-7s}"}}
        feed: {settings: {token: hunter2, places: [{name: a}, {name: "at ${HOST}"}]}}
      pages: [{title: "${HOST}", layout: feed}]
      """
    let read = try config(text, environment: environment)
    let shown = read.effective(defaultBackend: "terminal")
    #expect(read.configuration.instances[0].settings["step"] == 7)
    #expect(
      read.configuration.secrets == ["hunter2"] && read.configuration.variables == ["7", "example.org"])
    #expect(shown["features"]?["counter"]?["settings"] == ["step": "***", "interval": "7s"])
    #expect(shown["features"]?["feed"]?["settings"]?["places"]?.array?.map { $0["name"] } == ["a", "***"])
    #expect(!shown.json.contains("hunter2") && !shown.json.contains("example"))
  }

  @Test func onlyProgramsAndTheEnvironmentAreExposures() throws {
    #expect(try feed("file: ~/a").exposures == [])
    #expect(try feed("run: make").exposures.map(\.summary) == ["feed runs make"])
    #expect(
      try feed("url: ${NONE:-a}").exposures.map(\.summary) == [
        "features.feed.settings.url reads NONE from the environment"
      ])
    #expect(try config("features: {feed: {enabled: false, settings: {run: make}}}").exposures == [])
    #expect(try config("", overrides: ["features.feed.settings.run=make"]).exposures == [])
  }

  @Test func anExposureChangesOnlyWithWhatIsRunOrRead() throws {
    #expect(
      try feed("{run: make, units: metric}").exposures == feed("{run: make, units: imperial}").exposures)
    #expect(try feed("{run: make, file: a}").exposures != feed("{run: make, file: b}").exposures)
    #expect(try feed("url: a/${HOST}").exposures != feed("url: b/${HOST}").exposures)
  }
}
