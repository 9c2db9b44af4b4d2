import FacetScreen
import Testing

struct HostTests {
  private let chrome: ViewerScreen

  init() throws { chrome = try ViewerScreen(.sample(["one", "login"]), width: 80) }

  @Test func aFeatureCanFocusANodeOnAnotherPage() async throws {
    try chrome.viewer.feature("one").send("focus", arguments: ["feature": "login", "node": "password"])
    #expect(await chrome.settles { chrome.isEditingSecret })
  }

  @Test func aFeatureCanEndTheRun() async throws {
    try chrome.viewer.feature("one").send("exit", arguments: ["status": 3])
    #expect(await chrome.settles { chrome.exit != nil })
    #expect(chrome.exit?.status == 3 && chrome.exit?.output == "bye")
  }

  @Test(
    arguments: [
      ("exit", ["status": 256], "an exit status must be from 0 to 255, not 256"),
      ("focus", ["feature": "logn"], "unknown feature 'logn'; did you mean 'login'?"),
      ("focus", ["node": "mor"], "no node has the id 'mor'; did you mean 'more'?"),
    ] as [(String, Value.Object, String)])
  func aBadRequestFailsWithItsCause(action: String, arguments: Value.Object, message: String) async throws {
    try chrome.viewer.feature("one").send(action, arguments: arguments)
    #expect(await chrome.settles { chrome["one", "note"] != "" })
    #expect(chrome["one", "note"] == .string(message))
  }
}
