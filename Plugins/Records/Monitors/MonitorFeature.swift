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
public enum MonitorAction: ViewAction, Sendable {
  case refresh, find, reverse
  case sort(column: String?)
  case exportRows(format: ExportFormat?)
  case copyRows(format: ExportFormat?)
  case filter(text: String)
  case select(key: String)
  case mark(key: String?)
  case markAll, unmark
  case unmarked(ids: [String])

  case filterAccepted, filterCancelled
  case selected(id: String)
  case titleClicked(column: String, isDescending: Bool)
  case resized(MonitorState.Room)
  case roomSettled(MonitorState.Room)
  case reported(Opaque<PollReport<Findings>>)
  case arranged(Opaque<Listing>)
  case exported(String)
  case exportFailed(FacetError)

  /// What only polls, timers and requests send.
  public var isEffectOnly: Bool {
    switch self {
    case .unmarked, .roomSettled, .reported, .arranged, .exported, .exportFailed: true
    default: false
    }
  }
}

extension MonitorFeature {
  /// Nothing has been asked.
  public var initialState: MonitorState { MonitorState() }

  /// An alert that has been raised is not raised again, a chart keeps its points, and the cursor finds its row.
  public func stateAfterRestart(from state: MonitorState) -> MonitorState? {
    MonitorState(findings: state.findings.inherited, cursor: state.cursor.inherited(from: options.origin))
  }

  /// Whether the last poll failed, and an earlier one's content is shown.
  public func isStale(_ state: MonitorState) -> Bool { state.findings.isStale }

  /// Whether its `alert` has been raised.
  public func isAlerting(_ state: MonitorState) -> Bool? {
    options.alert.map { _ in state.findings.isAlerting }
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
      state.cursor.settleInheritance(under: options.origin)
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
    case .sort(nil):
      state.cursor.sortByNextColumn(of: state.findings.records)
      return state.cursor.arrange(state.findings.records)
    case .sort(let column?): return update(&state, .titleClicked(column: column, isDescending: false))
    case .titleClicked(let column, let isDescending):
      do { try state.cursor.sort(by: column, isDescending: isDescending, of: state.findings.records) } catch {
        return .fail(error)
      }
      return state.cursor.arrange(state.findings.records)
    case .exportRows(let format): return export(state, as: format ?? .csv, toFile: true)
    case .copyRows(let format): return export(state, as: format ?? .csv, toFile: false)
    case .exported(let outcome): return .reply(outcome)
    case .exportFailed(let error): return .fail(error)
    case .reverse:
      state.cursor.reverseSort(of: state.findings.records)
      return state.cursor.arrange(state.findings.records)
    case .selected(let id): state.cursor.select(id: id)
    case .select(let key):
      do { try state.cursor.select(key: key) } catch { return .fail(error) }
    case .mark(let key):
      do { try state.cursor.toggleMark(key: key) } catch { return .fail(error) }
    case .markAll:
      do { try state.cursor.markAll() } catch { return .fail(error) }
    case .unmark: state.cursor.unmark()
    case .unmarked(let ids): state.cursor.unmark(Set(ids))
    case .arranged(let listing): if let listing = listing.value { state.cursor.show(listing) }
    }
    return .none
  }

  /// The content, above what is wrong with it.
  public func view(_ state: MonitorState, send: Send<MonitorAction>) -> some View {
    MonitorView(state: state, options: options, send: send)
  }

  /// Whether the rows are as its person has arranged them, and the chosen one is still among them.
  public func cursorStatus(in state: MonitorState) -> CursorStatus {
    var status = state.findings.isPartial ? .moving : state.cursor.status
    status.marks = state.cursor.marks.order
    return status
  }

  /// The row may be one that the filter hides.
  public func state(_ state: MonitorState, selecting key: String) throws(FacetError) -> MonitorState {
    var chosen = state
    chosen.cursor = Cursor()
    if let records = state.findings.records { chosen.cursor.show(Listing(records)) }
    try chosen.cursor.select(key: key)
    return chosen
  }

  /// The file is named here, so that nobody at a browser can choose what is written where.
  private func export(_ state: MonitorState, as format: ExportFormat, toFile: Bool) -> Effect<MonitorAction> {
    guard let records = state.findings.records, !state.findings.isPartial else {
      return .fail(FacetError(.notFound, "there are no rows yet"))
    }
    return .run { [cursor = state.cursor] context in
      let listing = Listing(records, filter: cursor.filter, sort: cursor.sort, after: cursor.listing.value)
      let (bytes, rows) = (
        listing.exported(as: format), "\(listing.count) \(listing.count == 1 ? "row" : "rows")"
      )
      guard toFile else {
        try await context.request(HostApp.copy(String(decoding: bytes, as: UTF8.self)))
        return await context.send(.exported("Copied \(rows)"))
      }
      let stamp = context.now.ISO8601Format(
        .init(dateSeparator: .omitted, timeSeparator: .omitted, includingFractionalSeconds: true))
      let name = "\(context.feature)-\(stamp).\(format.rawValue)"
      try await context.request(Files.write(bytes, to: name))
      await context.send(.exported("Wrote \(rows) to \(name)"))
    } catch: {
      .exportFailed($0)
    }
  }

  private func source(for state: MonitorState) -> MonitorPoll<Self> {
    MonitorPoll(feature: self, room: options.paneSize ? state.cursor.room ?? .assumed : nil)
  }
}
