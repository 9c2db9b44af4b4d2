extension Viewer {
  /// What its person should know: the jobs that are running, and then the latest few others, newest first.
  public var notices: [Notice] { board.running.isEmpty ? board.posted : board.running + board.posted }

  /// How many notices newer ones have pushed out.
  public var droppedNoticeCount: Int { board.droppedCount }

  /// Shows a message until it is dismissed.
  public func warn(_ message: String) { post(.warning, message) }

  /// Removes one notice, or with `nil` all that can be.
  public func dismissNotices(id: Int? = nil) {
    board.dismiss { $0.id == id ?? $0.id }
    noteChange()
  }

  /// Shows the whole output of the job that a notice is about.
  public func open(_ notice: Notice) {
    jobs.first { $0.number == notice.job }.map(showOutput)
  }

  /// The notices since the last call, each as a line, for a front end that prints them rather than drawing ``notices``.
  public func takeWarnings() -> [String] {
    workspace.distributeNews()
    return exchange(&board.unheard, with: [])
  }

  func post(_ kind: Notice.Kind, _ text: String, of job: Job? = nil) {
    let (label, line): (String, String) =
      switch kind {
      case .reply: (job == nil ? "Reply" : "Cancelled", text)
      case .failedReload: ("Not reloaded", "the config was not reloaded: \(text)")
      case .notification: (title(of: job?.identity.feature ?? ""), "\(job?.identity.feature ?? ""): \(text)")
      default: ("Warning", text)
      }
    if let job, kind == .notification { dismissResults(before: job) }
    let isNew = board.post(kind, label: label, text: text, job: job?.isListed == true ? job?.number : nil)
    note(line)
    if isNew, kind == .warning || kind == .failedReload { onWarning(text) }
  }

  func post(_ request: HostApp.Notify, from feature: String) {
    let text = workspace.secrets.masking(request.text)
    _ = board.post(.notification, label: title(of: feature), text: text, isUrgent: request.bell)
    note("\(feature): \(text)")
  }

  /// The jobs with output that it may see: those of the actions that its person may run. Oldest first.
  var jobs: [Job] {
    workspace.jobs.all.filter {
      $0.isListed && permissions.mayHear(of: $0.action, of: $0.identity.feature, by: $0.person)
    }
  }

  /// What follows the news of another person's doing.
  func byline(of other: Person) -> String { other.name == person.name ? "" : " · by \(other.name)" }

  /// A success replaces earlier ones, and the failures of the same action on the same row, so that they do not pile up.
  private func dismissResults(before job: Job) {
    let tried = workspace.jobs.all.filter { $0.target == job.target }.map(\.number)
    board.dismiss { notice in notice.job.map { notice.kind != .warning || tried.contains($0) } ?? false }
  }

  private func title(of id: String) -> String { (try? feature(id).title) ?? id }

  private func note(_ line: String) {
    board.unheard = board.unheard.suffix(Notices.warningLimit - 1) + [line]
    noteChange()
  }
}
