// shelf-observer FOLDER: the shelf as SwiftUI would have it, with a line of output for each view and one of input for
// each gesture. A view is printed again only when something that it read has changed.
import FacetObservation
import Foundation
import Observation
import ShelfPlugin

if CommandLine.arguments.count != 2 {
  print("usage: shelf-observer FOLDER")
  exit(2)
}
let folder = URL(filePath: CommandLine.arguments[1])
try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)

var handlers = Handlers()
handlers.register(Storage.Get.self) { [folder] request, _ in
  (try? String(contentsOf: folder.appending(path: request.key), encoding: .utf8)).map(Value.string)
}
handlers.register(Storage.Set.self) { [folder] request, _ in
  try request.value.string?.write(to: folder.appending(path: request.key), atomically: true, encoding: .utf8)
  return Done()
}

let (shelf, world) = (Shelf(settings: Shelf.Settings(title: "To read")), World(handlers: handlers))
let file = folder.appending(path: "state.json")
let saved = try? Data(contentsOf: file)
let store = try saved.map { try Store(shelf, restoring: $0, world: world) } ?? Store(shelf, world: world)
let model = ViewModel(store)
let path = ViewModel<Shelf>.Field.path(\.screens)
let sheet = ViewModel<Shelf>.Field.sheet(\.form, dismiss: .formClosed)

@MainActor func topScreen() -> ViewModel<BookDetail>? {
  model[path].last.flatMap { model[screen: \.screens, id: $0, as: BookDetail.self] }
}

@MainActor func show(_ view: @escaping @MainActor () -> String) {
  let line = withObservationTracking(view) { Task { @MainActor in show(view) } }
  FileHandle.standardOutput.write(Data("\(line)\n".utf8))
}

show {
  let rows = model[children: \.rows].map { row in row.title + (row.isRead ? " (read)" : "") }
  return "\(model.title): \(rows.joined(separator: ", "))"
}
show { "Screen: " + (topScreen().map { "\($0.title): \($0.note.value ?? "…")" } ?? "none") }
show { "Form: " + (model[sheet].map { "\($0.model.draft.title) \($0.model.problem ?? "")" } ?? "none") }

while let line = await Task.detached(operation: { readLine() }).value {
  let (command, text) = (line.prefix { $0 != " " }, String(line.drop { $0 != " " }.dropFirst()))
  switch command {
  case "add": model.send(.add)
  case "title": model[sheet]?.model[.init(\.draft, send: BookForm.Action.edited)].title = text
  case "save": model[sheet]?.model.send(.submitted)
  case "cancel": model[sheet] = nil
  case "tick": model[child: \.rows, id: Int(text) ?? 0]?.send(.toggled)
  case "open": model.send(.opened(id: Int(text) ?? 0))
  case "note": await topScreen()?.send(.noteChanged(text)).finish()
  case "back": model[path] = model[path].dropLast()
  default: print("say add, title TEXT, save, cancel, tick ID, open ID, note TEXT or back")
  }
  try store.savedState().write(to: file, options: .atomic)
}
