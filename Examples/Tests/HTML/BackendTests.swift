import CommitsPlugin
import DiffPlugin
import FacetApp
import GalleryPlugin
import StaticHTML
import Synchronization
import Testing

@MainActor @Suite struct BackendTests {
  private func document(_ launcher: Launcher, _ arguments: String...) -> String {
    let written = Mutex("")
    var launcher = launcher
    launcher.backends = [HTMLBackend { document in written.withLock { $0 = document } }]
    #expect(launcher.run(["--no-state"] + arguments, environment: [:]) == 0)
    return written.withLock { $0 }
  }

  @Test func itWaitsForWhatTheFeaturesLoad() {
    var launcher = Launcher(name: "log", plugins: [.commits, .diff])
    launcher.handlers.register(Program.self) { git, _ in
      let text = git.command.arguments[1] == "log" ? "aaa\n2025-01-01\nAda\nAllow <b>\n" : "+a && b\n"
      return Program.Output(stdout: Array(text.utf8))
    }
    let document = document(launcher)
    #expect(document.hasPrefix("<!doctype html><html><head>"))
    #expect(document.contains("<td><p>Allow &lt;b&gt;</p></td>"))
    #expect(document.contains("<p>+a &amp;&amp; b</p>"))
  }

  @Test func itShowsTheKeysOfTheConfig() {
    var launcher = Launcher(name: "log", plugins: [.commits])
    launcher.handlers.register(Program.self) { _, _ in Program.Output() }
    launcher.config = #"features: {commits: {keys: {refresh: [f5, "<"]}}}"#
    #expect(document(launcher).contains("<dt>f5</dt><dt>&lt;</dt><dd>Read the log again.</dd>"))
  }

  @Test func itDrawsItsOwnKindOnThePageThatIsAskedFor() {
    var launcher = Launcher(name: "gallery", plugins: [.gallery])
    launcher.config = """
      features:
        first: {plugin: gallery, title: First}
        second: {plugin: gallery, title: Second, settings: {tab: custom}}
      """
    let document = document(launcher, "--page", "Second")
    #expect(document.contains("★★★☆☆"))
    #expect(!document.contains("First"))
  }
}
