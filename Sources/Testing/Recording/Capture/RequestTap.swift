import FacetHeadless

/// Writes down each request, and each answer before its feature gets it.
struct RequestTap: Sendable {
  let transcript: Locked<Transcript>
  let clock: WatchedClock
  let pacer: Pacer?

  func intercept(_ call: Call, next: Responder) async throws -> Answer {
    if let exit = call.request as? HostApp.Exit, (try? exit.checkedStatus()) != nil {
      transcript.withLock { $0.closing.status = $0.closing.status ?? exit.status }
    }
    guard !call.isForChrome else { return try await next(call) }
    let request = try MadeRequest(call)
    clock.leaveTrace()
    let place = transcript.withLock { $0.stubs.add(request, at: clock.elapsed, mask: $0.mask) }
    var relayed = call
    if let sink = call.sink {
      relayed.sink?.emit = { item in
        // A handler may emit from a task of its own, which the pacer would not wait for.
        try await withTaskExecutorPreference(pacer?.executor) {
          try await note(.item(item.value), at: place)
          try await sink.emit(item)
        }
      }
    }
    let answer: Answer
    do {
      answer = try await next(relayed)
    } catch {
      try await note(.error(FacetError(error)), at: place)
      throw error
    }
    try await note(call.sink == nil ? .result(answer.value) : .end, at: place)
    return answer
  }

  /// What a cancelled request gets is no answer, so it stays open in the recording.
  private func note(_ news: StubList.News, at place: StubList.Place) async throws {
    try Task.checkCancellation()
    let write: @Sendable () -> Void = {
      clock.leaveTrace()
      transcript.withLock { $0.add(news, to: place, at: clock.elapsed) }
    }
    guard let pacer else { return write() }
    try await pacer.admit(write)
  }
}
