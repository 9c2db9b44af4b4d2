import FacetScreen
import FacetTestSupport
import Testing

struct DocumentationTests {
  @Test(arguments: WorkspaceCommand.allCases)
  func theManualGivesEachCommandsNameAndKeys(command: WorkspaceCommand) throws {
    let keys = command.defaultKeys.map { "`\($0)`" }.joined(separator: ", ")
    #expect(
      try Project.text(at: Project.path("docs/backends.md")).contains("| \(keys) | `\(command.rawValue)` |"))
  }
}
