/// Writes down each request, and each answer before its feature gets it.
struct RequestRecorder: Sendable {
  let recording: Locked<Recording>
  let clock: TrackingClock
  let pacer: Pacer?

  func intercept(_ call: Call, next: Responder) async throws -> Answer {
    if let exit = call.request as? HostApp.Exit, (try? exit.checkedStatus()) != nil {
      recording.withLock { $0.finalChecks.status = $0.finalChecks.status ?? exit.status }
    }
    guard !call.isForChrome else { return try await next(call) }
    let request = try MadeRequest(call)
    clock.noteUse()
    let place = recording.withLock { $0.stubs.add(request, at: clock.elapsed, mask: $0.mask) }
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
    let printed = Locked(Program.Output())
    if let onOutput = call.onOutput {
      relayed.onOutput = { chunk in
        printed.withLock { $0.keepEnd(adding: chunk) }
        await onOutput(chunk)
      }
    }
    let answer: Answer
    do {
      answer = try await next(relayed)
    } catch {
      try await note(.error(FacetError(error)), at: place)
      throw error
    }
    recording.withLock { $0.mask }.add(credentialsOf: answer, to: call)
    var whole = answer
    if call.onOutput != nil, let rest: Program.Output = try? answer.typed(for: call) {
      let start = printed.current
      whole = Answer(
        Program.Output(
          status: rest.status, stdout: start.stdout + rest.stdout, stderr: start.stderr + rest.stderr))
    }
    try await note(call.sink == nil ? .result(whole.value) : .end, at: place)
    return answer
  }

  /// What a cancelled request gets is no answer, so it stays open in the recording.
  private func note(_ event: StubList.Event, at place: StubList.Place) async throws {
    try Task.checkCancellation()
    let write: @Sendable () -> Void = {
      clock.noteUse()
      recording.withLock { $0.add(event, to: place, at: clock.elapsed) }
    }
    guard let pacer else { return write() }
    try await pacer.admit(write)
  }
}

extension Program.Output {
  /// A job may print without end, and a flow is a small file.
  fileprivate mutating func keepEnd(adding chunk: Program.Chunk) {
    (stdout, stderr) = ((stdout + chunk.stdout).suffix(64 << 10), (stderr + chunk.stderr).suffix(64 << 10))
  }
}
