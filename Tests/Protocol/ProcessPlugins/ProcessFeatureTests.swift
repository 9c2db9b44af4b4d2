import FacetProtocol
import FacetTestSupport
import FacetWireSupport
import FacetWorkspace
import Testing

struct ProcessFeatureTests {
  private func text(of feature: String, in client: TestClient) async throws -> String {
    try await client.call("get", ["feature": .string(feature)])["view"]?.json ?? ""
  }

  @Test func pipelinedRequestsSeeEachOthersResultsWhicheverOfRenderAndAnswerComesFirst() async throws {
    let plugin = try ScriptedPlugin()
    let client = try TestClient(plugin.factory)
    client.request("subscribe", ["feature": "script", "view": false])
    for action in ["add", "late"] as [Value] {
      client.request("send", ["feature": "script", "action": action])
      client.request("get", ["feature": "script"])
    }
    try await client.finish()
    let messages = try client.takeAll()
    #expect(messages.map { $0["method"] ?? $0["id"] } == [1, "changed", 2, 3, "changed", 4, 5])
    #expect(messages.compactMap { $0["result"]?["state"]?["count"] } == [0, 1, 2])
    #expect(plugin.startCount == 1)
  }

  @Test func aSlowPluginHoldsUpNoOtherFeature() async throws {
    let plugin = try ScriptedPlugin()
    let client = try TestClient(plugin.factory)
    let id = client.request("send", ["feature": "script", "action": "gate"])
    try await client.send("increment", to: "counter")
    #expect(client.unread.isEmpty)
    try plugin.openGate()
    #expect(try await client.result(of: id) == [:])
  }

  @Test func requestsThatWaitForItAreAnsweredWhenTheServerIsStopped() throws {
    let plugin = try ScriptedPlugin(start: "gate")
    let client = try TestClient(plugin.factory)
    let ids = (0..<2).map { _ in client.request("send", ["feature": "script", "action": "add"]) }
    _ = try client.host.end()
    let answers = try withExtendedLifetime(plugin, client.takeAll)
    #expect(answers.map { $0["id"] } == ids)
    #expect(answers.map { $0["error"]?["data"]?["code"] } == ["timedOut", "timedOut"])
  }

  @Test func theRequestThatItWorksOnIsAnsweredWhenTheServerIsStopped() async throws {
    let plugin = try ScriptedPlugin()
    let client = try TestClient(plugin.factory)
    try await client.send("add", to: "script")
    let id = client.request("send", ["feature": "script", "action": "gate"])
    _ = try client.host.end()
    #expect(try withExtendedLifetime(plugin, client.takeAll).map { $0["id"] } == [id])
  }

