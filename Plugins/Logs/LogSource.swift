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
    /// For a command.
    var service: Service?
  }

  enum Status: Codable, Equatable, Sendable {
    case open, missing, ended
    case exited(status: Int)
    case failed(reason: String)
  }

  enum Action: Codable, Sendable {
    case reload
    case ordered(Order)
    case stopped(Program.Stopped)
    case timeRead(Date)
    case fileRead(Files.Chunk)
    case programWrote(Program.Chunk)
    case sourceEnded, pauseEnded, runLasted, replayEnded
    case sourceFailed(FacetError)
  }

  let settings: Logs.Settings
  var initialState: State {
    let service = settings.run.map { _ in Service(status: settings.autostart == false ? .stopped : .starting)
    }
    return State(decoder: LogDecoder(settings), service: service)
  }

  func start(_ state: State) -> Effect<Action> {
    guard let service = state.service else { return readSource() }
    return service.status == .stopped ? Self.readingTime : .merge(Self.readingTime, readSource())
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    if state.reconnection.stage == .pausing { return [.every(state.reconnection.pause, send: .pauseEnded)] }
    return state.reconnection.endings > 0 ? [.every(Reconnection.longestPause, send: .runLasted)] : []
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .reload:
      guard state.service?.status != .stopping else { break }
      state = State(reloadCount: state.reloadCount + 1, decoder: LogDecoder(settings), service: state.service)
      return .merge(change(to: .starting, &state), readSource())
    case .ordered(let order): return obey(order, &state)
    case .stopped(let outcome): return finishStopping(outcome, &state)
    case .timeRead(let time): state.service?.since = time.ISO8601Format()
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
      return .merge(follow(chunk, &state), take(output: bytes, into: &state))
    case .replayEnded:
      return resume(with: state.reconnection.replay?.end(after: state.lines) ?? [], in: &state)
    case .sourceEnded:
      guard state.service?.status != .stopping else { break }
      let ending = endOutput(&state)
      if state.source == .open { state.source = .ended }
      guard state.service != nil else { break }
      if settings.reconnect { state.lines.endRun() }
      let exit = noteExit(&state)
      if settings.reconnect {
        state.reconnection = Reconnection(endings: state.reconnection.endings + 1, stage: .pausing)
      }
      return .merge(ending, exit)
    case .pauseEnded:
      // What a service prints again has happened again, so none of it is left out.
      if settings.isService {
        return startAgain(&state, reconnection: Reconnection(endings: state.reconnection.endings))
      }
      state.reconnection.stage = .trying
      state.reconnection.replay = state.lines.isEmpty ? nil : Replay()
      return .merge(change(to: .starting, &state), readSource())
    case .runLasted: state.reconnection.endings = 0
    case .sourceFailed(let error): state.source = .failed(reason: error.message)
    }
    return .none
  }

  private var byteLimit: Int { settings.maxMegabytes << 20 }

  func readSource() -> Effect<Action> {
    let reading: Effect<Action>
    if let mistake = settings.mistakes.min(by: <) {
      reading = .send(.sourceFailed(FacetError(.invalid, mistake.value)))
    } else if let run = settings.run {
      var request = Program.run(
        run, directory: settings.directory, environment: settings.env ?? [:], mergeStderr: true
      ).streamed(follow: settings.follows)
      (request.stopTimeout, request.isService) = (settings.grace, settings.isService)
      reading = .observe(request, send: Action.programWrote, catch: Action.sourceFailed)
    } else {
      // The manifest sees to it that there is one or the other.
      let request = Files.stream(settings.path ?? "", follow: settings.follow, lastBytes: byteLimit)
      reading = .observe(request, send: Action.fileRead, catch: Action.sourceFailed)
    }
    return .sequence(reading, .send(.sourceEnded)).cancellable(id: "source", cancelInFlight: true)
  }

  func trim(_ state: inout State) { state.lines.trim(toLines: settings.maxLines, bytes: byteLimit) }

  /// Adds all that was held back of a run that is over.
  func endOutput(_ state: inout State) -> Effect<Action> {
    // The effects are not needed, as there is no reading left to cancel or to wait for.
    if case let rest = endDecoding(&state), !rest.isEmpty { _ = take(output: rest, into: &state) }
    _ = update(&state, .replayEnded)
    return .cancel(id: "replay")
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
    // A service is not ended for what it prints.
    if !settings.isService, let complaint = state.lines.opening.complaint(isFile: settings.run == nil) {
      state.source = .failed(reason: complaint)
      return .merge(
        .cancel(id: "source"), state.service?.status == .stopping ? .none : change(to: .stopped, &state))
    }
    state.lines.append(bytes)
    trim(&state)
    return .none
  }
}
