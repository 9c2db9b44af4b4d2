/// Reads what a cell says of a thing's health. A word that it does not know is no evidence either way.
enum Verdict {
  /// The titles of the columns that are looked to, unless `value` names one.
  static let titles: Set = ["ok", "up", "healthy", "health", "status", "state", "phase", "ready", "active"]

  private static let words: [Substring: Level] = {
    let lists: KeyValuePairs<Level, String> = [
      .normal: """
      true yes ok up pass passed passing healthy ready running active online success succeeded successful completed \
      operational green available
      """,
      .warning:
        "warn warning degraded yellow pending starting restarting paused activating containercreating terminating",
      .critical: """
      false no down fail failed failing failure error err critical unhealthy notready stopped exited dead inactive \
      offline unavailable unreachable red crashed crashloopbackoff imagepullbackoff errimagepull oomkilled evicted
      """,
    ]
    return Dictionary(
      uniqueKeysWithValues: lists.flatMap { level, list in list.split(separator: " ").map { ($0, level) } })
  }()

  /// - Parameters:
  ///   - cell: Such as `Running`, `Up 2 hours (unhealthy)`, `1/2` or `503`.
  ///   - title: Its column's, in small letters.
  ///   - isChosen: Whether `value` names the column, so that a number above zero is meant to be good.
  static func level(of cell: String, under title: String, isChosen: Bool) -> Level {
    let isCode = title.hasSuffix("status") || title.hasSuffix("code")
    if let quantity = Quantity(cell[...]), let number = quantity.value, quantity.suffix.isEmpty {
      if let total = quantity.total { return number <= 0 ? .critical : number < total ? .warning : .normal }
      if isCode, (100..<600).contains(number) {
        return number >= 400 ? .critical : (200..<300).contains(number) ? .normal : .unknown
      }
      // A status of 1 could be an exit status or a flag.
      guard isChosen || ["ok", "up", "healthy", "ready", "active"].contains(title) else { return .unknown }
      return number > 0 ? .normal : .critical
    }
    let all = cell.lowercased().split { !$0.isLetter }
    if all.first == "not" { return all.count > 1 && words[all[1]] == .normal ? .critical : .unknown }
    // `no` speaks only alone: "no errors" is no fault.
    guard let first = all.first, all.count == 1 || first != "no" else { return .unknown }
    let later = all.dropFirst().compactMap { $0 == "not" ? .unknown : words[$0] }.max()
    return max(words[first] ?? .unknown, later ?? .normal)
  }
}
