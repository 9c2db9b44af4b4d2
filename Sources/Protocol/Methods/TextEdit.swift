/// One change to a field's text, which can be made to another text too.
///
/// On a slow link a person types on while the feature rewrites, refuses or clears what came before.
struct TextEdit {
  private let start: [Unicode.Scalar]
  private let removed: [Unicode.Scalar]
  private let inserted: [Unicode.Scalar]
  private let end: [Unicode.Scalar]

  init(from before: String, to after: String) {
    let (old, new) = (Array(before.unicodeScalars), Array(after.unicodeScalars))
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
    (start, end) = (Array(old.prefix(head)), old.suffix(tail))
    (removed, inserted) = (Array(old[head..<old.count - tail]), Array(new[head..<new.count - tail]))
  }

  /// As a cursor does in a terminal, it stays after the same start if that was kept, and else as far from the end.
  func applied(to text: String) -> String {
    var scalars = Array(text.unicodeScalars)
    let range: Range<Int>
    if start.isEmpty, end.isEmpty, !removed.isEmpty {
      range = scalars.indices
    } else if !end.isEmpty, scalars.starts(with: start + removed) {
      range = start.count..<start.count + removed.count
    } else {
      let last = max(0, scalars.count - end.count)
      range = max(0, last - removed.count)..<last
    }
    scalars.replaceSubrange(range, with: inserted)
    return String(String.UnicodeScalarView(scalars))
  }
}
