import FacetLab
import FacetTestSupport
import FacetWireSupport
import FacetWorkspace
import Testing

struct NotificationTests {
  private let tell: Value = ["text": "it is down"]

  @Test func everyViewerGetsOneAndNoClientIsWaitedFor() async throws {
    let owner = try TestClient(WorkspaceFactory(config: "features: {lab: }", plugins: [.lab]))
    try await owner.call("initialize", ["handles": ["host"]])
    let guest = TestClient(on: owner.host)
    try await guest.call("initialize", ["handles": ["host"]])
    let (answering, plain) = (try owner.host.makeViewer(), try owner.host.makeViewer())
    var heard: [HostApp.Notify] = []
    answering.answer(HostApp.Notify.self) { request, _ in
      heard.append(request)
      return Done()
    }

    try await owner.send("tell", tell, to: "lab", wait: true)
    #expect(heard == [HostApp.notify("it is down")] && answering.takeWarnings().isEmpty)
    #expect(plain.takeWarnings() == ["lab: it is down"])
    for client in [owner, guest] {
      try await client.call("ping")
      let requests = client.unread.filter { $0["method"] == "request" }.map { $0["params"]?["args"] }
      #expect(requests == [["text": "it is down", "bell": true]])
    }
  }

  @Test func aClientThatHandlesNothingHasItOnStandardError() async throws {
    let client = try TestClient(WorkspaceFactory(config: "features: {lab: }", plugins: [.lab]))
    try await client.send("tell", tell, to: "lab", wait: true)
    try await client.call("ping")
    #expect(client.warnings == ["lab: it is down"])
  }
}
