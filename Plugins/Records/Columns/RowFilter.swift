/// What a person has typed to narrow a table. Each word must be in some cell, `!word` in none, and `title:word` in
/// that column's. Letter case matters only if a word has a capital.
struct RowFilter {
  private struct Term {
    var word: Substring
    var columns: [Column]
    var excludes = false
  }

  private let terms: [Term]

  init(_ text: String, over columns: [Column]) {
    terms = text.split(whereSeparator: \.isWhitespace).compactMap { word in
      var term = Term(word: word, columns: columns)
      if word.first == "!" { (term.word, term.excludes) = (word.dropFirst(), true) }
      if let colon = term.word.firstIndex(of: ":"), let column = columns[String(term.word[..<colon])] {
        (term.word, term.columns) = (term.word[colon...].dropFirst(), [column])
      }
      // It is still being typed.
      return term.word.isEmpty ? nil : term
    }
  }

  /// Those of `rows` that pass, of a table with `count` of them.
  func passing(_ rows: [UInt32], among count: Int) -> [UInt32] {
    let ignoresCase = TextSearch.ignoresCase(terms.flatMap(\.word))
    var rows = rows
    for term in terms where !Task.isCancelled {
      var isFound = [Bool](repeating: false, count: count)
      for spelling in Accents.spellings(of: String(term.word)) {
        let search = TextSearch(spelling, ignoresCase: ignoresCase)
        for column in term.columns { Self.mark(search, in: column.cells, &isFound) }
      }
      rows.removeAll { isFound[Int($0)] == term.excludes }
    }
    return rows
  }

  /// Searches all of a column's bytes at once, and skips a match that runs from one cell into the next.
  private static func mark(_ search: TextSearch, in cells: Cells, _ isFound: inout [Bool]) {
    let (ends, length) = (cells.ends, search.text.utf8.count)
    cells.bytes.withUnsafeBufferPointer { bytes in
      var (row, start) = (0, 0)
      while let offset = search.firstOffset(in: bytes, from: start) {
        while Int(ends[row]) <= offset { row += 1 }
        let isInside = offset + length <= Int(ends[row])
        if isInside { isFound[row] = true }
        start = Int(ends[row])
      }
    }
  }
}
