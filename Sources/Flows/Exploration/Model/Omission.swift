/// Which rows an answer lacks, as if they had been deleted at the service, or did not match a search.
enum Omission: CaseIterable, Codable {
  case all, first, last, allButFirst

  /// The keys of an answer with fewer rows. It stays as it is unless it plainly is one list of them.
  func applied(to answer: Value.Object) -> Value.Object {
    var answer = answer
    if let body = answer["body"] {
      let json = body.string.map { try? Value(json: $0) } ?? body
      answer["body"] = json.flatMap(shortened).map { body.string == nil ? $0 : .string($0.json) } ?? body
    } else if var output = answer["result"]?.object, let text = output["stdout"]?.string {
      output["stdout"] = .string((try? Value(json: text)).flatMap(shortened)?.json ?? shortened(text))
      answer["result"] = .object(output)
    } else if let result = answer["result"].flatMap(shortened) {
      answer["result"] = result
    }
    return answer
  }

  private func kept<Row>(_ rows: [Row]) -> [Row] {
    switch self {
    case .all: []
    case .first: Array(rows.dropFirst())
    case .last: rows.dropLast()
    case .allButFirst: Array(rows.prefix(1))
    }
  }

  /// Lists side by side may be columns, and a number beside one may be its length, so those are left alone.
  private func shortened(_ value: Value) -> Value? {
    if let rows = value.array { return .array(kept(rows)) }
    guard var members = value.object else { return nil }
    let lists = members["columns"] == nil ? members.filter { $0.value.array != nil }.map(\.key) : ["rows"]
    guard lists.count == 1, let rows = members[lists[0]]?.array,
      !members.contains(where: { $0.value.int == rows.count }),
      rows.allSatisfy({ $0.object != nil || $0.array != nil })
    else { return nil }
    members[lists[0]] = .array(kept(rows))
    return .object(members)
  }

  /// A program's output is a list if it is a table, or if records of a few lines each begin alike, as with a hash.
  private func shortened(_ text: String) -> String {
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false).dropLast(
      text.last == "\n" ? 1 : 0
    )
    .map(String.init)
    if lines.count > 1, lines.allSatisfy({ $0.first == "{" && $0.last == "}" }) { return kept(lines).asLines }
    if lines.count > 2, ["\t", "  ", ","].contains(where: { gap in lines.allSatisfy { $0.contains(gap) } }) {
      return ([lines[0]] + kept(Array(lines.dropFirst()))).asLines
    }
    for length in 1...8 where lines.count.isMultiple(of: length) && lines.count > length {
      let records = stride(from: 0, to: lines.count, by: length).map { lines[$0..<$0 + length] }
      guard lines[0].count >= 7,
        records.allSatisfy({ $0.first?.count == lines[0].count && $0.first?.contains(" ") == false })
      else { continue }
      return kept(records).flatMap(\.self).asLines
    }
    return text
  }
}
