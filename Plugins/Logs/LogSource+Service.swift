import FacetUI

// Starting and stopping a log's command.
extension LogSource {
  enum Order: String, Codable { case start, stop, restart }

  func obey(_ order: Order, _ state: inout State) -> Effect<Action> {
    guard let service = state.service else { return .none }
    switch (service.status, order) {
    case (.starting, .start), (.running, .start), (.stopped, .stop): return .none
    case (.stopping, _):
      state.service?.startsAgain = order != .stop
      return .none
    case (.stopped, _), (.exited, .start), (.exited, .restart): return startAgain(&state)
    case (.exited, .stop):
      state.reconnection = Reconnection()
      return change(to: .stopped, &state)
    case (.starting, _), (.running, _):
      state.service?.startsAgain = order == .restart
      // With no id to stop it by, cancelling its stream ends it.
      guard let pid = service.pid else { return finishStopping(Program.Stopped(), &state) }
      let stopping = Effect<Action>.run { context in
        await context.send(
          .stopped((try? await context.request(Program.stop(pid: pid))) ?? Program.Stopped()))
      }
      return .merge(change(to: .stopping, &state), stopping)
    }
  }

  /// Takes in what a chunk says of the process.
  func follow(_ chunk: Program.Chunk, _ state: inout State) -> Effect<Action> {
    guard state.service?.status == .starting else { return .none }
    state.service?.pid = chunk.pid
    return change(to: .running, &state)
  }

  func finishStopping(_ outcome: Program.Stopped, _ state: inout State) -> Effect<Action> {
    let ending = Effect<Action>.merge(.cancel(id: "source"), endOutput(&state))
    let startsAgain = state.service?.startsAgain == true
    (state.source, state.reconnection) = (.ended, Reconnection())
    if outcome.killed {
      mark("killed, as it had not ended within \(settings.grace.inWords)", in: &state)
    } else if !startsAgain {
      mark("stopped", in: &state)
    }
    return .merge(ending, startsAgain ? startAgain(&state) : change(to: .stopped, &state))
  }

  /// The command has ended by itself. Everyone is told of a service's crash, but not of each in a row.
  func noteExit(_ state: inout State) -> Effect<Action> {
    let effect = change(to: .exited, &state)
    if case .exited(let code) = state.source { state.service?.code = code }
    guard settings.isService else { return effect }
    let news =
      switch state.source {
      case .exited(let code): "exited with status \(code)"
      case .failed(let reason): "failed: \(reason)"
      default: "exited"
      }
    if !state.lines.isEmpty { mark(news, in: &state) }
    guard state.service?.hasCrashed == true, state.reconnection.endings == 0 else { return effect }
    return .merge(effect, .run { _ = try? await $0.request(HostApp.notify("\($0.feature) \(news)")) })
  }

  /// Runs the command below the lines that it has printed.
  func startAgain(_ state: inout State, reconnection: Reconnection = .init()) -> Effect<Action> {
    if !state.lines.isEmpty { mark("restarted", in: &state) }
    (state.source, state.reconnection, state.lines.opening) = (.open, reconnection, Opening())
    return .merge(change(to: .starting, &state), readSource())
  }

  func change(to status: Service.Status, _ state: inout State) -> Effect<Action> {
    guard let old = state.service else { return .none }
    var new = Service(status: status, since: old.since)
    if status == .running || status == .stopping { (new.pid, new.startsAgain) = (old.pid, old.startsAgain) }
    state.service = new
    return Self.readingTime
  }

  static var readingTime: Effect<Action> {
    Effect.run { await $0.send(.timeRead($0.now)) }.cancellable(id: "time", cancelInFlight: true)
  }

  private func mark(_ text: String, in state: inout State) {
    state.lines.endLine()
    state.lines.append(Array("\u{1B}[2m(\(text))\n".utf8))
    trim(&state)
  }
}

extension Duration {
  fileprivate var inWords: String {
    let milliseconds = Int((self / .milliseconds(1)).rounded())
    return milliseconds.isMultiple(of: 1_000) ? "\(milliseconds / 1_000)s" : "\(milliseconds)ms"
  }
}
