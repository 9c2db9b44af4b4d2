extension AlertLedger {
  /// Finds each entry's record in the next answer: by its name, and among namesakes by its traits or else its turn.
  func follow(into new: Roll) -> (found: [Int: Entry], missing: [Entry]) {
    guard !entries.isEmpty, new.identity != roll.identity, !isRelabelled(in: new) else {
      return (entries, [])
    }
    let watched = Set(entries.values.map(\.name))
    // The good namesakes take part too, so that no bad one is taken for them.
    var old = roll.levels.indices.filter { entries[$0] != nil || watched.contains(roll.name($0)) }
    var unclaimed = new.levels.indices.filter { watched.contains(new.name($0)) }
    var found: [Int: Entry] = [:]
    for usesTraits in [true, false] {
      var candidates = Dictionary(grouping: unclaimed.reversed()) {
        [new.name($0), usesTraits ? new.traits($0) : []]
      }
      old.removeAll { row in
        let traits = usesTraits ? entries[row]?.traits ?? roll.traits(row) : []
        guard let match = candidates[[entries[row]?.name ?? roll.name(row), traits]]?.popLast() else {
          return false
        }
        found[match] = entries[row]
        return true
      }
      unclaimed = candidates.values.joined().sorted()
    }
    return (found, old.compactMap { entries[$0] })
  }

  /// Labels that all change at once, as times and messages do, name nothing. Each record has then kept its place.
  private func isRelabelled(in new: Roll) -> Bool {
    guard !roll.hasTrueNames, !new.hasTrueNames, new.levels.count == roll.levels.count else { return false }
    let names = Set(roll.levels.indices.map(roll.name))
    return !new.levels.indices.contains { names.contains(new.name($0)) }
  }
}
