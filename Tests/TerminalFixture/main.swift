// A workspace for the terminal's tests. It keeps its files in the working directory.
import FacetSystem
import FacetTerminal
import FacetWorkspace

/// Writes the rogue's state to `saved.json`.
struct FileStore: StateStore {
  func load(feature: String) -> Snapshot? { nil }
  func setAside(feature: String, reason: String) -> String { "nowhere" }

  func save(_ snapshots: [String: Snapshot]) throws(FacetError) {
    try FileSystem.write(Array((snapshots["rogue"]?.state.json ?? "").utf8), to: "saved.json")
  }
}

/// Appends each entry to `journal.txt`.
struct FileJournal: Journal {
  func prepare(_ options: inout Workspace.Options) {}
  func begin(_ workspace: Viewer) {}
  func didAct(in workspace: Viewer, wasRefused: Bool) {}
  func noteEnding(screen: [String], status: Int32?) {}
  func conclude(_ workspace: Viewer) {}

  func willAct(on entry: JournalEntry, in workspace: Viewer) {
    guard let file = try? Descriptor(opening: "journal.txt", O_WRONLY | O_APPEND) else { return }
    defer { file.close() }
    try? file.write("\(entry)\n")
  }
}

/// The file `title.txt` stands for a config: it holds the first page's title, and must not be empty.
func load() throws -> WorkspaceFactory {
  let position = SourcePosition(file: #filePath, line: #line, column: 1)
  func manifest(_ id: String, name: String) -> Manifest {
    Manifest(id: id, name: name, implementation: .feature(typeName: name), capabilitiesPosition: position)
  }
  var rogue = manifest("rogue", name: "Rogue")
  (rogue.persists, rogue.capabilities) = (true, ["host"])
  rogue.actions = Rogue.keys.map {
    Manifest.Action(name: $0, keys: [Key(.character($1))], repeats: $0 == "increment", position: position)
  }
  let reader = manifest("reader", name: "Reader")

  var configuration = Configuration()
  configuration.instances = [rogue, reader].map {
    Configuration.Instance(id: $0.id, manifest: $0, settings: [:])
  }
  let environment = ProcessInfo.processInfo.environment
  configuration.inlineRows = environment["INLINE"].flatMap { Int($0) }
  configuration.keepsFrame = environment["KEEP_FRAME"] != nil
  configuration.cursorFollowsFocus = environment["FOCUS_CURSOR"] != nil
  if let title = try? FileSystem.read("title.txt", limit: 100) {
    guard !title.isEmpty else { throw FacetError(.invalid, "title.txt is empty") }
    configuration.instances[0].title = String(decoding: title, as: UTF8.self)
  }
  var factory = WorkspaceFactory(
    configuration: configuration,
    plugins: [
      Plugin(manifest: rogue) { (_: Value) in Rogue() }, Plugin(manifest: reader) { (_: Value) in Reader() },
    ])
  factory.environment = environment
  factory.environment["GIVEN"] = "by the launcher"
  factory.startPage = CommandLine.arguments.dropFirst().first
  factory.stateStore = FileStore()
  factory.journal = FileSystem.exists("journal.txt") ? FileJournal() : nil
  factory.reloader = Reloader(files: ["title.txt"]) {
    do { return .loaded(try load()) } catch { return .failed("\(error)") }
  }
  return factory
}

do {
  exit(try WorkspaceHost(load(), ownsProcess: true).run([TerminalBackend()]))
} catch {
  try? Descriptor.standardError.write("error: \(error)\n")
  exit(1)
}
