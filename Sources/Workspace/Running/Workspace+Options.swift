extension Workspace {
  /// What a backend decides about the world in which features run.
  package struct Options: Sendable {
    /// These win over the factory's.
    package var handlers = Handlers()
    /// Each granted request passes through these in order, before any live handler.
    package var interceptors: [Interceptor] = []
    package var clock: any WorldClock = SystemClock()
    package var executor: (any TaskExecutor)?
    /// Makes random numbers and ids repeatable. A restart needs a new one, or it makes the same ids again.
    package var seed: UInt64?
    package var watchers: [any UpdateWatcher] = []
    package var activity: Activity?
    /// The mask of a recorder, which learns the run's secrets as they come. By default the run has its own.
    package var secrets: SecretMask?
    /// Whether changes are saved as they come, rather than only at the end.
    package var savesInBackground = true
    /// Called, on any thread, when there is a change, a warning or queued work.
    package var onChange: @Sendable () -> Void = {}
    /// Hears, on any thread, of what can only be a feature's fault, such as a duplicate id or a refused request.
    package var onMistake: @Sendable (String) -> Void = { _ in }

    package init() {}
  }
}
