/// What the viewers of a ``MonitorFeature`` share: the asking, the reading of answers, and alerts.
struct MonitorPoll<Asking: MonitorFeature>: Polled {
  let feature: Asking
  /// A program that is told its pane's size runs once for each size.
  let room: MonitorState.Room?

  var interval: Duration? { feature.options.every }
  var initialFindings: Findings { Findings() }

  /// The answer is read here, so that no key or frame waits for a large one.
  func poll(after earlier: Findings, isRequested: Bool, _ context: EffectContext<Findings>) async -> Findings
  {
    let poll = Poll(room: room, pauses: isRequested ? [:] : earlier.pauses?.value ?? [:])
    let reply: SourceReply
    do {
      reply = try await feature.reply(to: poll, context)
    } catch {
      reply = SourceReply(failure: FacetError(error).message)
    }
    guard !Task.isCancelled else { return earlier }
    let reader = ContentReader(options: feature.options, secrets: context.secrets, earlierUnit: earlier.unit)
    var findings = earlier
    findings.take(
      PollResult(reply, reader: reader, keepsContent: earlier.hasSucceeded, at: context.now), feature.options)
    return findings
  }

  func react(to findings: Findings, after earlier: Findings) -> Effect<Never> {
    findings.alert(after: earlier, feature.options)
  }
}
