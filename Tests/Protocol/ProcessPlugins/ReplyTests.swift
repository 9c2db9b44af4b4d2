import FacetTestSupport
import FacetWorkspace
import Testing

struct ReplyTests {
  @Test func aTaskSettlesOnceTheProgramHasAnsweredAndDrawn() async throws {
    let plugin = try ScriptedPlugin()
    let workspace = try plugin.factory.makeWorkspace()
    let feature = try workspace.feature("script")
    let (gate, refused) = (try feature.send("gate"), try feature.send("refuse"))
    let typed = try feature.send("echo", arguments: ["text": "hello"])
    #expect(feature.running.isBusy && !gate.isSettled)
    try plugin.openGate()
    #expect(try await typed.reply(as: String.self) == "hello")
    #expect(!feature.running.isBusy)
    #expect(gate.isSettled && gate.answer == nil && gate.failure == nil)
    #expect(refused.failure == FacetError(.invalid, "not today"))

    await (try feature.deliver(Node.Event(.change, target: "field", value: "a"))).finish()
    #expect(feature.root.children.first?.props["text"] == "A")
    try workspace.shutDown()
  }

  @Test func noTaskIsLeftOpenByACrashACancellationOrAStop() async throws {
    let plugin = try ScriptedPlugin()
    let workspace = try plugin.factory.makeWorkspace()
    let feature = try workspace.feature("script")
    let crash = try feature.send("crash")
    await #expect(throws: FacetError(.unavailable, "the plugin exited with status 1")) {
      try await crash.reply(as: Int.self)
    }
    let (cancelled, stopped) = (try feature.send("gate"), try feature.send("add"))
    cancelled.cancel()
    #expect(cancelled.failure?.code == .cancelled)
    try withExtendedLifetime(plugin, workspace.shutDown)
    #expect(stopped.failure == FacetError(.unavailable, "the plugin was stopped before it answered"))
  }

  @Test func aFlowAndThePaletteGetTheReply() async throws {
    let plugin = try ScriptedPlugin()
    let passing = try await plugin.play(
      """
      - send: {action: echo, args: {text: hello}, reply: hello}
      - press: ctrl+p
      - type: "echo\\n"
      - see: nothing to echo
      """)
    #expect(passing.status == 0, "\(passing.text)\(passing.errorText)")
    let failing = try await plugin.play("- send: {action: refuse, reply: 1}")
    #expect(failing.text.contains("actual: an error: not today"), "\(failing.text)")
  }
}
