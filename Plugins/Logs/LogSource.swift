import FacetUI

/// Reads a file or a command's output, once for all who look at it.
struct LogSource: Source {
  struct State: Codable, Equatable, Sendable {
    var lines = LineBuffer()
    var source = Status.open
    /// Whether the file was too large to be read from its start.
    var isStartSkipped = false
    var reconnection = Reconnection()
    /// How often it has been read afresh, which numbers the lines anew.
    var reloadCount = 0
    var decoder = LogDecoder()
  }

  enum Status: Codable, Equatable, Sendable {
    case open, missing, ended
    case exited(status: Int)
    case failed(reason: String)
  }

  enum Action: Codable, Sendable {
    case reload
    case fileRead(Files.Chunk)
    case programWrote(Program.Chunk)
    case sourceEnded, pauseEnded, runLasted, replayEnded
    case sourceFailed(FacetError)
  }

  let settings: Logs.Settings
  var initialState: State { State(decoder: LogDecoder(settings)) }

  func start(_ state: State) -> Effect<Action> { readSource() }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    if state.reconnection.stage == .pausing { return [.every(state.reconnection.pause, send: .pauseEnded)] }
    return state.reconnection.endings > 0 ? [.every(Reconnection.longestPause, send: .runLasted)] : []
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .reload:
      state = State(reloadCount: state.reloadCount + 1, decoder: LogDecoder(settings))
      return readSource()
    case .fileRead(let chunk):
      state.source = chunk.event == .missing ? .missing : .open
      if chunk.event == .skipped { state.isStartSkipped = true }
      if chunk.event == .replaced || chunk.event == .truncated {
        state.lines.append(endDecoding(&state))
        state.lines.endLine()
        state.lines.opening = Opening()
      }
      return append(state.decoder.text(of: chunk.data, isAfterSkip: chunk.event == .skipped), to: &state)
    case .programWrote(let chunk):
      let bytes = state.decoder.text(of: chunk.stderr.isEmpty ? chunk.stdout : chunk.stdout + chunk.stderr)
      if state.reconnection.stage != .connected, !bytes.isEmpty {
        (state.reconnection.stage, state.source) = (.connected, .open)
      }
      if let status = chunk.status { state.source = .exited(status: status) }
      return take(output: bytes, into: &state)
    case .replayEnded:
      return resume(with: state.reconnection.replay?.end(after: state.lines) ?? [], in: &state)
    case .sourceEnded:
      // The effect is not needed: reading is over, and any replay is ended below.
      if case let rest = endDecoding(&state), !rest.isEmpty { _ = take(output: rest, into: &state) }
      if state.source == .open { state.source = .ended }
      guard settings.reconnect, settings.run != nil else { break }
      let effect = update(&state, .replayEnded)
      state.lines.endRun()
      state.reconnection = Reconnection(endings: state.reconnection.endings + 1, stage: .pausing)
      return .merge(effect, .cancel(id: "replay"))
    case .pauseEnded:
      state.reconnection.stage = .trying
      state.reconnection.replay = state.lines.isEmpty ? nil : Replay()
      return readSource()
    case .runLasted: state.reconnection.endings = 0
    case .sourceFailed(let error): state.source = .failed(reason: error.message)
    }
    return .none
  }

  private var byteLimit: Int { settings.maxMegabytes << 20 }

  private func readSource() -> Effect<Action> {
    if let mistake = LineStyle(settings).mistakes.min(by: <) {
      return .send(.sourceFailed(FacetError(.invalid, mistake.value)))
    }
    let reading: Effect<Action>
    if let run = settings.run {
      let program = Program.run(run, directory: settings.directory, mergeStderr: true)
      reading = .observe(
        program.streamed(follow: settings.follow), send: Action.programWrote, catch: Action.sourceFailed)
    } else {
      // The manifest sees to it that there is one or the other.
      let request = Files.stream(settings.path ?? "", follow: settings.follow, lastBytes: byteLimit)
      reading = .observe(request, send: Action.fileRead, catch: Action.sourceFailed)
    }
    return .sequence(reading, .send(.sourceEnded)).cancellable(id: "source", cancelInFlight: true)
  }

  /// Gives up what the decoder held back, and readies it for another file or run.
  private func endDecoding(_ state: inout State) -> [UInt8] {
    defer { state.decoder = LogDecoder(settings) }
    return state.decoder.text(of: [], isLast: true)
  }

  private func take(output bytes: [UInt8], into state: inout State) -> Effect<Action> {
    guard let new = state.reconnection.replay?.newPart(of: bytes, after: state.lines) else {
      return append(bytes, to: &state)
    }
    guard new.isEmpty else { return resume(with: new, in: &state) }
    return .send(.replayEnded).debounce(id: "replay", for: Replay.patience)
  }

  /// Adds the first new bytes of a later run, below a mark.
  private func resume(with bytes: [UInt8], in state: inout State) -> Effect<Action> {
    guard !bytes.isEmpty, let count = state.reconnection.replay.take()?.repeatCount else { return .none }
    let note = count == 0 ? "" : "; \(count) repeated \(count == 1 ? "line" : "lines") left out"
    return append(Array("\u{1B}[2m(reconnected\(note))\n".utf8) + bytes, to: &state)
  }

  private func append(_ bytes: [UInt8], to state: inout State) -> Effect<Action> {
    state.lines.opening.append(bytes)
    if let complaint = state.lines.opening.complaint(isFile: settings.run == nil) {
      state.source = .failed(reason: complaint)
      return .cancel(id: "source")
    }
    state.lines.append(bytes)
    state.lines.trim(toLines: settings.maxLines, bytes: byteLimit)
    return .none
  }
}
