import FacetTestSupport
import FacetUI
import Testing

@testable import FacetFlows
@testable import FacetKernel

private struct Note: Codable, Hashable {
  enum CodingKeys: CodingKey { case title }

  var title = "a"
  var body = ""
}

private enum Screen: Codable, Equatable {
  case editing(note: Note, line: Int)
}

/// Saved as one text, which drops the tint.
private enum Theme: Codable, Equatable {
  case custom(String)

  init(from decoder: any Decoder) { self = .custom("") }
  func encode(to encoder: any Encoder) throws { try "custom".encode(to: encoder) }
}

private struct Draft: Codable, Equatable, Identifiable {
  var title = "a"
  @Transient var isOpen = false

  var id: String { title }
}

private struct Keeper<Content: Codable & Equatable & Sendable>: Feature {
  struct State: Codable, Equatable { var content: Content? }

  let content: Content
  let initialState = State()

  func start(_ state: State) -> Effect<Bool> { .send(true) }

  func update(_ state: inout State, _ action: Bool) -> Effect<Bool> {
    state.content = content
    return .none
  }

  func view(_ state: State, send: Send<Bool>) -> some View { Text("Kept") }
}

struct LostStateTests {
  /// The line that names what a restart loses, if anything.
  private func loss(of content: some Codable & Equatable & Sendable) async throws -> String? {
    let position = SourcePosition(file: "plugin.yaml", line: 1, column: 1)
    var manifest = Manifest(
      id: "keeper", name: "keeper", implementation: .feature(typeName: ""), capabilitiesPosition: position)
    manifest.persists = true
    var sandbox = try Sandbox()
    sandbox.runner = FlowRunner(plugins: [
      Plugin(manifest: manifest) { (_: Value) in Keeper(content: content) }
    ])
    let report = try await sandbox.outcome(of: "strict: true\nsteps: [restart]", feature: "keeper")
    return report.map { $0.firstMatch(of: /before: keeper\.content(.*)/).map { String($0.1) } ?? $0 }
  }

  @Test func aFieldThatIsNotSavedIsFoundInAnyContainer() async throws {
    let note = Note(body: "x")
    #expect(try await loss(of: [note]) == #"[0].body = "x""#)
    #expect(try await loss(of: ["k": note, "j": Note()]) == #"["k"].body = "x""#)
    #expect(try await loss(of: Set([note, Note(title: "b")])) == #"[0].body = "x""#)
    #expect(try await loss(of: Screen.editing(note: note, line: 1)) == #".editing.note.body = "x""#)
    #expect(try await loss(of: Theme.custom("x")) == #".custom = "x""#)
  }

  @Test func whatIsTransientOrComesBackIsNoLoss() async throws {
    #expect(try await loss(of: [1: Draft(isOpen: true), 2: Draft(title: "b")]) == nil)
    #expect(try await loss(of: Screen.editing(note: Note(), line: 1)) == nil)
    #expect(try await loss(of: ["a": Value.double(1), "b": ["c": [.double(2), .null]]]) == nil)
  }

  @Test func whatFacetsOwnTypesKeepToThemselvesIsNoLoss() async throws {
    var stack = ScreenStack<Draft>()
    stack.push(Draft(isOpen: true))
    stack.push(Draft())
    stack.go(toDepth: 1) { $0 }
    #expect(stack.ahead.count == 1)
    #expect(try await loss(of: stack) == nil)
    #expect(try await loss(of: Paged([Draft()])) == nil)
    #expect(try await loss(of: Loadable(Draft(isOpen: true), isLoading: true)) == nil)
  }
}
