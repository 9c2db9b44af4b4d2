/// A record that is not known to be good.
struct Trouble: Sendable {
  /// What the record is known by from one poll to the next.
  let key: String
  /// A few words on it. With none, its reading could not be read, which neither raises an alert nor ends one.
  var summary: String?
}

/// For how many polls running each record has been bad, and so which alerts have been raised.
struct AlertLedger: Sendable {
  /// What one poll has changed.
  struct News: Sendable {
    var raised: [Trouble] = []
    var recovered: [String] = []
    var gone: [String] = []
  }

  private struct Entry {
    var badRuns = 0
    /// Whether it was counted under settings that a reference has since changed.
    var isInherited = false
  }

  private var records: [String: Entry] = [:]
  private var failedRuns = 0

  /// The same, for a feature that restarts. A record that is then not there was another source's, and is not missed.
  var inherited: AlertLedger {
    var ledger = self
    ledger.records = records.mapValues { Entry(badRuns: $0.badRuns, isInherited: true) }
    return ledger
  }

  func isFiring(after limit: Int) -> Bool {
    failedRuns >= limit || records.values.contains { $0.badRuns >= limit }
  }

  /// A poll that failed says nothing of any record.
  mutating func note(failure: String, after limit: Int) -> News {
    failedRuns += 1
    return News(raised: failedRuns == limit ? [Trouble(key: "", summary: failure)] : [])
  }

  /// `keys` gives those of all the records, good ones too. It is called only when needed.
  mutating func note(_ troubles: [Trouble], keys: () -> Set<String>, after limit: Int) -> News {
    var news = News()
    var earlier = exchange(&records, with: [:])
    for trouble in troubles where records[trouble.key]?.badRuns ?? 0 <= earlier[trouble.key]?.badRuns ?? 0 {
      let count = (earlier[trouble.key]?.badRuns ?? 0) + (trouble.summary == nil ? 0 : 1)
      records[trouble.key] = Entry(badRuns: count)
      if count == limit, trouble.summary != nil { news.raised.append(trouble) }
    }
    earlier = earlier.filter { $0.value.badRuns >= limit && records[$0.key] == nil }
    let present = earlier.isEmpty ? [] : keys()
    for (key, entry) in earlier.sorted(by: { $0.key < $1.key }) {
      if present.contains(key) {
        news.recovered.append(key)
      } else if !entry.isInherited {
        news.gone.append(key)
      }
    }
    guard failedRuns > 0 else { return news }
    // A source that answers again, but with nothing that can be read, has not recovered.
    guard troubles.isEmpty || troubles.contains(where: { $0.summary != nil }) || keys().count > troubles.count
    else { return news }
    if exchange(&failedRuns, with: 0) >= limit { news.recovered.insert("", at: 0) }
    return news
  }
}
