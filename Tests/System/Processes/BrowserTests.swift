import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// The search path holds only the test's own programs, so no real browser starts.
struct BrowserTests {
  private let folder: TemporaryFolder

  init() async throws {
    folder = try TemporaryFolder()
    let noting = #"IFS='|'; printf '%s\n' "${0##*/}|$*" >>"$HOME/opened""#
    let scripts = [
      "good": noting, "my good": noting, "edge.exe": noting, "bad": "exit 3",
      "wslpath": #"printf '%s\n' "W:$2""#,
    ]
    for (name, script) in scripts { try await folder.writeScript(name, script) }
  }

  private func open(_ url: String, with browser: String) async throws -> String? {
    let failure = Locked<String?>(nil)
    try Browser.open(url, environment: ["BROWSER": browser, "PATH": folder.root, "HOME": folder.root]) {
      said in
      failure.withLock { $0 = said + "\n" }
    }
    func result() -> String? { failure.current ?? (try? folder.read("opened")) }
    _ = await eventually { result()?.last == "\n" }
    return result().map { String($0.dropLast()) }
  }

  @Test(arguments: [
    ("good", "good|URL"), ("missing::bad:good:edge.exe", "good|URL"), ("my good", "my good|URL"),
    ("good --new-tab", "good|--new-tab|URL"), (#"'my good' --app="%s" a\ b &"#, "my good|--app=URL|a b"),
    ("edge.exe", "edge.exe|URL"), ("bad", "bad could not open URL (status 3)"),
  ])
  func theFirstThatWorksGetsTheAddressAsOneWord(browser: String, result: String) async throws {
    let url = "http://a.test/%s?'a b'&$(c)"
    #expect(try await open(url, with: browser) == result.replacing("URL", with: url))
  }

  @Test func aWindowsBrowserGetsAFilesWindowsPath() async throws {
    #expect(try await open("file:///home/a%20b/c.html", with: "edge.exe") == "edge.exe|W:/home/a b/c.html")
  }

  @Test func whenNoneExistsTheFirstIsNamed() async {
    await #expect(throws: FacetError(.notFound, "cannot run 'missing': No such file or directory")) {
      try await open("http://a.test/", with: "missing")
    }
  }
}
