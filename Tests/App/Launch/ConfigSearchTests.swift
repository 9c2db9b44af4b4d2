import FacetKernel
import FacetTestSupport
import Testing

struct ConfigSearchTests {
  @Test(arguments: ["work", ".config/facet"])
  func eitherNameIsReadAndBothAreAmbiguous(folder: String) async throws {
    let sandbox = try Sandbox()
    try sandbox.folder.write("\(folder)/config.yml", "features: {counter: {settings: {start: 7}}}")
    let run = try await sandbox.facet("--backend", "headless")
    #expect(run.text.contains("Count: 7") && run.errorText.isEmpty, "\(run.errorText)")
    try sandbox.folder.write("\(folder)/config.yaml", "features: {todo: }")
    let both = try await sandbox.facet("check")
    #expect(both.status == 2 && both.errorText.contains("config.yml' exist; remove one"), "\(both.errorText)")
  }

  @Test func aFoundYMLNeedsTrustToo() async throws {
    let sandbox = try Sandbox()
    try sandbox.folder.write("work/config.yml", "backend: json\nfeatures: {counter: {title: '${WHO:-me}'}}")
    #expect(try await sandbox.facet().errorText.contains("./config.yml is not trusted"))
    #expect(try await sandbox.facet("trust").text.hasPrefix("Trusted config.yml."))
    #expect(try await sandbox.facet().status == 0)
  }

  @Test(arguments: [
    ["--backend", "json"], ["check"], ["config"], ["plugins"], ["explore", "--steps", "5"], ["test", "."],
    ["generate", "kotlin", "--out", "out"],
  ])
  func aCommandSaysOnceThatTheBuiltInConfigStandsIn(command: [String]) async throws {
    let sandbox = try Sandbox()
    for name in ["a", "b"] { try sandbox.folder.write("work/\(name).flow.yaml", "steps: [see: Count]") }
    let run = try await sandbox.facet(command)
    #expect(
      run.status == 0 && run.errorText.ranges(of: "the built-in config is used").count == 1,
      "\(run.errorText)")
  }
}
