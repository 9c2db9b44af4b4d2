import FacetConfig
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// `Scripts/check-new` goes on to build such a package and run its flow.
struct NewTests {
  @Test func aPackageDependsOnThisBuildsSourceByDefault() async throws {
    let sandbox = try Sandbox()
    #expect(try await sandbox.facet("new", "tools/tea-timer").status == 0)
    let root = try #require(FileSystem.realPath(of: Project.root))
    #expect(
      try sandbox.folder.read("work/tools/tea-timer/Package.swift").contains(".package(path: \"\(root)\")"))
    let manifest = try Manifest(
      reading: SourceFile(
        contentsOf: sandbox.folder.path("work/tools/tea-timer/Plugins/TeaTimer/plugin.yaml")))
    #expect(manifest.id == "tea-timer" && manifest.implementation == .feature(typeName: "TeaTimerFeature"))
  }

  @Test(arguments: [(["v1.9.0", "1.10.0", "2.0.0-beta"], "from: \"1.10.0\""), ([], "branch: \"trunk\"")])
  func aURLGetsItsNewestReleaseOrItsBranch(tags: [String], requirement: String) async throws {
    let sandbox = try Sandbox()
    let commit = "git -c user.name=test -c user.email=test@localhost commit -q --allow-empty -m start"
    let steps = ["git init -q -b trunk kit.git", "cd kit.git", commit] + tags.map { "git tag \($0)" }
    try #require(
      await runProgram(["sh", "-c", steps.joined(separator: " && ")], directory: sandbox.folder.root).status
        == 0)
    let url = "file://" + sandbox.folder.path("kit.git")
    #expect(try await sandbox.facet("new", "a", "--facet", url).status == 0)
    let package = try sandbox.folder.read("work/a/Package.swift")
    #expect(
      package.contains(".package(url: \"\(url)\", \(requirement))") && package.contains("package: \"kit\""))
  }

  @Test(arguments: [["9lives"], ["a b"], ["facet"], ["taken"], ["a", "--facet", "nowhere"]])
  func aRefusalWritesNothing(arguments: [String]) async throws {
    let sandbox = try Sandbox()
    try sandbox.folder.write("work/taken/Package.swift", "mine")
    #expect(try await sandbox.facet(["new"] + arguments).status == 2)
    #expect(try FileSystem.entries(of: sandbox.folder.path("work")) == ["taken"])
    #expect(try sandbox.folder.read("work/taken/Package.swift") == "mine")
  }
}
