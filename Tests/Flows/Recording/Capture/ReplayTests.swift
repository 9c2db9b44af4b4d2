import FacetFlows
import FacetTestSupport
import FacetWireSupport
import Testing

struct ReplayTests {
  @Test func timersAnswersAndInputsReplayInTheOrderTheyHad() async throws {
    var handlers = Handlers.storage(MemoryStorage(["gadget": ["visits": 41]]))
    handlers.register(HTTP.self) { request, _ in
      try await Task.sleep(for: .milliseconds(Int.random(in: 0...12)))
      return HTTP.Response(text: "answer \(Int.random(in: 0...999))")
    }
    let saved = Snapshot(plugin: "gadget", version: 1, state: ["notes": ["from before"]])
    let run = try RecordedRun(handlers: handlers, saved: ["gadget": saved])
    let client = try TestClient(run.factory)
    try await client.send("toggleTimer", to: "gadget")
    for round in 0..<20 {
      try await client.call("event", ["feature": "gadget", "target": "password", "type": "submit"])
      try await client.send(["stamp", "visit", "roll"][round % 3], to: "gadget", wait: round % 4 == 0)
      try await Task.sleep(for: .milliseconds(round % 5))
    }
    try await client.send("toggleTimer", to: "gadget")
    var notes: Value?
    while notes?.array?.count(where: { $0 != "tick" }) != 41 {
      try await Task.sleep(for: .milliseconds(5))
      notes = try await client.state(of: "gadget")?["notes"]
    }
    try await client.finish()
    try run.recorder.finish()
    #expect(notes?.array?.contains("tick") == true && notes?.array?.contains("visit 42") == true)
    try await run.replay(adding: ["state: {gadget: {notes: \(notes ?? .null)}}"])
  }

  @Test func streamsFailuresAndCancelledRequestsReplay() async throws {
    var handlers = Handlers()
    handlers.register(HTTP.self) { request, _ in
      if request.url == "never" { try await Task.sleep(for: .seconds(3_600)) }
      guard request.url == "large" else { throw FacetError(.timedOut, "no: \"luck\"\n") }
      // Only one byte is not UTF-8: each throws inside `String`, and under test a throw takes a backtrace.
      return HTTP.Response(status: 201, body: [0xFF] + repeatElement(UInt8(ascii: "a"), count: 300_000))
    }
    handlers.register(Files.Stream.self) { request, emitter in
      for line in ["one", "two"] { try await emitter.emit(Files.Chunk(data: Array(line.utf8))) }
      if request.path == "broken" { throw FacetError(.denied, "locked") }
    }
    let run = try RecordedRun(handlers: handlers)
    let client = try TestClient(run.factory)
    for path: Value in ["whole", "broken"] {
      try await client.send("follow", ["path": path], to: "lab", wait: true)
    }
    try await client.send("fetch", ["url": "bad"], to: "lab", wait: true)
    try await client.send("fetch", ["url": "never"], to: "lab")
    let notes: Value = ["one", "two", "ended", "one", "two", "denied: locked", "timedOut: no: \"luck\"\n"]
    #expect(try await client.state(of: "lab")?["notes"] == notes)
    // Nothing has been shut down, as after a crash.
    try await run.replay(adding: ["state: {lab: {notes: \(notes)}}", "requested: {http: never}"])

    try await client.send("cancel", to: "lab")
    try await client.send("fetch", ["url": "large"], to: "lab", wait: true)
    try await client.finish()
    try run.recorder.finish()
    #expect(try run.text.utf8.count < 3_000 && run.text.contains("file: run.answers/1"))
    try await run.replay()
  }

  @Test func refusedInputsAreLeftOutAndOpenedFeaturesAreKept() async throws {
    let run = try RecordedRun()
    let client = try TestClient(run.factory)
    _ = try? await client.send("nonsense", to: "lab")
    _ = try? await client.call("event", ["feature": "lab", "target": "nowhere", "type": "press"])
    _ = try? await client.call("open", ["plugin": "gadget", "settings": ["bonus": "many"]])
    let id = try await client.call("open", ["plugin": "gadget", "settings": ["token": "sesame"]])["feature"]
    try await client.send("stamp", to: id?.string ?? "", wait: true)
    let state = try await client.state(of: id?.string ?? "")
    try await client.finish()
    try run.recorder.finish()
    #expect(try !["nonsense", "nowhere", "sesame"].contains(where: run.text.contains))
    try await run.replay(adding: ["state: {\(id ?? .null): \(state ?? .null)}"])
  }

  @Test func anInputIsInTheFileBeforeItIsActedOn() async throws {
    let run = try RecordedRun()
    let workspace = try run.factory.makeWorkspace()
    let text = try workspace.recording(.send(feature: "lab", action: "hang", arguments: [:])) {
      try run.text
    }
    #expect(text.hasSuffix("  - send: {feature: lab, action: hang}\n  - exited: false\n"))
    try run.recorder.finish()
  }

  @Test func aChangeOfConfigEndsTheRecordingWithAFlowThatStillPlays() async throws {
    let run = try RecordedRun()
    let workspace = try run.factory.makeWorkspace()
    var next = run.factory
    next.configuration.instances.removeLast()
    try workspace.workspace.apply(next)
    try workspace.shutDown()
    #expect(throws: FacetError(.failed, "the recording ends early: the config was changed")) {
      try run.recorder.finish()
    }
    try await run.replay()
  }
}
