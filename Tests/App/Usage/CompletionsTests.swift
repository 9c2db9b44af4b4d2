import FacetTestSupport
import Testing

struct CompletionsTests {
  private static let cases = [
    ("facet che", "check"), ("facet --no-s", "--no-state"), ("facet --backend te", "terminal"),
    ("facet --no-state plugins cou", "counter"), ("facet plugins --js", "--json"),
    ("facet --config conf", "config.yaml"),
  ]

  /// Runs `code` in a shell that has the script in the file `script`, and gets the line as its argument.
  private func offers(in shell: String, for line: String, code: String) async throws -> String {
    let sandbox = try Sandbox(config: "")
    try sandbox.folder.write("work/script", await sandbox.facet("completions", shell).text)
    let arguments = [shell, "-c", code] + (shell == "fish" ? [] : [shell]) + [line]
    let result = try await runProgram(
      arguments, directory: sandbox.folder.path("work"), environment: ["HOME": sandbox.folder.root])
    return result.text + result.errorText
  }

  @Test(arguments: cases)
  func bashCompletes(line: String, word: String) async throws {
    let code =
      #"source ./script; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _facet; echo "${COMPREPLY[@]}""#
    #expect(try await offers(in: "bash", for: line, code: code) == word + "\n")
  }

  @Test(arguments: cases)
  func fishCompletes(line: String, word: String) async throws {
    let code = "source ./script; complete -C $argv[1] | cut -f1 | head -n1"
    #expect(try await offers(in: "fish", for: line, code: code) == word + "\n")
  }

  /// zsh completes only in its line editor, so this types the line, a tab and Enter into one.
  @Test(arguments: cases)
  func zshCompletes(line: String, word: String) async throws {
    let code = #"""
      zmodload zsh/zpty
      zpty inner zsh -f -i
      zpty -w inner 'autoload compinit; compinit -D -u; source ./script; facet() { print -r -- $@[-1] > last; exit }; print ${:-re}ady'
      zpty -r inner ignored '*ready*'
      zpty -w inner "$1"$'\t'
      zpty -r inner > /dev/null
      cat last
      """#
    #expect(try await offers(in: "zsh", for: line, code: code) == word + "\n")
  }
}
