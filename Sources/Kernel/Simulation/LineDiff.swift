/// Shows how two texts differ: `-` marks lines only in the expected one, `+` lines only in the actual one.
/// Long stretches that are the same are left out.
package func lineDiff(expected: [String], actual: [String], context: Int = 3) -> [String] {
  var removed: Set<Int> = []
  var inserted: Set<Int> = []
  for change in actual.difference(from: expected) {
    switch change {
    case .remove(let offset, _, _): removed.insert(offset)
    case .insert(let offset, _, _): inserted.insert(offset)
    }
  }
  var lines: [(mark: Character, text: String)] = []
  var (old, new) = (0, 0)
  while old < expected.count || new < actual.count {
    let mark: Character = removed.contains(old) ? "-" : inserted.contains(new) ? "+" : " "
    lines.append((mark, mark == "+" ? actual[new] : expected[old]))
    if mark != "+" { old += 1 }
    if mark != "-" { new += 1 }
  }
  var shown: [String] = []
  for (position, line) in lines.enumerated() {
    let neighbours = lines[max(position - context, 0)...min(position + context, lines.count - 1)]
    if neighbours.contains(where: { $0.mark != " " }) {
      shown.append("\(line.mark) \(line.text)")
    } else if shown.last != "  …" {
      shown.append("  …")
    }
  }
  return shown
}
