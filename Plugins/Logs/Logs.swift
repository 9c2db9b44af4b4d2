import FacetRecords
import FacetUI

/// Shows the lines of a file or of a command's output, and filters them.
struct Logs: RowFeature {
  struct State: Codable, Equatable, Sendable {
    var lines = LineBuffer()
    var filter = Filter()
    var matches = Matches()
    /// The number of the selected line. While it is `nil`, the last line is selected, whichever that is.
    var cursor: Int?
    var source = LogSource.Status.open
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
    /// For references, these four are those of a command's ``Service``.
    var status: Service.Status?
    var code: Int?
    var pid: Int?
    var since: String?
    @Transient var reloadCount = 0
  }

  enum Action: ViewAction, Sendable {
    case find, first, last, copy, reload, start, stop, restart
    case filter(text: String)

    case filterAccepted, cancelled, searchResumed
    case selected(line: Int)
    case opened(line: Int)
    case noticeChanged(String?)
    case logChanged(Opaque<LogSource.State>)

    var isEffectOnly: Bool {
      switch self {
      case .searchResumed, .noticeChanged, .logChanged: true
      default: false
      }
    }
  }

  let settings: Settings
  let style: LineStyle

  init(settings: Settings) {
    self.settings = settings
    style = LineStyle(settings)
  }

  var initialState: State { State(cursor: settings.follows ? nil : 0) }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    [.source(LogSource(settings: settings)) { .logChanged(Opaque($0)) }]
      + (state.notice == nil ? [] : [.every(.seconds(2), send: .noticeChanged(nil))])
  }

  func isAlerting(_ state: State) -> Bool? { settings.isService ? state.hasCrashed : nil }

  func cursorStatus(in state: State) -> CursorStatus {
    if state.isSearching { return .moving }
    guard let cursor = state.cursor, cursor > 0, cursor < state.lines.startIndex else { return .settled }
    return .displaced("the line that was selected has been dropped, and the cursor is now on the oldest")
  }

  func state(_ state: State, selecting key: String) throws(FacetError) -> State {
    throw FacetError(.invalid, "a log's lines have no keys")
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    let effect = apply(action, to: &state)
    let text = state.selectedRow.flatMap(state.bytes)?.shownText
    state.line = text.map { (settings.format == .jsonl ? LineStyle.record($0) : nil) ?? .string($0) }
    return effect
  }

  private func apply(_ action: Action, to state: inout State) -> Effect<Action> {
    switch action {
    case .selected(let line): state.select(line: line, sticksToEnd: settings.follows)
    case .first: state.cursor = 0
    case .last: state.cursor = nil
    case .opened(let line):
      guard let row = state.row(ofLine: line) else { break }
      (state.openLine, state.isOpenLineClipped) = (state.fullText(ofRow: row), state.isClipped(row: row))
    case .copy: return (state.openLine ?? state.selectedRow.flatMap(state.text)).map(copy) ?? .none
    case .noticeChanged(let notice): state.notice = notice
    case .reload where settings.isService: state.notice = "A service is not reloaded; restart it"
    case .reload: return .send(.reload, to: LogSource(settings: settings))
    case .start: return .send(.ordered(.start), to: LogSource(settings: settings))
    case .stop: return .send(.ordered(.stop), to: LogSource(settings: settings))
    case .restart: return .send(.ordered(.restart), to: LogSource(settings: settings))
    case .logChanged(let log):
      guard let log = log.value else { break }
      state.take(log)
      return search(&state)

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
    }
    return .none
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
}
