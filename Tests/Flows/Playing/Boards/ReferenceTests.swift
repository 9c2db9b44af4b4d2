import Testing

struct ReferenceTests {
  private let linked = """
    features:
      counter:
      pods: {plugin: echo, title: "Pods in ${counter.count}", settings: {text: "ns${counter.count}"}}
      log: {plugin: echo, title: "${pods.row.NAME}", settings: {run: "logs ${counter.count} ${pods.row.NAME}"}}
    pages: [{title: Board, layout: {column: [counter, pods, log]}}]
    """
  private let anyProgram = "[{capability: process, open: true}]"

  @Test func aTitleFollowsAtOnceAndASettingAfterAPause() async throws {
    try await expectBoard(
      linked,
      [
        "see: [Pods in 0, text=ns0]", "press: '+'", "see: [Pods in 1, text=ns0]", "advance: 99ms",
        "see: text=ns0",
        "advance: 1ms", "see: text=ns1",
      ])
  }

  @Test func nothingRunsWithoutAValueAndThePaneSaysWhatIsThereInstead() async throws {
    try await expectBoard(
      linked, stubs: anyProgram,
      [
        "see: Waiting for pods.row.NAME", hold("{Name: a}"), "see: \"did you mean 'Name'?\"",
        "requested: {capability: process, times: 0}", hold("{NAME: api-1}"), "not_see: Waiting",
        "requested: {capability: process, match: {command: '*api-1*'}, times: 1}",
      ])
  }

  @Test func fiveHundredRowsInARunStartOneMoreProgram() async throws {
    let run = (1...500).flatMap { [hold("{NAME: api-\($0)}"), "advance: 30ms"] }
    try await expectBoard(
      linked, stubs: anyProgram,
      run + [
        "advance: 1s", "requested: {capability: process, times: 2}",
        "requested: {capability: process, match: {command: '*api-500*'}}",
      ])
  }

  @Test func anOldRowNeverMeetsANewSetting() async throws {
    try await expectBoard(
      linked, stubs: anyProgram,
      [
        hold("{NAME: old}"), "press: '+'", "advance: 1s", "see: Waiting for pods.row.NAME",
        "requested: {capability: process, times: 1}",
      ])
  }

  @Test func aValueThatComesBackInTimeRestartsNothing() async throws {
    try await expectBoard(
      linked, stubs: anyProgram,
      [hold("{NAME: a}"), "press: ['+', '-']", "advance: 1s", "state: {pods: {row: {NAME: a}}}"])
  }

  @Test func savedStateOutlastsRestartsAndWaiting() async throws {
    let config = """
      features:
        pods: {plugin: echo}
        counter: {settings: {step: "${pods.row}"}}
      """
    let increment = "send: {feature: counter, action: increment}"
    try await expectBoard(
      config,
      [
        hold("2"), increment, hold("5"), "advance: 1s", increment, hold("null"), "advance: 1s", hold("1"),
        "state: {counter: {count: 7}}", hold("null"), "advance: 1s", "restart", hold("1"),
        "state: {counter: {count: 7}}",
      ])
  }

  @Test(arguments: [
    ("count", "${pods.row}", "9", "at most 5"), ("count", "${pods.row}", "many", "many"),
    ("header", "Bearer ${pods.row}", #""a\nX-Admin: 1""#, "a line break"),
    ("url", "http://h/a/${pods.row}/b", "..", "cannot be a segment"),
  ])
  func aValueThatDoesNotFitIsSaidInThePane(setting: String, template: String, row: String, said: String)
    async throws
  {
    let config = "features: {echo: {settings: {\(setting): '\(template)'}}, pods: {plugin: echo}}"
    try await expectBoard(
      config, [hold(row), "see: [Cannot start, '\(said)']", hold("3"), "advance: 1s", "see: text="])
  }

  @Test func aRowStaysOnePartOfAURL() async throws {
    let config =
      "features: {echo: {settings: {url: 'http://h/${pods.row}?q=${pods.row}'}}, pods: {plugin: echo}}"
    try await expectBoard(
      config, [hold("'../x?y#z'"), "state: {echo: {url: 'http://h/..%2Fx%3Fy%23z?q=..%2Fx%3Fy%23z'}}"])
  }

  @Test func aDefaultStandsInAndATabFollowsItsTitle() async throws {
    let config = """
      features:
        echo: {title: "Of ${pods.row:-none}", settings: {text: "${pods.row:-all}"}}
        pods: {plugin: echo}
      """
    try await expectBoard(config, ["see: [Of none, text=all]", hold("web"), "see: [Of web, text=web]"])
  }

  @Test func aListReadsReferencesAndAnEscapeIsTheTextItself() async throws {
    try await expectBoard(
      "features: {counter: , echo: {settings: {run: [show, '${counter.count}', '$${counter.count}', '${HOME}']}}}",
      stubs: anyProgram,
      ["requested: {capability: process, match: {command: [show, '0', '${counter.count}', '${HOME}']}}"])
  }

  @Test(arguments: [
    ("text: '${counter.cuont:-1}'", "counter has no 'cuont'; did you mean 'count'?"),
    ("text: '${counter.total}'", "can never have a value"),
    (#"run: "echo '${counter.count}'""#, "in single quotes"),
  ])
  func aReferenceThatCouldNeverWorkIsAMistakeAtItsLine(setting: String, said: String) async throws {
    let outcome = try await boardOutcome(
      "features:\n  counter:\n  echo: {settings: {\(setting)}}", ["see: x"])
    #expect(
      outcome?.hasPrefix("config.yaml:3:") == true && outcome?.contains(said) == true, "\(outcome ?? "")")
  }

  @Test func aDefaultDoesNotHideAMisspeltColumn() async throws {
    try await expectBoard(
      "features: {echo: {settings: {text: '${pods.row.NAEM:-all}'}}, pods: {plugin: echo}}",
      [
        "see: text=all", hold("{NAME: a}"), "advance: 1s", "see: \"did you mean 'NAME'?\"",
        "not_see: text=all",
      ])
  }

  @Test func secretsStayOutOfTitles() async throws {
    let config = """
      features:
        pods: {plugin: echo, title: "Is ${pods.text}", settings: {text: "${TOKEN}"}}
        counter:
      """
    try await expectBoard(config, ["see: Is ***"])
  }

  @Test func aPageStartsWithItsFocus() async throws {
    let config = """
      features: {counter: , second: {plugin: counter}}
      pages: [{title: Board, focus: second, layout: {row: [counter, second]}}]
      """
    try await expectBoard(config, ["press: '+'", "state: {counter: {count: 0}, second: {count: 1}}"])
  }
}
