import FacetLibc

/// All that lies outside a model: time, chance, and whatever answers its requests.
///
/// Stores that are given the same world hear one another's topics, and share their sources.
public struct World: Sendable {
  package var respond: Responder
  /// What answers a source's requests, if ``respond`` would take them for one viewer's.
  package var respondToSources: Responder?
  package var clock: any WorldClock = SystemClock()
  /// Where effects run; by default, on the global pool.
  package var executor: (any TaskExecutor)?
  package var random = RandomSource(seed: nil)
  package var topics = TopicBus()
  package var sources = SourcePool()
  /// The id of the feature instance that runs in it.
  package var feature = "main"
  /// Takes word of an author's mistake.
  package var report: @Sendable (String) -> Void
  package var watchers: [any UpdateWatcher] = []
  package var tracer: (any Tracer)?
  package var activity: Activity?
  package var secrets = SecretMask()
  package var lastingWork = LastingWork()

  /// Creates the real world.
  ///
  /// - Parameters:
  ///   - handlers: What answers requests. One that has no handler fails as `unavailable`.
  ///   - report: Takes word of a mistake in a model, such as an undeclared child. By default, standard error does.
  public init(handlers: Handlers = Handlers(), report: (@Sendable (String) -> Void)? = nil) {
    respond = { try await handlers.respond(to: $0) }
    self.report = report ?? Self.writeWarning
  }

  package var featureMonitor: FeatureWatcher? {
    watchers.isEmpty && tracer == nil
      ? nil : FeatureWatcher(watchers: watchers, tracer: tracer, feature: feature)
  }

  /// Writes to standard error.
  @Sendable package static func writeWarning(_ message: String) {
    let line = "warning: \(message.printable)\n"
    _ = write(STDERR_FILENO, line, line.utf8.count)
  }
}
