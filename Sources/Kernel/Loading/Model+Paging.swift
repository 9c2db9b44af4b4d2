/// What a view of ``Paged`` rows tells its feature.
public enum PagedAction: ViewAction, Hashable, Sendable {
  /// These rows have come into view.
  case show(start: Int, count: Int)
  /// The cursor has moved to a row, which need not have come yet.
  case select(index: Int?)

  /// Views send both.
  public var isEffectOnly: Bool { false }
}

/// Names one of the few loads that a ``Paged`` field may have under way. One more cancels the oldest.
private struct PageSlot: Hashable, Sendable {
  static let count = 8

  let field: EffectID
  let number: Int
}

extension Model {
  /// Takes what the view of a ``Paged`` field has said, and fetches the rows that it lacks.
  ///
  ///     case .rows(let action):
  ///       return load(\.rows, in: &state, action) { range, context in
  ///         try await context.request(Customers(offset: range.lowerBound, limit: range.count))
  ///       }
  ///
  /// - Parameters:
  ///   - field: What to fill.
  ///   - state: The state that holds it.
  ///   - action: What its view has sent.
  ///   - pageSize: How many rows are asked for at a time, at the least.
  ///   - count: Says how many rows the source has, and is asked once after each reload. Without it, the table
  ///     grows as it is scrolled, until `rows` returns fewer than were asked for.
  ///   - file: Where reports say that it comes from.
  ///   - line: Where reports say that it comes from.
  ///   - rows: Fetches the rows with a range of indices.
  /// - Returns: The effect that fetches them, if any are missing.
  public func load<Row>(
    _ field: WritableKeyPath<State, Paged<Row>> & Sendable, in state: inout State, _ action: PagedAction,
    pageSize: Int = 100, count: (@Sendable (_ context: EffectContext<Action>) async throws -> Int)? = nil,
    file: StaticString = #fileID, line: Int = #line,
    rows: @escaping @Sendable (_ range: Range<Int>, _ context: EffectContext<Action>) async throws -> [Row]
  ) -> Effect<Action> {
    let (paged, pageSize) = (state[keyPath: field], max(pageSize, 1))
    if case .select(let index) = action {
      state[keyPath: field].selection = index.flatMap { (0..<paged.count).contains($0) ? $0 : nil }
    }
    guard let shown = action.rows, let range = paged.missingRows(around: shown, pageSize: pageSize) else {
      return .none
    }
    state[keyPath: field].loadCount += 1
    let id = EffectID(loadOf: field)
    let (known, revision) = (paged.isCounted ? paged.count : nil, paged.revision)
    let load = Load<State, Action, Paged<Row>.Batch>(
      id: EffectID(PageSlot(field: id, number: paged.loadCount % PageSlot.count)),
      site: CallSite(file, line), retry: .never
    ) { context in
      let total = known == nil ? try await count?(context) : known
      var found = try await rows(range, context)
      // A source may cap its answers, and only its count tells that from its end.
      while !found.isEmpty, case let next = range.lowerBound + found.count,
        next < min(range.upperBound, total ?? 0)
      {
        let more = try await rows(next..<range.upperBound, context)
        if more.isEmpty { break }
        found += more
      }
      return .init(rows: Array(found.prefix(range.count)), total: total.map { max($0, 0) })
    } receive: { state, ticket, news in
      state[keyPath: field].receive(news, of: range, pageSize: pageSize, revision: revision, from: ticket)
    }
    return load.effect.cancellable(id: id, cancelInFlight: paged.loadCount == 0)
  }
}

extension PagedAction {
  /// The rows that it calls for, within bounds that no client's numbers can overflow.
  fileprivate var rows: Range<Int>? {
    func bounded(_ start: Int, _ count: Int) -> Range<Int> {
      let first = min(max(start, 0), 1 << 40)
      return first..<first + min(max(count, 1), 10_000)
    }
    return switch self {
    case .show(let start, let count): bounded(start, count)
    case .select(let index): index.map { bounded($0, 1) }
    }
  }
}
