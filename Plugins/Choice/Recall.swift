/// Steps through a field's committed values, as a shell does through its commands.
struct Recall: Codable, Equatable, Sendable {
  /// The place in the history of the value that was brought back.
  var index: Int
  /// The draft that it took the place of.
  var interrupted: String?
}

extension Choice.State {
  private static let historyLimit = 100

  mutating func remember(_ text: String) {
    guard !text.allSatisfy(\.isWhitespace) else { return }
    history = history.filter { !$0.utf8.elementsEqual(text.utf8) }.suffix(Self.historyLimit - 1) + [text]
  }

  /// `shown` is what the field holds, which the first step passes over if it is the latest value.
  mutating func recallOlder(than shown: String?) {
    let index = (recall?.index ?? history.count - (history.last == shown ? 1 : 0)) - 1
    guard history.indices.contains(index) else { return }
    recall = Recall(index: index, interrupted: recall == nil ? draft : recall?.interrupted)
    draft = history[index]
  }

  mutating func recallNewer() {
    guard let recall else { return }
    let index = recall.index + 1
    if index >= history.count || index == history.count - 1 && history[index] == recall.interrupted ?? value {
      (draft, self.recall) = (recall.interrupted, nil)
    } else {
      (draft, self.recall) = (history[index], Recall(index: index, interrupted: recall.interrupted))
    }
  }
}
