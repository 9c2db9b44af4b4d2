import FacetUI

/// Shows the lines of a file or of a command's output, and filters them.
struct Logs: Feature {
  struct State: Codable, Equatable, Sendable {
    var lines = LineBuffer()
    var filter = Filter()
    var matches = Matches()
    /// The number of the selected line. While it is `nil`, the last line is selected, whichever that is.
    var cursor: Int?
    var source = SourceStatus.open
    /// Whether the file was too large to be read from its start.
    var isStartSkipped = false
    var isEditingFilter = false
    /// The line that a dialog shows in full.
    var openLine: String?
    var isOpenLineClipped = false
    var notice: String?
    /// The selected line, for references: its text without colours, or its record.
    var line: Value?
    var reconnection = Reconnection()
  }

  enum SourceStatus: Codable, Equatable, Sendable {
    case open, missing, ended
    case exited(status: Int)
    case failed(reason: String)
  }

  enum Action: Codable, Sendable {
    case find, first, last, copy, reload
    case filter(text: String)

    case filterAccepted, cancelled, searchResumed
    case selected(row: Int?)
    case opened(row: Int)
    case noticeChanged(String?)

    case fileRead(Files.Chunk)
    case programWrote(Program.Chunk)
    case sourceEnded, pauseEnded, runLasted, replayEnded
    case sourceFailed(FacetError)
  }

  let settings: Settings
  let style: LineStyle

  init(settings: Settings) {
    self.settings = settings
    style = LineStyle(settings)
  }

  var initialState: State { State(cursor: settings.follow ? nil : 0) }

  func start(_ state: State) -> Effect<Action> { readSource() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    let effect = apply(action, to: &state)
    let text = state.selectedRow.flatMap(state.bytes)?.shownText
    state.line = text.map { (settings.format == .jsonl ? LineStyle.record($0) : nil) ?? .string($0) }
    return effect
  }

  private func apply(_ action: Action, to state: inout State) -> Effect<Action> {
    switch action {
    case .selected(let row): state.select(row: row ?? 0, sticksToEnd: settings.follow)
    case .first: state.cursor = 0
    case .last: state.cursor = nil
    case .opened(let row):
      (state.openLine, state.isOpenLineClipped) = (state.fullText(ofRow: row), state.isClipped(row: row))
    case .copy: return (state.openLine ?? state.selectedRow.flatMap(state.text)).map(copy) ?? .none
    case .noticeChanged(let notice): state.notice = notice
    case .reload:
      state = State(filter: state.filter, cursor: state.cursor)
      return readSource()

    case .find: state.isEditingFilter = true
    case .filterAccepted: state.isEditingFilter = false
    case .filter(let text):
      let filter = Filter(text, isRegex: settings.regex)
      state.matches = filter.narrows(state.filter) ? state.matches.narrowed : Matches()
      state.filter = filter
      return search(&state)
    case .searchResumed: return search(&state)
    case .cancelled:
      guard state.openLine.take() == nil else { break }
      state.isEditingFilter = false
      return apply(.filter(text: ""), to: &state)

    case .fileRead(let chunk):
      state.source = chunk.event == .missing ? .missing : .open
      if chunk.event == .skipped { state.isStartSkipped = true }
      if chunk.event == .replaced || chunk.event == .truncated {
        state.lines.endLine()
        state.lines.opening = Opening()
      }
      return append(chunk.data, to: &state)
    case .programWrote(let chunk):
      let bytes = chunk.stderr.isEmpty ? chunk.stdout : chunk.stdout + chunk.stderr
      if state.reconnection.stage != .connected, !bytes.isEmpty {
        (state.reconnection.stage, state.source) = (.connected, .open)
      }
      if let status = chunk.status { state.source = .exited(status: status) }
      guard let new = state.reconnection.replay?.newPart(of: bytes, after: state.lines) else {
        return append(bytes, to: &state)
      }
      guard new.isEmpty else { return resume(with: new, in: &state) }
      return .send(.replayEnded).debounce(id: "replay", for: Replay.patience)
    case .replayEnded:
      return resume(with: state.reconnection.replay?.end(after: state.lines) ?? [], in: &state)
    case .sourceEnded:
      if state.source == .open { state.source = .ended }
      guard settings.reconnect, settings.run != nil else { break }
      let effect = apply(.replayEnded, to: &state)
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
    if let mistake = style.mistakes.min(by: <) {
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

  /// Adds the first new bytes of a later run, below a mark.
  private func resume(with bytes: [UInt8], in state: inout State) -> Effect<Action> {
    guard !bytes.isEmpty, let count = state.reconnection.replay.take()?.repeatCount else { return .none }
    let note = count == 0 ? "" : "; \(count) repeated \(count == 1 ? "line" : "lines") left out"
    return append(Array("\u{1B}[2m(reconnected\(note))\n".utf8) + bytes, to: &state)
  }

  private func append(_ bytes: [UInt8], to state: inout State) -> Effect<Action> {
    state.lines.opening.append(bytes)
    if let format = state.lines.opening.foreignFormat {
      state.source = .failed(reason: format.explanation(isFile: settings.run == nil))
      return .cancel(id: "source")
    }
    state.matches.forget(from: state.lines.firstUnfinished)
    state.lines.append(bytes)
    state.lines.trim(toLines: settings.maxLines, bytes: byteLimit)
    return search(&state)
  }

  /// Searches for a moment, and lets other actions in before it goes on, so that no key waits for a long log.
  private func search(_ state: inout State) -> Effect<Action> {
    guard state.isFiltered else { return .none }
    state.matches.searchSome(of: state.lines, for: state.filter)
    guard state.isSearching else { return .none }
    return .run { await $0.send(.searchResumed) }.cancellable(id: "search", cancelInFlight: true)
  }

  private func copy(_ line: String) -> Effect<Action> {
    Effect.run { context in
      do {
        _ = try await context.request(HostApp.copy(String(strippingANSI: line.utf8)))
        await context.send(.noticeChanged("Copied"))
      } catch {
        await context.send(.noticeChanged("Not copied: \(FacetError(error))"))
      }
    }
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    var all: [Subscription<Action>] =
      state.notice == nil ? [] : [.every(.seconds(2), send: .noticeChanged(nil))]
    if state.reconnection.stage == .pausing {
      all.append(.every(state.reconnection.pause, send: .pauseEnded))
    } else if state.reconnection.endings > 0 {
      all.append(.every(Reconnection.longestPause, send: .runLasted))
    }
    return all
  }
}
