import FacetWorkspace
import Foundation

/// Prints the lines that are new, and passes on what the user types. What that means is for the viewer to say.
final class Reader: Frontend {
  private let viewer: Viewer
  private let rows: Int
  /// The lines that can be chosen now.
  private var choices: [Line] = []
  /// A choice keeps its number for as long as the run lasts, so that one heard a while ago is still right.
  private var numbers: [String: Int] = [:]
  private var printed: Set<String> = []
  private var unfinished = Data()
  /// Lines that wait their turn, each with the moment at which a person typed it. A script's have none.
  private var typed: ArraySlice<(text: String, moment: Int?)> = []
  private var hasInputEnded = false

  init(_ viewer: Viewer, rows: Int) {
    (self.viewer, self.rows) = (viewer, rows)
    viewer.answer(HostApp.Copy.self) { [unowned self] request, _ in
      say("Copied: \(request.text)")
      return Done()
    }
  }

  var exitStatus: Int32? { viewer.exitStatus ?? (hasInputEnded && typed.isEmpty && !viewer.isBusy ? 0 : nil) }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    if !hasInputEnded { waits.wake(whenReadable: STDIN_FILENO) }
  }

  func takeInput(ready: [Int32]) {
    guard ready.contains(STDIN_FILENO) else { return }
    let (bytes, moment) = (FileHandle.standardInput.availableData, viewer.moment)
    hasInputEnded = bytes.isEmpty
    unfinished += bytes
    while let end = unfinished.firstIndex(of: 10) {
      typed.append((String(decoding: unfinished[..<end], as: UTF8.self), isatty(0) == 1 ? moment : nil))
      unfinished.removeSubrange(...end)
    }
  }

  func show() {
    readOut()
    while viewer.exitStatus == nil, !viewer.isBusy, let (text, moment) = typed.popFirst() {
      do { try obey(text, typedAt: moment) } catch { say("\(error)") }
      readOut()
    }
  }

  /// Jobs have had their time by now, and how they went is worth hearing.
  func finish() { readOut() }

  private func readOut() {
    _ = viewer.takeChanged()
    let (page, overlay) = (viewer.lines(rows: rows), viewer.overlay?.lines(rows: rows))
    choices = (overlay ?? page).filter { $0.choose != nil }
    let lines = page + (overlay ?? [])
    for line in lines where !printed.contains(line.id + line.text) {
      if line.choose != nil, numbers[line.id] == nil { numbers[line.id] = numbers.count + 1 }
      say((numbers[line.id].map { "\($0). " } ?? "") + line.text)
    }
    printed = Set(lines.map { $0.id + $0.text })
  }

  /// A number is a choice, an empty line asks for everything again, and anything else is the name of a key.
  private func obey(_ input: String, typedAt moment: Int?) throws {
    let parts = input.split(separator: " ", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    if input.isEmpty {
      printed = []
    } else if let choice = choices.first(where: { numbers[$0.id] == Int(parts[0]) ?? 0 }) {
      try choice.choose?(parts.dropFirst().first)
    } else if input == "enter", !viewer.claims(input), let control = choices.first(where: \.hasFocus) {
      try control.choose?(nil)
    } else if (try? viewer.press(input, typedAt: moment)) != true {
      let keys = (viewer.hints.local + viewer.hints.global).map { "\($0.keys) for \($0.action)" }
      say("Type a number and any value, nothing to hear it all again, or \(keys.joined(separator: "; ")).")
    }
  }

  /// A feature's text must not reach the terminal as controls.
  private func say(_ text: String) {
    let safe = text.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : String($0) }
    FileHandle.standardOutput.write(Data((safe.joined() + "\n").utf8))
  }
}
