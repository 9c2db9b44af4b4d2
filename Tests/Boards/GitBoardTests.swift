import FacetKernel
import Testing

struct GitBoardTests {
  private let board: RunningBoard

  init() async throws {
    board = try await RunningBoard("git", variables: ["GIT_CONFIG_NOSYSTEM": "1"])
    try await board.shell("git init -q -b main; git config user.name a; git config user.email a@example.test")
  }

  @Test func aRepositoryWithNoCommitIsNoFailure() async throws {
    let screen = try await board.screen()
    #expect(screen.contains("config.yaml") && !screen.contains("fatal"), "\(screen)")
  }

  @Test func aPollLeavesTheIndexAlone() async throws {
    // A status that may take the lock rewrites the index, as the file's time has changed.
    try await board.shell("echo a >é; git add é; git commit -qm one; touch -t 200101010000 é; echo b >ü")
    let before = try await board.shell("cksum .git/index")
    #expect(try await board.screen().contains(/\? +\? +ü/))
    #expect(try await board.shell("cksum .git/index") == before)
  }

  @Test func eachCommitIsOneRowWhateverItsSubjectAndTheUsersSettings() async throws {
    try await board.shell(
      #"""
      ssh-keygen -q -t ed25519 -N '' -f key
      git config gpg.format ssh; git config user.signingkey "$PWD/key"
      git config log.showSignature true; git config color.ui always; git config i18n.logOutputEncoding latin1
      for subject in 'ends with a quote"' '"starts with one' "$(printf 'a\ttab, \\n and é')" ''; do
        git commit -q -S --allow-empty --allow-empty-message -m "$subject"
      done
      """#)
    try await board.start()
    try await board.waitFor("commits") { $0["row"]?["Subject"] == "" }
    var subjects: [Value?] = []
    for hash in try await board.shell("git rev-list --abbrev-commit HEAD").split(separator: "\n") {
      try await board.send("commits", "select", "key=\(hash)")
      subjects.append(
        try await board.waitFor("commits") { $0["row"]?["Commit"]?.string == String(hash) }["row"]?["Subject"]
      )
    }
    #expect(subjects == ["", #"a tab, \n and é"#, "\"starts with one", "ends with a quote\""])
  }

  @Test func aMergeShowsWhatItBrought() async throws {
    try await board.shell(
      """
      git commit -q --allow-empty -m one; git checkout -qb side; echo kettle >a; git add a; git commit -qm two
      git checkout -q main; git merge -q --no-ff -m merged side; touch "$(git rev-parse --short HEAD)"
      """)
    // With no screen, nothing shows a hidden page.
    try await board.start("--set", "pages.3.hidden=false")
    try await board.waitFor("commit") { $0["line"]?.string != nil }
    try await board.send("commit", "filter", "text=+kettle")
    try await board.waitFor("commit") { $0["line"]?.string?.contains("+kettle") == true }
  }

  @Test(arguments: ["*", "-n", " lead", "trail ", "a\"b\\c", "two\nlines", "a\tb", ":(top)a", "é ü", "#a;b"])
  func aFileIsShownStagedAndUnstagedAloneWhateverItsName(name: String) async throws {
    try await board.shell("git add .; git commit -qm one; echo other >zz")
    try board.folder.write(name, "kettle\n")
    try board.folder.write(".git/info/exclude", "socket*\n.local\n")
    try await board.start()
    try await board.waitFor("files") { $0["count"] == 2 }
    try await board.send("files", "filter", "text=!zz")
    try await board.waitFor("diff") { $0["output"]?.string?.contains("kettle") == true }
    try await board.send("files", "stage")
    #expect(try await board.shell("git diff --cached --name-only -z") == name + "\0")
    try await board.send("files", "unstage")
    #expect(try await board.shell("git diff --cached --name-only") == "")
  }
}
