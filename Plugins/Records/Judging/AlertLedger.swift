/// For how many polls running each record has been bad, and so which alerts have been raised.
struct AlertLedger: Sendable {
  /// What one poll has changed. A record is given by its title, and the source itself by an empty one.
  struct News: Sendable {
    var raised: [(title: [String], summary: String)] = []
    var recovered: [[String]] = []
    var gone: [[String]] = []
  }

  /// A record that is bad, or whose alert has not ended.
  struct Entry {
    /// As when the record could last be read.
    var name: [String]
    var traits: [String]
    var badRuns = 0
    /// The worst that has been told of it, and what it was then called.
    var raised: (level: Level, title: [String])?
    /// Whether it was counted under settings that a reference has since changed.
    var isInherited = false
  }

  /// The last answer.
  private(set) var roll = Roll()
  /// By their rows in it.
  private(set) var entries: [Int: Entry] = [:]
  private var failedRuns = 0

  /// The same, for a feature that restarts. A record that is then not there was another source's, and is not missed.
  var inherited: AlertLedger {
    var ledger = self
    for row in entries.keys { ledger.entries[row]?.isInherited = true }
    return ledger
  }

  func isFiring(after limit: Int) -> Bool {
    failedRuns >= limit || entries.values.contains { $0.raised != nil }
  }

  /// A poll that failed says nothing of any record.
  mutating func note(failure: String, after limit: Int) -> News {
    failedRuns += 1
    return News(raised: failedRuns == limit ? [([], failure)] : [])
  }

  mutating func note(_ new: Roll, after limit: Int) -> News {
    var news = News()
    var (found, missing) = follow(into: new)
    missing.removeAll { $0.raised == nil || $0.isInherited }
    if !missing.isEmpty, !new.isReadable { return note(failure: new.summary(at: 0), after: limit) }
    (roll, entries) = (new, [:])
    for (row, level) in new.levels.enumerated() where level >= .unknown || found[row] != nil {
      var entry = found[row] ?? Entry(name: new.name(row), traits: new.traits(row))
      if level == .unknown, found[row] == nil, !missing.isEmpty {
        // A newcomer that cannot be read may be the missing record, garbled.
        entry = missing.removeFirst()
      } else if level != .unknown {
        (entry.name, entry.traits) = (new.name(row), new.traits(row))
      }
      (entry.badRuns, entry.isInherited) = (level >= .unknown ? entry.badRuns + 1 : 0, false)
      if entry.badRuns >= limit, level > entry.raised?.level ?? .normal {
        entry.raised = (level, new.title(at: row))
        news.raised.append((new.title(at: row), new.summary(at: row)))
      }
      if level == .normal, let raised = entry.raised {
        news.recovered.append(raised.title)
      } else if entry.badRuns > 0 || entry.raised != nil {
        entries[row] = entry
      }
    }
    news.gone = missing.compactMap(\.raised?.title)
    // A source that answers again, but with nothing that can be read, has not recovered.
    if new.isReadable, exchange(&failedRuns, with: 0) >= limit { news.recovered.insert([], at: 0) }
    return news
  }
}
