extension Effect {
  /// Runs work that must not be cut short, such as paging someone. It goes on if its effect is cancelled or its
  /// feature is restarted, though what it then sends is dropped. Only the end of the whole run cancels it.
  public static func lasting(
    file: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @Sendable (_ context: EffectContext<Action>) async -> Void
  ) -> Effect {
    let site = CallSite(file, line)
    return Effect(
      .run(.init(name: "an effect", site: site, isLasting: true) { await work(EffectContext($0)) }))
  }
}

/// The lasting effects that have outlived their stores, for the owner of a world to end.
package final class LastingWork: Sendable {
  /// `nil` once they have been cancelled.
  private let tasks = Locked<Set<Task<Void, Never>>?>([])

  package init() {}

  package func cancelAll() { for task in tasks.withLock({ $0.take() }) ?? [] { task.cancel() } }

  func adopt(_ task: Task<Void, Never>, executor: (any TaskExecutor)?) {
    guard tasks.withLock({ $0?.insert(task) }) != nil else { return task.cancel() }
    Task.detached(executorPreference: executor) { [tasks] in
      await task.value
      tasks.withLock { _ = $0?.remove(task) }
    }
  }
}
