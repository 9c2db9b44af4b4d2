import FacetTestSupport
import FacetWorkspace
import Testing

struct ShellTemplateTests {
  private func template(_ line: String) throws -> Template {
    try ShellScanner.template(of: line) { $0 == "my-pods" }
  }

  private func output(of line: String, with value: String, shell: String, in folder: TemporaryFolder)
    async throws -> String
  {
    let template = try template(line)
    let values = Dictionary(template.references.map { ($0, value) }) { $1 }
    return try await runProgram([shell, "-c", template.render(with: values)], directory: folder.root).text
  }

  @Test(arguments: ["sh", "bash", "/bin/sh"])
  func aValueIsOneWordAndIsNeverParsed(shell: String) async throws {
    let folder = try TemporaryFolder()
    let line = """
      printf '[%s]' ${a.b} "${a.b}" x${a.b}y "$(printf '%s.' ${a.b})"; cat <<END
      ${a.b}
      END
      """
    var random = SeededGenerator(seed: 7)
    let pieces = [
      "'", "\"", "\\", "`", "$(", ")", "${", "}", " ", "\n", ";", "*", "touch x", "END", "\u{301}", "!",
    ]
    let made = (0..<12).map { _ in (0..<8).compactMap { _ in pieces.randomElement(using: &random) }.joined() }
    for value in ["a b; touch x", "$(id)", "'\"", "../x?y#z", "one\ntwo", ""] + made {
      let expected = "[\(value)][\(value)][x\(value)y][\(value).]\(value)\n"
      #expect(try await output(of: line, with: value, shell: shell, in: folder) == expected)
    }
    #expect((try? folder.read("x")) == nil)
  }

  @Test(arguments: ["sh", "bash"])
  func aListIsAWordForEachValueInQuotesOrNot(shell: String) async throws {
    let template = try template(
      #"printf '[%s]' ${a.b[]} - "${a.b[]}" "all: ${a.b[]}"; for n in ${a.b[]}; do printf '<%s>' "$n"; done"#)
    let reference = try #require(template.references.first)
    var random = SeededGenerator(seed: 11)
    let pieces = ["'", "\"", "\\", "$(id)", " ", "\n", ";", "*", "-x", ""]
    for count in [1, 2, 7, 1_000] {
      let texts = (0..<count).map { _ in
        (0..<3).compactMap { _ in pieces.randomElement(using: &random) }.joined()
      }
      let items = reference.items(in: ["b": .array(texts.map(Value.string))])
      let line = try template.spreading([reference: items]).render(
        with: Dictionary(uniqueKeysWithValues: zip(items, texts)))
      let words = texts.map { "[\($0)]" }.joined()
      let expected =
        "\(words)[-]\(words)[all: \(texts.joined(separator: " "))]" + texts.map { "<\($0)>" }.joined()
      #expect(try await runProgram([shell, "-c", line]).text == expected)
    }
  }

  @Test(arguments: [
    "echo '${a.b}'", #"echo \${a.b}"#, #"echo "\${a.b}""#, "echo # ${a.b}",
    "echo ${HOME} ${a:-b.c} ${a%.b} ${a-b.c}",
    "cat <<'END'\n${a.b}\nEND", "awk '{print ${a.b}}'", "echo $$ {a.b}",
  ])
  func whatTheShellAcceptsIsLeftAsTyped(line: String) throws {
    #expect(try template(line).parts == [.text(line)])
  }

  @Test(arguments: [
    #"echo "it's ${a.b}""#, "x=${a.b} env", "echo ${my-pods.row}", "echo `echo ${a.b}`", "cat < ${a.b}",
  ])
  func elsewhereItIsAReference(line: String) throws { #expect(try template(line).references.count == 1) }

  @Test(arguments: [
    "${a.b} x", "true; ${a.b}", "x=1 \"${a.b}\"", "echo $(${a.b})", "if ${a.b}; then :; fi",
    "echo $((${a.b} + 1))",
    "((${a.b}))", "let x=${a.b}", "[[ ${a.b} -eq 1 ]]", "echo ${x:${a.b}}",
  ])
  func whereItWouldBeCodeItIsRefused(line: String) {
    #expect(throws: FacetError.self) { try template(line) }
  }

  @Test(arguments: [
    "echo '${my-pods.row}'", "awk '{print ${my-pods.row}}'", "cat <<'END'\n${my-pods.row}\nEND",
  ])
  func whereItWouldStayAsTypedItIsRefused(line: String) throws {
    let error = #expect(throws: FacetError.self) { try template(line) }
    #expect(error?.message.contains("${my-pods.row} has no value in") == true)
    #expect(try template(line.replacing("${", with: "$${")).unresolved == line)
  }

  @Test(arguments: [
    ("mysql -p${a.b}", true), (#"curl -d "$(printf %s ${a.b})""#, true), ("env X=${a.b} x", true),
    ("X=${a.b} psql", false), ("printf %s ${a.b} | login", false), ("cat <<END\n${a.b}\nEND", false),
    ("[ -n ${a.b} ] && x", false),
  ])
  func itKnowsWhichValuesBecomeArguments(line: String, isArgument: Bool) throws {
    #expect(try template(line).referencesInArguments.isEmpty != isArgument)
  }

  @Test func noValueIsAmongTheShellsArgumentsOrLeftInItsProgramsEnvironment() async throws {
    let template = try template("test ${a.b} = \"it's\"-hidden && ps -o args= -p $$ && env")
    let line = try template.render(with: [template.references[0]: "it's-hidden"])
    let shown = try await runProgram(["/bin/sh", "-c", line]).text.replacing("\"it's\"-hidden", with: "")
    #expect(shown.contains("ps -o args") && shown.contains("PATH=") && !shown.contains("hidden"))
  }

  @Test func anyLineMeansTheSameOnceItIsWritten() throws {
    var random = SeededGenerator(seed: 11)
    let pieces = [
      "echo ", "'", "\"", "\\", "`", "$(", "$((", ")", "${a.b}", "${", "}", "\n", "<<E ", "E", "#", ";", " ",
      "$",
      "$${my-pods.row}",
    ]
    var count = 0
    for _ in 0..<3_000 {
      let line = (0..<10).compactMap { _ in pieces.randomElement(using: &random) }.joined()
      guard let read = try? template(line) else { continue }
      count += read.references.count
      #expect(try template(read.written()).parts == read.parts, "\(line)")
    }
    #expect(count > 50)
  }
}
