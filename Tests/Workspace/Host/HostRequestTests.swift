import FacetWorkspace
import Testing

struct HostRequestTests {
  @Test(arguments: [(0, "first able"), (1, "first able"), (2, "last")])
  func aRequestGoesToTheViewerThatCausedItOrElseTheFirstThatCan(sender: Int, expected: String) async throws {
    let host = try WorkspaceHost(.desks("desk"), ownsProcess: false)
    let viewers = try (0..<3).map { _ in try host.makeViewer() }
    var answerers: [String] = []
    for (viewer, name) in zip(viewers.dropFirst(), ["first able", "last"]) {
      viewer.answer(HostApp.Copy.self) { _, _ in
        answerers.append(name)
        return Done()
      }
    }
    let desk = try viewers[sender].feature("desk")
    try desk.send("copy")
    #expect(await host.turns { desk.notes == ["done"] })
    #expect(answerers == [expected])
  }

  @Test(arguments: [
    ("open", "url", "https://example.test", "done"), ("open", "url", "file:///notes", "invalid"),
    ("edit", "suffix", "md", "done"), ("edit", "suffix", "a/b", "invalid"),
  ])
  func noBackendIsGivenOneThatIsUnsafe(action: String, name: String, text: String, note: String) async throws
  {
    let host = try WorkspaceHost(.desks("desk"), ownsProcess: false)
    let viewer = try host.makeViewer()
    viewer.answer(HostApp.Open.self) { _, _ in Done() }
    viewer.answer(HostApp.EditText.self) { request, _ in request.text }
    let desk = try viewer.feature("desk")
    try desk.send(action, arguments: [name: .string(text)])
    #expect(await host.turns { desk.notes == [note] })
  }

  @Test func oneThatNoViewerAnswersIsUnavailable() async throws {
    let host = try WorkspaceHost(.desks("desk"), ownsProcess: false)
    let viewer = try host.makeViewer()
    try viewer.feature("desk").send("copy")
    #expect(try await host.turns { try viewer.feature("desk").notes == ["unavailable"] })
  }
}
