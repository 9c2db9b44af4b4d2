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
    var findings = earlier.continued(under: feature.options)
    let poll = Poll(
      room: room, pauses: isRequested ? [:] : earlier.pauses?.value ?? [:],
      earlierBody: findings.memory.value?.reply?.body ?? []
    ) {
      [findings] start in
      if let partial = findings.previewing(start, feature.options, secrets: context.secrets, at: context.now)
      {
        await context.send(partial)
      }
    }
    let reply: SourceReply
    do {
      reply = try await feature.reply(to: poll, context)
    } catch {
      reply = SourceReply(failure: FacetError(error).message)
    }
    guard !Task.isCancelled else { return earlier }
    if reply.failure == nil, reply.body.count > 1 << 20 { await poll.preview(reply.body) }
    findings.take(reply, feature.options, secrets: context.secrets, at: context.now)
    return findings
  }

  func react(to findings: Findings, after earlier: Findings) -> Effect<Never> {
    guard let alert = feature.options.alert, let news = findings.memory.value?.news else { return .none }
    return news.effect(alert, directory: feature.options.directory)
  }
}
