/// How well a query's characters, in order, match some text. Letter case and the query's spaces are ignored.
struct FuzzyMatch: Equatable {
  /// Higher is better: for characters that start a word, or that follow one another.
  let score: Int
  /// The offsets of the characters that matched.
  let offsets: [Int]
}

extension FuzzyMatch {
  /// The best match, if there is any.
  init?(_ query: String, in text: String) {
    let characters = Array(text)
    let wanted = query.filter { !$0.isWhitespace }.prefix(characters.count + 1).map { $0.lowercased() }
    let folded = characters.map { $0.lowercased() }
    // The best match of the query so far that ends at each offset where one does.
    var endings = [FuzzyMatch(score: 0, offsets: [])]
    for letter in wanted {
      endings = folded.indices.filter { folded[$0] == letter }.compactMap { offset in
        let startsWord =
          offset == 0 || !characters[offset - 1].isLetter
          || (characters[offset].isUppercase && characters[offset - 1].isLowercase)
        return endings.filter { ($0.offsets.last ?? -1) < offset }
          .map { $0.extended(to: offset, startsWord: startsWord) }
          .max { $0.score < $1.score }
      }
    }
    guard let best = endings.max(by: { $0.score < $1.score }) else { return nil }
    self = best
  }

  private func extended(to offset: Int, startsWord: Bool) -> FuzzyMatch {
    let gap = offsets.last.map { offset - $0 - 1 }
    let gain = (startsWord ? 8 : 0) + (gap == 0 ? 8 : -min(gap ?? 0, 4))
    return FuzzyMatch(score: score + gain, offsets: offsets + [offset])
  }
}
