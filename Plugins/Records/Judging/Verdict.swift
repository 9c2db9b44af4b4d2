/// Reads what a cell says of a thing's health. A word that it does not know is never good.
enum Verdict {
  /// The titles of the columns that are looked to, unless `value` names one.
  static let titles: Set = [
    "ok", "up", "healthy", "health", "status", "state", "phase", "ready", "active", "replicas",
  ]
  /// The titles under which a number above zero is good.
  private static let flagTitles: Set = ["ok", "up", "healthy", "ready", "active"]

  /// In small letters, with nothing between the parts of a phrase.
  private static let words: [Substring: Level] = {
    let lists: KeyValuePairs<Level, String> = [
      .normal: """
      true yes ok up pass passed passing healthy ready running active online success succeeded successful completed \
      complete operational green available serving bound deployed activeexited
      """,
      .warning: """
      warn warning degraded yellow pending starting restarting paused activating deactivating stopping draining \
      maintenance containercreating podinitializing terminating schedulingdisabled
      """,
      .critical: """
      false no down fail failed failing failure error err critical fatal unhealthy notready stopped exited dead \
      inactive offline unavailable unreachable outofservice red crashed lost backoff crashloopbackoff \
      imagepullbackoff errimagepull createcontainerconfigerror oomkilled evicted
      """,
    ]
    return Dictionary(
      uniqueKeysWithValues: lists.flatMap { level, list in list.split(separator: " ").map { ($0, level) } })
  }()

  /// Whether a cell says that the work is done, so that nothing needs to be ready any longer.
  static func isFinished(_ cell: String) -> Bool { ["completed", "succeeded"].contains(cell.lowercased()) }

  /// Returns `nil` for a cell that says nothing either way, and so leaves it to the record's others.
  ///
  /// - Parameters:
  ///   - cell: Such as `Running`, `Up 2 hours (unhealthy)`, `1/2` or `503`.
  ///   - title: Its column's, in small letters.
  ///   - isChosen: Whether `value` names the column, so that a number above zero is meant to be good.
  static func level(of cell: String, under title: String, isChosen: Bool) -> Level? {
    if let quantity = Quantity(cell[...]), let number = quantity.value, quantity.suffix.isEmpty {
      if let total = quantity.total { return level(of: number, outOf: total) }
      if title.hasSuffix("status") || title.hasSuffix("code"), (100..<600).contains(number) {
        return number >= 400 ? .critical : (200..<300).contains(number) ? .normal : .unknown
      }
      if isChosen || flagTitles.contains(title) { return number > 0 ? .normal : .critical }
      // A status of 1 could be an exit status or a flag.
      return title == "replicas" ? nil : .unknown
    }
    // An open index may be red, and an open circuit breaker is bad.
    guard !cell.isEmpty, cell.lowercased() != "open" else { return nil }
    // Each of a list of conditions, such as `Ready,SchedulingDisabled`, has its say.
    let parts = cell.contains(" ") ? [cell[...]] : cell.split(separator: ",")
    let fractions = cell.split { " ()".contains($0) }.compactMap(Quantity.init).filter(\.suffix.isEmpty)
    let counts = fractions.compactMap { count in count.total.map { level(of: count.value ?? 0, outOf: $0) } }
    return (parts.map(level(ofPhrase:)) + counts).max() ?? .unknown
  }

  /// What has been scaled to nothing has not failed, but does not serve either.
  private static func level(of count: Double, outOf total: Double) -> Level {
    total <= 0 ? .warning : count <= 0 ? .critical : count < total ? .warning : .normal
  }

  private static func level(ofPhrase phrase: Substring) -> Level {
    let all = phrase.lowercased().split { !$0.isLetter }
    if all.first == "not" { return all.count > 1 && words[all[1]] == .normal ? .critical : .unknown }
    // `no` speaks only alone: "no errors" is no fault.
    guard all.count == 1 || all.first != "no" else { return .unknown }
    for length in (0..<min(all.count, 3)).reversed() {
      guard let opening = words[all[...length].joined()[...]] else { continue }
      return max(
        opening, all.dropFirst(length + 1).compactMap { $0 == "not" ? .unknown : words[$0] }.max() ?? .normal)
    }
    return all.compactMap { words[$0] }.contains(.critical) ? .critical : .unknown
  }
}
