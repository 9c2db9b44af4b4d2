import FacetSystem
import FacetTestSupport
import Testing

struct CompilerErrorTests {
  private static let slips = """
    import FacetUI

    struct Unequal: Feature {
      struct State: Codable { var count = 0 }
      let initialState = State()
      func update(_ state: inout State, _ action: Int) -> Effect<Int> { .none }
      func view(_ state: State, send: Send<Int>) -> some View { Text("") }
    }

    func uncaught() -> Effect<Int> { .run { try await $0.sleep(for: .seconds(1)) } }

    func misplaced(_ sort: Binding<Table.Sort?>) -> some View {
      Table(count: 0, columns: []) { _ in Text("") }.border().sortable(sort)
    }
    """

  @Test func theCommonestSlipsAreNamedWithTheirRemedies() async throws {
    let folder = try TemporaryFolder()
    let output = try await runProgram([
      "swiftc", "-typecheck", "-swift-version", "6", "-diagnostic-style", "llvm", "-I",
      Project.product("Modules"),
      folder.write("Slips.swift", Self.slips),
    ])
    let errors = output.errorText.split(separator: "\n").filter { $0.contains("error: ") }
    for wanted in [
      "type 'Unequal.State' does not conform to protocol 'Equatable'", "this work can throw: add 'catch:",
      "it is for a Table: put it before general modifiers",
    ] {
      #expect(errors.contains { $0.contains(wanted) }, "\(output.errorText)")
    }
  }
}
