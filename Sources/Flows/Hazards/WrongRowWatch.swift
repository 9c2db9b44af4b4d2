/// Finds a config's action that takes its values from another row than the one under the cursor when it was started.
struct WrongRowWatch {
  /// A list or a table as it was drawn.
  private struct Rows {
    let titles: [String]
    let cursor: [String]
    let others: [[String]]

    init?(in root: Node) {
      guard let list = root.first(where: { $0.kind == .table || $0.kind == .list }),
        let index = list.props["selection"]?.int.map({ $0 - (list.props["start"]?.int ?? 0) }),
        list.children.indices.contains(index)
      else { return nil }
      func text(_ node: Node) -> String { node.first { $0.kind == .text }?.props["text"]?.string ?? "" }
      var rows = list.children.map { $0.kind == .row ? $0.children.map(text) : [text($0)] }
      titles = list.props["columns"]?.array?.map { ($0["title"] ?? $0).string?.lowercased() ?? "" } ?? []
      cursor = rows.remove(at: index)
      others = rows
    }

    /// What a row shows in the column that a path ends in.
    func cell(of row: [String], at path: StatePath) -> String? {
      guard !titles.isEmpty else { return row.first }
      guard case .name(let name)? = path.steps.last else { return nil }
      return titles.firstIndex(of: name.lowercased()).flatMap { row.dropFirst($0).first }
    }
  }

  /// By feature.
  private typealias Board = [String: Rows]

  /// What each person last saw with nothing above it, and then what was there when a form or a question opened.
  private var seen: [Participant: [Board]] = [:]
  /// The number of the last job that was looked at, by the count of restarts.
  private var lastJobs: [UInt64: Int] = [:]
  private var lastRest = Duration.zero

  mutating func verify(_ driver: FlowDriver) throws {
    let (viewer, lastJob) = (driver.viewer, lastJobs[driver.restarts] ?? 0)
    let jobs = viewer.workspace.jobs.recent.filter { $0.number > lastJob }
    lastJobs[driver.restarts] = jobs.last?.number ?? lastJob
    let boards = seen[driver.participant] ?? []
    // One that has had to wait was meant for rows that were not there yet, and a client's may name its row.
    if exchange(&lastRest, with: driver.now) == driver.now, !driver.isSendingToRow {
      for job in jobs {
        let failures = boards.compactMap { Self.failure(of: job, on: $0, in: viewer) }
        if let failure = failures.first, failures.count == boards.count { throw failure }
      }
    }
    guard viewer.overlay == nil || boards.count == 1 else { return }
    let page = viewer.shownPage?.features ?? []
    let rows = viewer.features.filter { page.contains($0.id) && $0.isStarted && $0.running.hasRows }
      .compactMap { pane in Rows(in: pane.root).map { (pane.id, $0) } }
    seen[driver.participant] = (viewer.overlay == nil ? [] : boards) + [Board(uniqueKeysWithValues: rows)]
  }

  private static func failure(of job: Jobs.Start, on board: Board, in viewer: Viewer) -> StepFailure? {
    let references = job.action.operand.references.filter { !job.action.isInput($0) }
    let hits = references.compactMap { reference in
      job.values[reference].map { (path: reference.path, text: $0) }
    }
    func failure(_ hit: (path: StatePath, text: String), shown: String) -> StepFailure {
      Hazard.wrongRow.failure(
        "the action \(job.action.name.quoted) of \(job.feature.quoted) hit another row than the one shown",
        details: ["cursor: \(shown.quoted)", "   hit: \(hit.text.quoted), from \(hit.path)"])
    }
    guard !references.contains(where: \.path.isOfMarks) else { return nil }
    for hit in hits {
      // One that also uses the cursor's row sets the two side by side, as a comparison does.
      guard let rows = board[hit.path.feature], let shown = rows.cell(of: rows.cursor, at: hit.path),
        rows.others.contains(where: { rows.cell(of: $0, at: hit.path) == hit.text }),
        !hits.contains(where: { rows.cell(of: rows.cursor, at: $0.path) == $0.text })
      else { continue }
      return failure(hit, shown: shown)
    }
    // An action that was copied from another table may still take that table's row.
    guard let own = board[job.feature], !own.titles.isEmpty,
      !references.contains(where: { $0.path.feature == job.feature }),
      let followed = try? viewer.feature(job.feature).entry.followedFeatures
    else { return nil }
    for hit in hits where hit.path.isOfRows && !followed.contains(hit.path.feature) {
      if let shown = own.cell(of: own.cursor, at: hit.path), shown != hit.text {
        return failure(hit, shown: shown)
      }
    }
    return nil
  }
}
