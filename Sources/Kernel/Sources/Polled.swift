/// Something that is asked again and again, once for all the instances of a feature that want it.
///
///     struct Load: Polled {
///       let interval: Duration? = .seconds(5)
///       let initialFindings = ""
///
///       func poll(after earlier: String, isRequested: Bool, _ context: EffectContext<String>) async -> String {
///         guard let file = try? await context.request(Files.read("/proc/loadavg")) else { return earlier }
///         return String(decoding: file.data, as: UTF8.self)
///       }
///     }
///
/// It is asked at once, and then on its interval. Polls never overlap: a tick during one is skipped, and a refresh
/// runs after it. Equal values are one ``Source``.
public protocol Polled: Equatable, Sendable {
  /// All that is kept from one poll to the next.
  associatedtype Findings: Codable & Equatable & Sendable

  /// How often to ask. Without it, it is asked once, and at each refresh.
  var interval: Duration? { get }

  /// What is known before the first poll.
  var initialFindings: Findings { get }

  /// Asks once. `isRequested` is false for a tick, which may heed a server's wish to be left alone.
  /// Findings that it sends meanwhile are shown until it returns, and nothing reacts to them.
  func poll(after earlier: Findings, isRequested: Bool, _ context: EffectContext<Findings>) async -> Findings

  /// What to do about a poll's findings, such as raising an alert.
  func react(to findings: Findings, after earlier: Findings) -> Effect<Never>
}

extension Polled {
  /// Does nothing.
  public func react(to findings: Findings, after earlier: Findings) -> Effect<Never> { .none }
}

/// How the poll that is in flight is getting on.
public struct PollProgress: Codable, Equatable, Sendable {
  /// Whether there is one.
  @Transient public var isRunning = false
  /// Whether a refresh waits for it to end.
  @Transient public var runsAgain = false
  /// How many ticks have been skipped for it.
  @Transient public var skippedRuns = 0

  /// Nothing is in flight.
  public init() {}
}

/// What the subscribers of something ``Polled`` are told.
public struct PollReport<Findings: Codable & Equatable & Sendable>: Codable, Equatable, Sendable {
  /// Those of the last poll that ended.
  public var findings: Findings
  /// That of the next.
  public var progress = PollProgress()
}

extension Subscription {
  /// Joins a poll, and sends an action with its report: at once, and whenever that has changed.
  ///
  /// - Parameters:
  ///   - polled: What is asked.
  ///   - findings: What to start from in place of its initial findings, unless it is running already.
  ///   - action: Makes the action.
  public static func poll<Asked: Polled>(
    _ polled: Asked, startingFrom findings: Asked.Findings? = nil,
    send action: @escaping @Sendable (PollReport<Asked.Findings>) -> Action
  ) -> Subscription {
    .source(Poller(polled: polled), startingFrom: findings.map { PollReport(findings: $0) }, send: action)
  }
}

extension Effect {
  /// Asks now, or after the poll in flight, and lasts until this model has the findings. It must be subscribed.
  public static func refresh(_ polled: some Polled) -> Effect { .send(.refresh, to: Poller(polled: polled)) }
}
