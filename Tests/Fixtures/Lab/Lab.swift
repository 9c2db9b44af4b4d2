import FacetLibc
import FacetUI

struct Lab: Feature {
  struct Row: Codable, Equatable, Identifiable {
    let id: Int
    var title: String
  }

  struct State: Codable, Equatable {
    var notes: [String] = []
    var rows: [Row] = []
  }

  enum Action: Codable, Sendable {
    case fetch(url: String, timeout: Duration?)
    case follow(path: String)
    case cancel
    case sleep(seconds: Double)
    case exit(status: Int)
    case copy, edit, tour
    case tell(text: String, bell: Bool?)
    case browse(path: String)
    case fill(count: Int)
    case rename(row: Int, title: String)
    case move(row: Int, to: Int)
    case hang
    case store(count: Int)
    case recall
    case noted(String)
    case toured([String])
  }

  var initialState: State { State() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .fetch(let url, let timeout):
      return note { try await $0.request(HTTP(method: "GET", url: url, timeout: timeout)).text }.cancellable(
        id: "fetch")
    case .follow(let path):
      return note { context in
        for try await chunk in context.stream(Files.stream(path, follow: true)) {
          await context.send(.noted(String(decoding: chunk.data, as: UTF8.self)))
        }
        return "ended"
      }
      .cancellable(id: "follow")
    case .cancel: return .merge(.cancel(id: "fetch"), .cancel(id: "follow"))
    case .sleep(let seconds):
      return note { context in
        try await context.sleep(for: .seconds(seconds))
        return "slept"
      }
    case .exit(let status):
      return note { "\(try await $0.request(HostApp.exit(status: status, output: "bye")))" }
    case .copy: return note { "\(try await $0.request(HostApp.copy("text")))" }
    case .tell(let text, let bell):
      return note { "\(try await $0.request(HostApp.notify(text, bell: bell ?? true)))" }
    case .browse(let path):
      return note { try Value(encoding: await $0.request(Files.list(path))).json }
    case .edit: return note { try await $0.request(HostApp.edit(text: "")) }
    case .tour:
      return .run {
        await $0.send(.toured(try await Self.tour($0)))
      } catch: {
        .toured([$0.message])
      }
    case .store(let count):
      return .merge(
        (0..<count).map { number in .run { _ = try? await $0.request(Storage.set("number", to: number)) } })
    case .recall: return note { try await $0.request(Storage.get("number"))?.json ?? "nothing" }
    case .toured(let answers): return .reply(answers)
    case .fill(let count): state.rows = (0..<count).map { Row(id: $0, title: "row \($0)") }
    case .rename(let row, let title): state.rows[row].title = title
    case .move(let row, let place): state.rows.insert(state.rows.remove(at: row), at: place)
    case .hang:
      write(STDOUT_FILENO, "hanging", 7)
      while true { pause() }
    case .noted(let text):
      state.notes.append(text)
      return .reply(text)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    List(state.rows) { Text($0.title) }.id("rows")
  }

  private func note(_ work: @escaping @Sendable (EffectContext<Action>) async throws -> String) -> Effect<
    Action
  > {
    .run {
      await $0.send(.noted(try await work($0)))
    } catch: {
      .noted("\($0.code.rawValue): \($0.message)")
    }
  }

  /// The JSON of the answer to each built-in request.
  private static func tour(_ context: EffectContext<Action>) async throws -> [String] {
    var answers: [String] = []
    func ask(_ request: some Request) async throws {
      answers.append(try await Value(encoding: context.request(request)).json)
    }
    func follow(_ request: some StreamRequest) async throws {
      for try await item in context.stream(request) { answers.append(try Value(encoding: item).json) }
    }
    try await ask(HTTP(method: "PUT", url: "stub:a", headers: ["x": "y"], body: [0xFF], timeout: .seconds(2)))
    try await ask(Location.current)
    try await ask(Storage.set("key", to: [1, 2]))
    try await ask(Storage.get("key"))
    try await ask(Storage.keys(prefix: "k"))
    try await ask(Storage.delete("key"))
    try await ask(Storage.exists("key"))
    try await ask(Files.write("text", to: "path"))
    try await ask(Files.read("path"))
    try await follow(Files.stream("path", follow: true, lastBytes: 3))
    try await ask(Program.run(.shell("line"), directory: "folder", environment: ["A": "b"], stdin: [0x69]))
    try await follow(Program.run(["one", "two"]).streamed())
    try await ask(HostApp.edit(text: "draft", fileExtension: "md"))
    return answers
  }
}
