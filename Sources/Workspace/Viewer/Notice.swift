/// Something that a person should know, such as a warning or how a job went. It stays until it is dismissed.
public struct Notice: Hashable, Sendable {
  /// What a notice is about.
  public struct Kind: Hashable, Sendable {
    /// Its name in the protocol.
    public let name: String

    /// What an action answered. Only the latest is kept.
    public static let reply = Kind(name: "reply")
    /// Something has gone wrong.
    public static let warning = Kind(name: "warning")
    /// Why the config could not be loaded again. Only the latest is kept.
    public static let failedReload = Kind(name: "failedReload")
    /// That `facet dev` is building the tool again.
    public static let build = Kind(name: "build")
    /// The errors of that build. They go with the next.
    public static let failedBuild = Kind(name: "failedBuild")
    /// What a feature asked to have said, or what a job printed last.
    public static let notification = Kind(name: "notification")
    /// A job that is running. It cannot be dismissed, and goes when the job ends.
    public static let job = Kind(name: "job")

    var keepsOnlyLatest: Bool { [.reply, .failedReload, .failedBuild].contains(self) }
  }

  /// Differs from that of every other notice that its viewer has had.
  public let id: Int
  /// What it is about.
  public let kind: Kind
  /// A word or two to put before it, such as `Warning` or a feature's title.
  public let label: String
  /// What it says.
  public let text: String
  /// Whether it asks for attention, as with a terminal's bell.
  public var isUrgent = false

  var job: Int?

  /// Whether ``Viewer/open(_:)`` has a job's output to show for it.
  public var hasOutput: Bool { job != nil }
}

/// The notices of one viewer.
struct NoticeBoard {
  private static let limit = 3

  /// Newest first.
  private(set) var posted: [Notice] = []
  private(set) var running: [Notice] = []
  /// How many newer ones have pushed out.
  private(set) var droppedCount = 0
  /// As lines, for a front end that prints them.
  var unheard: [String] = []
  private var count = 0

  var canDismiss: Bool { !posted.isEmpty }

  /// Returns whether it was not there already.
  mutating func post(
    _ kind: Notice.Kind, label: String, text: String, isUrgent: Bool = false, job: Int? = nil
  ) -> Bool {
    let earlier = posted.firstIndex { ($0.kind, $0.label, $0.text) == (kind, label, text) }
    // After "down", "up" and "down", the latest must come first.
    guard earlier == nil || kind == .notification || job != nil else { return false }
    if let earlier { posted.remove(at: earlier) }
    if kind.keepsOnlyLatest { posted.removeAll { $0.kind == kind } }
    count += 1
    posted.insert(
      Notice(id: count, kind: kind, label: label, text: text, isUrgent: isUrgent, job: job), at: 0)
    if posted.count > Self.limit, let oldest = posted.lastIndex(where: { !$0.kind.keepsOnlyLatest }) {
      posted.remove(at: oldest)
      droppedCount += 1
    }
    return true
  }

  /// Returns whether anything has changed.
  mutating func show(running jobs: [Job], byline: (Person) -> String) -> Bool {
    let shown = jobs.suffix(Self.limit).reversed().map { job in
      let more = jobs.count > Self.limit && job === jobs.last ? ", and \(jobs.count - Self.limit) more" : ""
      return Notice(
        id: -job.number, kind: .job, label: "Running", text: job.description + byline(job.person) + more,
        job: job.number)
    }
    return exchange(&running, with: shown) != shown
  }

  mutating func dismiss(_ kind: Notice.Kind) { dismiss { $0.kind == kind } }

  mutating func dismiss(where isGone: (Notice) -> Bool) {
    posted.removeAll(where: isGone)
    if posted.isEmpty { droppedCount = 0 }
  }
}
