/// A kind of bug that can be seen with no rule of the author's, as a flow's `never` names it.
package enum Hazard: String, CaseIterable, Codable, Sendable {
  case staleReply = "stale_reply"
  case endlessLoad = "endless_load"
  case doubleWrite = "double_write"
  case wrongRow = "wrong_row"

  func failure(_ message: String, details: [String] = []) -> StepFailure {
    StepFailure(message, details: ["never: \(rawValue)"] + details, cause: .hazard(self))
  }
}

/// Looks out for the hazards that a flow forbids, from the start of a run to its end.
struct HazardWatch {
  private let staleReplies: StaleReplyWatch?
  private let doubleWrites: DoubleWriteWatch?
  private var endlessLoads: EndlessLoadWatch?
  private var wrongRows: WrongRowWatch?

  init(_ flow: Flow, clock: VirtualClock) {
    let hazards = flow.hazards ?? []
    let hasActions = flow.factory.configuration.instances.contains { !$0.actions.isEmpty }
    staleReplies = hazards.contains(.staleReply) ? StaleReplyWatch(clock: clock) : nil
    doubleWrites = hazards.contains(.doubleWrite) ? DoubleWriteWatch() : nil
    endlessLoads = hazards.contains(.endlessLoad) ? EndlessLoadWatch() : nil
    wrongRows = hazards.contains(.wrongRow) && hasActions ? WrongRowWatch() : nil
  }

  /// How much longer a sign of loading, with nothing to wait for, may show before it counts as endless.
  var timeToEndlessLoad: Duration? { endlessLoads?.timeLeft }

  func prepare(_ options: inout Workspace.Options) {
    if let staleReplies {
      options.watchers.append(staleReplies)
      options.interceptors.insert({ try await staleReplies.intercept($0, next: $1) }, at: 0)
    }
    if let doubleWrites {
      options.interceptors.insert({ try await doubleWrites.intercept($0, next: $1) }, at: 0)
    }
  }

  /// To be called each time that the workspace has come to rest.
  mutating func verify(_ driver: FlowDriver) throws {
    try doubleWrites?.verify(driver)
    try staleReplies?.verify(driver)
    try wrongRows?.verify(driver)
    try endlessLoads?.verify(driver)
  }
}
