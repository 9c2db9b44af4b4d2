extension EventTask {
  /// Ends a task whose work no store runs, such as a call to another program.
  package struct Completion: Sendable {
    private let progress = EventProgress(mailbox: nil, isExternal: true)

    package init() {}

    /// Unsettled until ``complete(with:)`` is called. Cancelling it ends the wait, but not the work.
    package var task: EventTask { EventTask(progress) }

    /// Settles the task with a reply, none, or a failure. Only the first call counts.
    ///
    /// - Returns: What calls the task's waiters, so that a caller who holds a lock can release it first.
    package func complete(with result: Result<Answer?, FacetError>) -> @Sendable () -> Void {
      progress.finish(with: result)
    }
  }
}
