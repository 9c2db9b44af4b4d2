import FacetKernel
import FacetTestSupport
import Testing

/// Included files, with real programs and a real database.
struct IncludedFileTests {
  private func screen(main: String, part: String) async throws -> String {
    let sandbox = try Sandbox(config: main)
    try sandbox.folder.write("work/parts/part.yaml", part)
    try sandbox.folder.write("work/parts/beside.txt", "kept beside\n")
    try sandbox.folder.write("work/empty.db", "")
    let result = try await sandbox.facet(
      "--config", "config.yaml", "--backend", "headless", "--size", "100x20")
    try #require(result.status == 0, "\(result.errorText)")
    return result.text
  }

  @Test func anInputIsDataInACommandAndInSQL() async throws {
    let value = #"a'; echo "$(id)" */ b"#
    let text = try await screen(
      main:
        "include: {path: parts/part.yaml, as: a, with: {text: \(Value.string(value).json), db: empty.db}}",
      part: """
        inputs: {text: string, db: database}
        features:
          command: {settings: {run: 'printf "<%s>" ${inputs.text}'}}
          sql:
            settings:
              database: ${inputs.db}
              query: select '[' || ${inputs.text} || ']' as a /* ${inputs.text} */
        layout: {column: [command, sql]}
        """)
    #expect(text.contains("<\(value)>") && text.contains("[\(value)]"), "\(text)")
  }

  @Test func aCommandKnowsTheFolderOfItsFile() async throws {
    let text = try await screen(
      main: "include: parts/part.yaml",
      part: #"features: {command: {settings: {run: 'cat "$FACET_FOLDER/beside.txt"'}}}"#)
    #expect(text.contains("kept beside"), "\(text)")
  }

  @Test func theExplorerPlaysIncludedFeaturesWithTheirValues() async throws {
    let result = try await Sandbox().facet(
      "explore", Project.path("Examples/Hosts/hosts.flow.yaml"), "--steps", "30", "--jobs", "1")
    #expect(result.status == 0, "\(result.text)\(result.errorText)")
  }
}
