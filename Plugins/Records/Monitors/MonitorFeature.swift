/// A feature that asks again and again, and shows the answers: all of `command` and `http` but the asking.
/// Instances that are equal share one poll.
public protocol MonitorFeature: RowFeature, Equatable
where State == MonitorState, Action == MonitorAction, ViewState == MonitorState {
  /// What to make of the answers.
  var options: MonitorOptions { get }

  /// Asks once.
  func reply(to poll: Poll, _ context: EffectContext<Findings>) async throws -> SourceReply
}

/// All that can happen to a ``MonitorFeature``.
public enum MonitorAction: Codable, Sendable {
  case refresh, find, sort, reverse
  case filter(text: String)
  case select(key: String)

  case filterAccepted, filterCancelled
  case selected(id: String)
  case resized(MonitorState.Room)
  case roomSettled(MonitorState.Room)
  case reported(Opaque<PollReport<Findings>>)
  case arranged(Opaque<Listing>)
}

extension MonitorFeature {
  /// Nothing has been asked.
  public var initialState: MonitorState { MonitorState() }

  /// An alert that has been raised is not raised again.
  public func stateAfterRestart(from state: MonitorState) -> MonitorState? {
    MonitorState(findings: Findings(badRuns: state.findings.badRuns))
  }

  /// Joins the poll.
  public func subscriptions(_ state: MonitorState) -> [Subscription<MonitorAction>] {
    [.poll(source(for: state), startingFrom: state.findings) { .reported(Opaque($0)) }]
  }

  /// Moves the cursor, and arranges the rows for it.
  public func update(_ state: inout MonitorState, _ action: MonitorAction) -> Effect<MonitorAction> {
    switch action {
    case .refresh: return .refresh(source(for: state))
    case .reported(let report):
      guard let report = report.value else { break }
      let hasNewContent = report.findings.content != state.findings.content
      (state.findings, state.progress) = (report.findings, report.progress)
      if hasNewContent { return state.cursor.arrange(state.findings.records) }
    case .resized(let room) where state.cursor.room != nil:
      return .send(.roomSettled(room)).debounce(id: "resize", for: .milliseconds(200))
    case .resized(let room), .roomSettled(let room): state.cursor.room = room

    case .find: state.cursor.isEditingFilter = state.cursor.listing.value != nil
    case .filterAccepted: state.cursor.isEditingFilter = false
    case .filterCancelled:
      state.cursor.isEditingFilter = false
      return update(&state, .filter(text: ""))
    case .filter(let text):
      state.cursor.filter = text
      return state.cursor.arrange(state.findings.records)
    case .sort:
      state.cursor.sortByNextColumn(of: state.findings.records)
      return state.cursor.arrange(state.findings.records)
    case .reverse:
      state.cursor.reverseSort(of: state.findings.records)
      return state.cursor.arrange(state.findings.records)
    case .selected(let id): state.cursor.select(id: id)
    case .select(let key):
      do { try state.cursor.select(key: key) } catch { return .fail(error) }
    case .arranged(let listing): if let listing = listing.value { state.cursor.show(listing) }
    }
    return .none
  }

  /// The content, above what is wrong with it.
  public func view(_ state: MonitorState, send: Send<MonitorAction>) -> some View {
    MonitorView(state: state, options: options, send: send)
  }

  /// Whether the rows are as its person has arranged them, and the chosen one is still among them.
  public func cursorStatus(in state: MonitorState) -> CursorStatus { state.cursor.status }

  /// The row may be one that the filter hides.
  public func state(_ state: MonitorState, selecting key: String) throws(FacetError) -> MonitorState {
    var chosen = state
    chosen.cursor = Cursor()
    if let records = state.findings.records { chosen.cursor.show(Listing(records)) }
    try chosen.cursor.select(key: key)
    return chosen
  }

  private func source(for state: MonitorState) -> MonitorPoll<Self> {
    MonitorPoll(feature: self, room: options.paneSize ? state.cursor.room ?? .assumed : nil)
  }
}
