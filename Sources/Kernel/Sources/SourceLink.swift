/// One model's subscription to a source. Only its scheduler uses it, but for ``noteChange()``.
final class SourceLink: @unchecked Sendable {
  let id: SourceID
  let source: any RunningSource
  /// The subscription's.
  let job: Job
  /// What the subscriber did about the last change.
  var reaction: EventProgress?

  private let mailbox: Mailbox?
  /// Whether word of a change is in the subscriber's queue. One is enough, so a slow subscriber's queue stays short.
  private let isAnnounced = Locked(false)
  private var delivered: (any Equatable & Sendable)?

  init(_ id: SourceID, to source: any RunningSource, job: Job, mailbox: Mailbox?) {
    (self.id, self.source, self.job, self.mailbox) = (id, source, job, mailbox)
  }

  /// Any thread may call it.
  func noteChange() {
    if !isAnnounced.withLock({ exchange(&$0, with: true) }) { mailbox?.post(.sourceChanged(self)) }
  }

  /// The source's view state, unless the subscriber has it already.
  func takeChange() -> AnyAction? {
    isAnnounced.withLock { $0 = false }
    let latest = source.viewState
    return exchange(&delivered, with: latest)?.isEqual(to: latest) == true ? nil : latest
  }
}