  @Test func itsErrorReachesTheCallerAndItKeepsRunning() async throws {
    let plugin = try ScriptedPlugin()
    let client = try TestClient(plugin.factory)
    await #expect(throws: RPCError(FacetError(.invalid, "not today"))) {
      try await client.send("refuse", to: "script")
    }
    try await client.send("add", to: "script")
    #expect(client.warnings == ["script: the action 'refuse' failed: not today"])
    #expect(plugin.startCount == 1)
  }

  @Test(
    arguments: [
      ("crash", [:], "exited with status 1"),
      ("pester", [:], "left more than 32 MiB of its input unread"),
      ("print", [:], "wrote a line that is not a JSON-RPC message (invalid JSON at byte 1"),
      (
        "show", ["kind": "stack", "children": [["props": [:]]]],
        "view.children[0] must be an object with a 'kind'"
      ),
    ] as [(String, Value, String)])
  func afterAFailureItRestartsWithItsStateAndSaysWhy(action: String, args: Value, reason: String) async throws
  {
    let plugin = try ScriptedPlugin()
    let client = try TestClient(plugin.factory)
    try await client.send("add", to: "script")
    let error = await #expect(throws: RPCError.self) { try await client.send(action, args, to: "script") }
    #expect(error?.cause.message.contains(reason) == true)
    let pane = try await text(of: "script", in: client)
    #expect(pane.contains(reason) && pane.contains("Restart 1 of 3.") && pane.contains("textField"))

    try await client.send("add", to: "script")
    #expect(try await client.state(of: "script")?["count"] == 2)
    #expect(try await !text(of: "script", in: client).contains(reason))
    #expect(plugin.startCount == 2)
  }

  @Test func afterThreeRestartsItStaysStoppedWithItsLastStderr() async throws {
    var plugin = try ScriptedPlugin(start: "crash")
    let (log, store) = (
      Locked<[String]>([]),
      MemoryStateStore(["script": Snapshot(plugin: "script", version: 1, state: ["count": 4])])
    )
    plugin.factory.log = { line in log.withLock { $0.append(line) } }
    plugin.factory.stateStore = store
    plugin.factory.configuration.secrets = ["first"]
    let client = try TestClient(plugin.factory)
    let pane = try await text(of: "script", in: client)
    #expect(pane.contains("The plugin exited with status 1: out of cheese"))
    #expect(pane.contains(#"*** line\nout of cheese"#))
    #expect(pane.contains("stays stopped"))
    await #expect(
      throws: RPCError(FacetError(.unavailable, "the plugin has stopped: it exited with status 1"))
    ) {
      try await client.send("add", to: "script")
    }
    try await client.send("increment", to: "counter")
    #expect(try await client.finish() == 0)
    #expect(plugin.startCount == 4)
    #expect(log.current.count { $0 == "script: out of cheese" } == 4)
    #expect(store.load(feature: "script")?.state == ["count": 4])
  }

  @Test func anUnknownKindPropOrKeyIsLoggedOnceWithANearMatch() async throws {
    var plugin = try ScriptedPlugin()
    let log = Locked<[String]>([])
    plugin.factory.log = { line in log.withLock { $0.append(line) } }
    let client = try TestClient(plugin.factory)
    for text in ["a", "b"] as [Value] {
      let children: Value = [
        ["kind": "txt", "props": ["text": text]],
        ["kind": "text", "props": ["colour": "red", "bold": true]],
        ["kind": "text", "text": text, "prop": [:], "props": ["colour": "red"]],
      ]
      try await client.send("show", ["kind": "stack", "children": children], to: "script")
    }
    #expect(
      log.current == [
        "script: view.children[0] has the unknown kind 'txt'; did you mean 'text'?",
        "script: view.children[1] has the prop 'colour', which a text does not take; did you mean 'color'?",
        "script: view.children[2] has the unknown key 'text'; put it under 'props'",
        "script: view.children[2] has the unknown key 'prop'; did you mean 'props'?",
      ])
    #expect(plugin.startCount == 1)
  }

  @Test func aCallThatIsLeftUnansweredFailsIt() async throws {
    let plugin = try ScriptedPlugin(start: "hang", callTimeout: .milliseconds(50))
    let pane = try await text(of: "script", in: TestClient(plugin.factory))
    withExtendedLifetime(plugin) {
      #expect(pane.contains("The plugin did not answer 'initialize' within 50ms"))
    }
  }

  @Test func aProgramThatIsMissingFailsOnlyItsPane() async throws {
    let folder = try TemporaryFolder()
    try folder.write("gone/plugin.yaml", "{id: gone, name: Gone, api: 1, command: [./absent]}")
    let client = try TestClient(
      try WorkspaceFactory(config: "{plugin_paths: ['\(folder.root)'], features: {gone: {}}}", plugins: []))
    #expect(
      try await text(of: "gone", in: client).contains("did not start: cannot run './absent': No such file"))
    withExtendedLifetime(folder) {}
  }

  @Test func stateIsSavedAndRestoredAndTheProgramIsReaped() async throws {
    var plugin = try ScriptedPlugin()
    plugin.factory.stateStore = MemoryStateStore()
    let first = try TestClient(plugin.factory)
    try await first.send("add", to: "script")
    let pid = try #require(await first.send("pid", to: "script")["reply"]?.int)
    try await first.finish()
    #expect(!isRunning(Int32(pid)))
    #expect(try await TestClient(plugin.factory).state(of: "script")?["count"] == 1)
    #expect(plugin.startCount == 2)
  }

  @Test func typingShowsAtOnceAndRestComesWhenTheProgramHasDrawn() async throws {
    let plugin = try ScriptedPlugin()
    let activity = Activity()
    var options = Workspace.Options()
    options.activity = activity
    let workspace = try plugin.factory.makeWorkspace(options)
    let feature = try workspace.feature("script")
    #expect(await eventually { !activity.isAwaitingAnswer })

    try feature.send("gate")
    try feature.dispatch(Node.Event(.change, target: "field", value: "typed"))
    #expect(feature.root.children.first?.props["text"] == "typed")
    #expect(activity.unfinished.map(\.description) == ["the plugin's answer to the action 'gate'"])
    try plugin.openGate()
    #expect(await eventually { !activity.isAwaitingAnswer })
    #expect(feature.root.children.first?.props["text"] == "TYPED")
    try workspace.shutDown()
  }
}
