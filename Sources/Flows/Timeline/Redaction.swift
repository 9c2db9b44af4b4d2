import FacetKernel

/// The secrets that have turned up in a flow, to be hidden even where a screen wraps one or cuts it short.
///
/// A `SecretMask` says what is secret, but finds it only in a text that has it whole.
package struct Redaction: Sendable {
  /// Anything shorter is bound to occur by chance, so it counts only where it is the whole text.
  private static let shortestPiece = 4

  private var secrets: Set<String> = []
  /// What follows each run of ``shortestPiece`` characters in a secret, and whether that run is its start.
  private var tails: [ArraySlice<Character>: [(rest: ArraySlice<Character>, isStart: Bool)]] = [:]

  /// Returns those that are new.
  @discardableResult
  mutating func add(_ found: [String]) -> [String] {
    let new = found.filter { !$0.isEmpty && secrets.insert($0).inserted }
    for secret in new.map(Array.init) where secret.count >= Self.shortestPiece {
      for start in 0...(secret.count - Self.shortestPiece) {
        tails[secret[start..<(start + Self.shortestPiece)], default: []].append(
          (secret[start...], start == 0))
      }
    }
    return new
  }

  /// Where a text has a secret, or a piece of one that ends where a screen could have cut it. They may overlap.
  package func ranges(in text: [Character]) -> [Range<Int>] {
    guard !secrets.isEmpty else { return [] }
    guard text.count >= Self.shortestPiece else {
      return secrets.contains(String(text)) ? [text.indices] : []
    }
    func isEdge(_ index: Int) -> Bool {
      guard text.indices.contains(index) else { return true }
      let next = text[index]
      return next.isWhitespace || next == "\"" || next == "'" || !next.isASCII && !next.isLetter
    }
    return (0...(text.count - Self.shortestPiece)).flatMap { start in
      (tails[text[start..<(start + Self.shortestPiece)]] ?? []).compactMap { rest, isStart in
        guard isStart || isEdge(start - 1) else { return nil }
        let count = zip(text[start...], rest).prefix { $0 == $1 }.count
        return count == rest.count || isEdge(start + count) ? start..<(start + count) : nil
      }
    }
  }

  /// The text with an asterisk for each character that is hidden, so that a screen keeps its layout.
  package func starring(_ text: String) -> String {
    guard !secrets.isEmpty else { return text }
    var characters = Array(text)
    for index in ranges(in: characters).joined() { characters[index] = "*" }
    return String(characters)
  }

  /// A row of cells, in which a secret may lie across several runs.
  func starring(_ runs: [Picture.Run]) -> [Picture.Run] {
    guard !secrets.isEmpty else { return runs }
    let hidden = Set(ranges(in: runs.flatMap(\.text)).joined())
    var index = -1
    return runs.map { run in
      var starred = run
      starred.text = String(
        run.text.map {
          index += 1
          return hidden.contains(index) ? "*" : $0
        })
      return starred
    }
  }
}

extension SecretMask {
  /// The parts of a text that masking it for a file would hide.
  func secrets(in text: String) -> [String] {
    let kept = masking(text, for: .file)
    guard !kept.hasSameBytes(as: text) else { return [] }
    let pieces = Array(kept.utf8).split(
      separator: Array(String.secretMask.utf8), omittingEmptySubsequences: false)
    var rest = Array(text.utf8).dropFirst(pieces[0].count).dropLast(pieces[pieces.count - 1].count)
    var found: [ArraySlice<UInt8>] = []
    for piece in pieces.dropFirst().dropLast() where !piece.isEmpty {
      // What stands between two secrets may also occur inside the first, so that one must be masked by itself.
      let places = rest.ranges(of: piece)
      let between = places.first {
        masking(bytes: Array(rest[..<$0.lowerBound]), for: .file) == Array(String.secretMask.utf8)
      }
      guard let between = between ?? places.first else { break }
      found.append(rest[..<between.lowerBound])
      rest = rest[between.upperBound...]
    }
    return (found + [rest]).map { String(decoding: $0, as: UTF8.self) }.filter { $0 != .secretMask }
  }
}
