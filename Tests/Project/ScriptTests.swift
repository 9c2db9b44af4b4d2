import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// What the scripts must do to work on macOS.
struct ScriptTests {
  @Test func scriptsUseNothingThatBashGainedAfterVersion3() throws {
    let newer =
      /\b(mapfile|readarray|coproc|(declare|local) -[Agn]|wait -n)\b|\|&|&>>|\$\{\w+(,|\^|@[QEPAa]|\[-\d)/
    let scripts = try ["Scripts", "Benchmarks", ".ci"].flatMap { try Checkout.files(in: $0, suffix: "") }
      .map { (path: $0, lines: try Checkout.lines(of: $0)) }.filter {
        $0.lines.first?.hasSuffix("bash") == true
      }
    #expect(scripts.contains { $0.path == "Scripts/lint-python" })
    for (path, lines) in scripts { #expect(lines.filter { $0.contains(newer) } == [], "\(path)") }
  }

  @Test func homebrewInstallsWhatMacOSLacks() async throws {
    let folder = try TemporaryFolder()
    try await folder.writeScript("uname", "echo Darwin")
    try await folder.writeScript("brew", #"[ $1 = install ] && echo "brew $*" || [ "$2" = tmux ]"#)
    func install(_ packages: String...) async throws -> String {
      let path = "\(folder.root):\(ProcessInfo.processInfo.environment["PATH"] ?? "")"
      let output = try await runProgram(
        [Project.path("Scripts/install-packages")] + packages, environment: ["PATH": path])
      #expect(output.status == 0 && output.errorText == "")
      return output.text
    }
    #expect(
      try await install("libyaml-dev", "libsqlite3-dev", "tmux", "python3-venv")
        == "Installing libyaml python\nbrew install --quiet libyaml python\n")
    #expect(try await install("tmux", "zsh") == "")
  }
}
