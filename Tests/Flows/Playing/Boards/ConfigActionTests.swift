import Testing

struct ConfigActionTests {
  private let board = """
    features:
      pods:
        plugin: echo
        title: Pods
        settings: {text: "${counter.count}"}
        actions:
          restart: {key: R, run: "delete ${counter.count} ${pods.row.NAME}", confirm: "Restart ${pods.row.NAME}?"}
          describe: {key: r, run: [describe, "${counter.count}", "${pods.row.NAME}"], help: Say more.}
          shell: {key: x, exec: [sh, "${pods.row.NAME}"]}
          name: {key: c, copy: "pod/${pods.row.NAME}"}
          browse: {key: o, open: "${pods.row.URL}"}
          scale:
            key: s
            ask: {replicas: {type: int, min: 1, default: 2}, token: {type: string, secret: true, required: false}}
            run: TOKEN=${ask.token} scale ${ask.replicas}
            confirm: Scale to ${ask.replicas}? ${ask.token}
          count: {key: n, send: {feature: counter, action: set, args: {value: "${pods.row.AGE}"}}}
      counter:
    pages: [{title: Board, layout: {column: [pods, counter]}}]
    """
  private let stubs = """
    [{capability: process, result: {stdout: "working\\npod deleted\\n\\n"}}, {capability: host, operation: run, result: 0}]
    """
  private let row = hold("{NAME: api-1, AGE: '12', URL: 'file:///etc/passwd'}")

  private func ran(_ command: String, times: Int = 1) -> String {
    "requested: {capability: process, match: {command: \(command)}, times: \(times)}"
  }

  @Test(arguments: ["y", "enter"])
  func aConfirmedActionRunsOnTheRowThatWasNamed(key: String) async throws {
    try await expectBoard(
      board, stubs: stubs,
      [
        row, "press: R", "see: Restart api-1?", ran("'*'", times: 0), hold("{NAME: db}"), "press: \(key)",
        ran("'*api-1*'"), "see: pod deleted", "state: {pods: {refreshes: 1}}",
      ])
  }

  @Test(arguments: ["n", "esc", "[tab, enter]"])
  func aRefusedActionDoesNothing(keys: String) async throws {
    try await expectBoard(
      board, stubs: stubs, [row, "press: R", "press: \(keys)", "not_see: Restart api", ran("'*'", times: 0)])
  }

  @Test func actionsReachHintsHelpAndThePaletteAndTakeAManifestsKey() async throws {
    try await expectBoard(
      board, stubs: stubs,
      [
        row, "see: R restart", "press: r", ran("[describe, '0', api-1]"), "press: '?'", "see: Say more.",
        "press: [esc, ctrl+p]", "type: shell", "press: enter",
        "requested: {capability: host, operation: run, match: {command: [sh, api-1]}}",
      ])
  }

  @Test func aFailureIsANotice() async throws {
    try await expectBoard(
      board, stubs: #"[{capability: process, result: {status: 1, stderr: "forbidden\n"}}]"#,
      [row, "press: r", "see: 'Pods: describe: it exited with status 1: forbidden'"])
  }

  @Test func withNoRowNothingIsDone() async throws {
    try await expectBoard(board, ["press: r", "see: waiting for pods.row.NAME"])
  }

  @Test func aKeyWaitsForAPendingRestartAndThenHitsNoRowThatWasNotSeen() async throws {
    try await expectBoard(
      board, stubs: stubs,
      [
        row, "send: {feature: counter, action: increment}", "press: r", "advance: 1s", ran("'*'", times: 0),
        hold("{NAME: fresh}"), "see: other rows came", ran("'*'", times: 0), "press: r",
        ran("[describe, '1', fresh]"), "requested: {capability: process, times: 1}",
        "send: {feature: counter, action: increment}", "press: r", "advance: 10s", "see: nothing was done",
      ])
  }

  @Test func aFormChecksItsInputsAndHidesSecrets() async throws {
    try await expectBoard(
      board, stubs: stubs,
      [
        "press: [s, backspace, '0', enter]", "type: opensesame", "not_see: opensesame", "press: enter",
        "see: at least 1", "press: [backspace, '3', enter, enter]", "see: Scale to 3? ***",
        "press: y",
        ran("'*opensesame*3*scale*'"),
      ])
  }

  @Test func aClientMustSayThatItIsConfirmed() async throws {
    let refused = try await boardOutcome(
      board, stubs: stubs,
      [row, "send: {feature: pods, action: restart, args: {confirmed: false}}", "see: x"])
    #expect(refused?.contains("pass confirmed: true") == true)
    try await expectBoard(
      board, stubs: stubs,
      [
        "send: {feature: pods, action: scale, args: {confirmed: true}, reply: pod deleted}",
        ran(#""*='';*='2';*scale*""#),
      ])
  }

  @Test(arguments: [
    "run: [login, '${ask.password}']", "run: 'login -p ${ask.password}'", "exec: 'login ${ask.password}'",
    "open: 'http://h/${ask.password}'",
  ])
  func aSecretInputCannotBeAProgramsArgument(operand: String) async throws {
    let config = "features: {counter: {actions: {login: {ask: {password: string}, \(operand)}}}}"
    #expect(try await boardOutcome(config, ["see: Count"])?.contains("'ps' would show it") == true)
  }

  @Test(arguments: ["", "  "])
  func aRequiredInputCannotBeEmpty(text: String) async throws {
    try await expectBoard(
      "features: {counter: {actions: {drop: {key: x, ask: {name: string}, run: 'rm -r ./${ask.name}'}}}}",
      stubs: stubs,
      [
        "press: x", "paste: '\(text)'", "press: enter", "see: \"'name' cannot be empty\"",
        ran("'*'", times: 0),
      ])
  }

  @Test func aQuestionHasTheRowsOwnText() async throws {
    let config = """
      features:
        pods:
          plugin: echo
          settings: {text: "${STAGE}", count: "${N}"}
          actions: {delete: {key: D, run: "true", confirm: "Delete ${pods.row} in ${STAGE} with ${TOKEN}?"}}
      """
    try await expectBoard(config, [hold("prod-db-1"), "press: D", "see: Delete prod-db-1 in prod with ***?"])
  }

  @Test func aCommandRunsInItsOwnFolderOrNotAtAll() async throws {
    let config = """
      features:
        repo: {plugin: echo, settings: {directory: "/src/${pods.row}"}, actions: {clean: {key: x, run: [rm, file]}}}
        pods: {plugin: echo}
      """
    try await expectBoard(
      config, stubs: stubs,
      [
        "press: x", "see: waiting for pods.row", hold("a"), "press: x",
        "requested: {capability: process, match: {directory: /src/a}}", hold("null"), "advance: 1s",
        "press: x",
        hold("''"), "advance: 1s", "press: x", "see: pods.row is empty", ran("'*'"),
      ])
  }

  @Test func copyOpenAndSendUseTheRow() async throws {
    try await expectBoard(
      board,
      [
        row, "press: c", "requested: {capability: host, operation: copy, match: {text: pod/api-1}}",
        "press: o",
        "see: only an http or https address", "requested: {capability: host, operation: open, times: 0}",
        "press: n",
        "state: {counter: {count: 12}}", "advance: 1s", hold("{URL: 'https://h/a?b'}"), "press: o",
        "requested: {capability: host, operation: open, match: {url: 'https://h/a?b'}}",
      ])
  }
}
