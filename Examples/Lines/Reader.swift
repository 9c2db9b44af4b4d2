import FacetHost
import Foundation

/// Prints the lines that are new, and does what the user types.
final class Reader: Frontend {
  private(set) var exitStatus: Int32?
  private let viewer: Viewer
  private let rows: Int
  private var lines: [Line] = []
  /// A choice keeps its number for as long as the run lasts, so that one heard a while ago is still right.
  private var numbers: [String: Int] = [:]
  private var printed: Set<String> = []
  private var typed = Data()

  init(_ viewer: Viewer, rows: Int) {
    (self.viewer, self.rows) = (viewer, rows)
    viewer.answer(HostApp.Copy.self) { [unowned self] request, _ in
      say("Copied: \(request.text)")
      return Done()
    }
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) { waits.wake(whenReadable: STDIN_FILENO) }

  func takeInput(ready: [Int32]) {
    guard ready.contains(STDIN_FILENO) else { return }
    let bytes = FileHandle.standardInput.availableData
    if bytes.isEmpty { exitStatus = 0 }
    typed += bytes
    while exitStatus == nil, let end = typed.firstIndex(of: 10) {
      do { try obey(String(decoding: typed[..<end], as: UTF8.self)) } catch { say("\(error)") }
      typed.removeSubrange(...end)
      show()
    }
  }

  func show() {
    viewer.takeWarnings().forEach(say)
    _ = viewer.takeChanged()
    lines = viewer.features.flatMap { $0.lines(rows: rows) }
    let texts = lines.map { line in
      if line.choose != nil, numbers[line.id] == nil { numbers[line.id] = numbers.count + 1 }
      return (key: line.id + line.text, shown: (numbers[line.id].map { "\($0). " } ?? "") + line.text)
    }
    for text in texts where !printed.contains(text.key) { say(text.shown) }
    printed = Set(texts.map(\.key))
  }

  private func obey(_ input: String) throws {
    let (word, rest) = (String(input.prefix { $0 != " " }), String(input.drop { $0 != " " }.dropFirst()))
    if let choose = lines.first(where: { numbers[$0.id] == Int(word) ?? 0 })?.choose {
      return try choose(rest)
    }
    switch viewer.commands.first(where: { $0.isBound(to: word) })?.name {
    case "quit": exitStatus = 0
    case "help": printed = []
    default: say("Type a number and any value, ? to hear everything again, or q to quit.")
    }
  }

  /// A feature's text must not reach the terminal as controls.
  private func say(_ text: String) {
    let safe = text.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : String($0) }
    FileHandle.standardOutput.write(Data((safe.joined() + "\n").utf8))
  }
}
