import FacetScreen
import FacetTestSupport
import FacetWireSupport
import Testing

@testable import FacetFlows

struct SecretTests {
  private let config = """
    features:
      gadget: {settings: {address: "stub:${HOST}/$${login}", token: "t/ok&en\\"42"}}
    """

  /// Answers with the request's own address, and so with every secret in it.
  private var echo: Handlers {
    var handlers = Handlers()
    handlers.register(HTTP.self) { request, _ in
      HTTP.Response(
        setCookies: ["session=crumb", "other=crumb"], body: Array("you said \(request.url)".utf8))
    }
    return handlers
  }

  private func expectNoSecrets(in run: RecordedRun) throws {
    let text = try run.text
    for secret in ["hunter", "private.example", "ok&en", "ok%26en", "crumb"] {
      #expect(!text.contains(secret), "\(text)")
    }
  }

  @Test func whatIsTypedAndPastedIntoASecureFieldIsMasked() async throws {
    let run = try RecordedRun(config: config, environment: ["HOST": "private.example"], handlers: echo)
    let viewerScreen = ViewerScreen(
      try run.factory.makeWorkspace(), size: Size(width: 80, height: 24))
    viewerScreen.viewer.recording(.resize(columns: 80, rows: 24)) {}
    let keys = "hunter 2".map { Input.key(Key(.character($0))) }
    for input in [.key(Key(.tab))] + keys + [.paste("hunters"), .key(Key(.enter))] {
      viewerScreen.handle([input])
      try expectNoSecrets(in: run)
    }
    #expect(await eventually { viewerScreen.rows.contains("Notes: 1") })
    run.recorder.noteEnding(screen: viewerScreen.rows, status: nil)
    try viewerScreen.viewer.shutDown()
    try run.recorder.finish()
    try expectNoSecrets(in: run)
    #expect(try run.text.contains("see: ['Notes: 1']"))
    try await run.replay(adding: ["see: 'you said stub:***/${login}?password=***&token=***'"])
  }

  @Test func aClientsTextAndSavedTextInASecureFieldAreMasked() async throws {
    let saved = Snapshot(plugin: "gadget", version: 1, state: ["password": "hunter1"])
    let run = try RecordedRun(
      config: config, environment: ["HOST": "private.example"], handlers: echo, saved: ["gadget": saved])
    let client = try TestClient(run.factory)
    try await client.call(
      "event", ["feature": "gadget", "target": "password", "type": "change", "value": "hunter2"])
    try await client.call("event", ["feature": "gadget", "target": "password", "type": "submit"])
    try await client.finish()
    try run.recorder.finish()
    try expectNoSecrets(in: run)
    try await run.replay(adding: ["requested: {http: '*password=*'}"])
  }

  @Test func anActionsSecretInputIsMaskedAndStillReplays() async throws {
    let run = try RecordedRun(
      config:
        "features: {gadget: {actions: {enter: {ask: {pin: {type: string, secret: true}}, run: 'test ${ask.pin}'}}}}",
      environment: [:])
    let client = try TestClient(run.factory)
    _ = try? await client.send("enter", ["pin": "hunter2's-pass"], to: "gadget", wait: true)
    try await client.finish()
    try run.recorder.finish()
    try expectNoSecrets(in: run)
    try await run.replay(adding: ["requested: {capability: process, times: 1}"])
  }

  @Test func credentialsThatAreWrittenInAnAddressOrFetchedAreMasked() async throws {
    var handlers = Handlers()
    handlers.register(HTTP.self) { _, _ in HTTP.Response(text: #"{"access_token": "hunter-fetched"}"#) }
    let run = try RecordedRun(
      config: "features: {gadget: {settings: {address: 'stub://bob:hunter-one@h/?api_key=hunter-two&'}}}",
      environment: [:], handlers: handlers)
    let client = try TestClient(run.factory)
    try await client.call("event", ["feature": "gadget", "target": "password", "type": "submit"])
    try await client.finish()
    try run.recorder.finish()
    try expectNoSecrets(in: run)
    #expect(try run.text.contains("access_token"))
    try await run.replay()
  }

  @Test func aNumberFromTheEnvironmentGivesWayToItsDefault() async throws {
    let run = try RecordedRun(
      config: "features: {gadget: {settings: {bonus: '${BONUS}'}}}", environment: ["BONUS": "31337"])
    try run.factory.makeWorkspace().shutDown()
    try run.recorder.finish()
    #expect(try run.text.hasPrefix("# A setting of 'gadget' is secret") && run.text.contains("{bonus: 0}"))
    try await run.replay()
  }

  @Test func maskingLeavesDataReadable() {
    let mask = SecretMask()
    mask.add(["8080", "5", "a\"b c"])
    #expect(
      mask.masked(#"{"t": 18080.5, "port": 8080, "q": "a\"b c!"}"# as String)
        == #"{"t":18080.5,"port":0,"q":"***!"}"#)
    #expect(mask.masked(["5", "15", "a%22b%20c"] as Value) == ["***", "15", "***"])
    let bytes = { (text: String) in Value.string(Data([0xFF] + text.utf8).base64EncodedString()) }
    #expect(mask.masked(["bodyBase64": bytes(":8080")] as Value) == ["bodyBase64": bytes(":***")])
  }
}
