import FacetTestSupport
import FacetWorkspace
import Testing

struct TraceTests {
  private let logged = Locked<[String]>([])
  private let traced = Locked<[String]>([])

  private func start(logsActions: Bool = false) throws -> (host: WorkspaceHost, viewer: Viewer) {
    var factory = WorkspaceFactory.desks("desk")
    factory.configuration.secrets = ["t0k\"en"]
    factory.log = { [logged] line in logged.withLock { $0.append(line) } }
    factory.logsActions = logsActions
    let host = try WorkspaceHost(factory, ownsProcess: false)
    return (host, try host.makeViewer())
  }

  private func listen(to viewer: Viewer) -> ListenerToken {
    viewer.workspace.trace.listen { [traced] line in traced.withLock { $0.append(line) } }
  }

  @Test func eachActionComesWithWhatItChangedAndEachRequestWithItsAnswer() async throws {
    let (host, viewer) = try start()
    viewer.answer(HostApp.Copy.self) { _, _ in Done() }
    let (desk, token) = (try viewer.feature("desk"), listen(to: viewer))
    try desk.send("copy")
    #expect(await host.turns { desk.notes == ["done"] && host.isAtRest })
    token.cancel()
    try desk.send("note", arguments: ["text": "unheard"])
    #expect(
      traced.current == [
        "desk: copy", #"desk: host copy {"text":"text"}"#, "desk: host copy answered {}",
        #"desk: note(text: "done") => +notes[0] "done""#,
      ])
    #expect(logged.current == ["desk: host copy"])
  }

  @Test func theLogHasActionsOnlyIfAsked() throws {
    let viewer = try start(logsActions: true).viewer
    try withExtendedLifetime(viewer) { _ = try viewer.feature("desk").send("note", arguments: ["text": "a"]) }
    #expect(logged.current == [#"desk: note(text: "a") => +notes[0] "a""#])
  }

  @Test func aFieldThatIsNamedAsACredentialIsMasked() throws {
    let viewer = try start(logsActions: true).viewer
    viewer.workspace.trace.trace(
      ["login": ["password": "hunter2"]], from: ["api_token": ""], to: ["api_token": "hunter3"],
      feature: "desk")
    #expect(logged.current == [#"desk: login(password: "***") => api_token = "***""#])
  }

  @Test func secretsFromTheConfigAndFromSecureFieldsAreMasked() async throws {
    let (host, viewer) = try start(logsActions: true)
    let desk = try viewer.feature("desk")
    _ = listen(to: viewer)
    for text in ["h", "hunter2", "hunter"] {
      try desk.dispatch(Node.Event(.change, target: "password", value: .string(text)))
    }
    try desk.dispatch(Node.Event(.change, target: "password", value: "hunter3"))
    try desk.send("note", arguments: ["text": .string(String(repeating: "x", count: 185) + "t0k\"en")])
    try desk.send("report")
    #expect(await host.turns { logged.current.last == "desk: the password is ***" })
    #expect(logged.current.prefix(4).allSatisfy { $0 == #"desk: typed("***") => password = "***""# })
    #expect(await host.turns { traced.current == logged.current })
    #expect(!logged.current.joined().contains(/hunter|t0k/))
  }
}
