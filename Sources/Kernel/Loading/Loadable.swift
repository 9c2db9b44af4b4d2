/// A value that has to be fetched: the last good one, whether another is on its way, and why the last try failed.
///
///     var commits = Loadable<[Commit]>()
///
///     case .refresh: return load(\.commits) { try await $0.request(Log()) }
///
/// Only `value` is saved. Assigning a new `Loadable` drops the answer that the old one was waiting for.
///
/// A child's loads reach its state through its link, so do not wrap a child's effects with `map`.
public struct Loadable<Content: Codable & Equatable & Sendable>: Codable, Equatable, Sendable {
  private enum CodingKeys: String, CodingKey { case value, isLoading, error }

  /// The last good value. It stays during the next load, and if that fails.
  public var value: Content?
  /// Whether an answer is awaited.
  @Transient public private(set) var isLoading = false
  /// Why the last try failed. The next load clears it.
  @Transient public private(set) var error: FacetError?

  private var ticket: LoadTicket?

  /// Creates one with no value. The arguments are for tests and samples.
  public init(_ value: Content? = nil, isLoading: Bool = false, error: FacetError? = nil) {
    (self.value, self.isLoading, self.error) = (value, isLoading, error)
  }

  /// Compares the value, `isLoading` and the error.
  public static func == (left: Self, right: Self) -> Bool {
    left.isLoading == right.isLoading && left.error == right.error && left.value == right.value
  }

  fileprivate mutating func receive(_ news: LoadNews<Content>, from sender: LoadTicket) -> Bool {
    if case .began = news { ticket = sender }
    guard ticket === sender else { return false }
    switch news {
    case .began: (isLoading, error) = (true, nil)
    case .beganAgain: isLoading = true
    case .arrived(let content): (value, isLoading, error) = (content, false, nil)
    case .failed(let failure): (isLoading, error) = (false, failure)
    case .cancelled: isLoading = false
    }
    return true
  }
}

extension Model {
  /// An effect that fills a field with what `work` returns. It needs no action, and cancels the field's last load.
  ///
  ///     case .queryChanged(let text):
  ///       state.query = text
  ///       return load(\.cities, after: .milliseconds(300)) { try await $0.request(FindCities(prefix: text)) }
  ///
  /// - Parameters:
  ///   - field: What to fill.
  ///   - pause: How long to wait first, so that a load for each key makes one request.
  ///   - retry: Whether to try again after a failure.
  ///   - next: An action to send once the value is there.
  ///   - file: Where reports say that it comes from.
  ///   - line: Where reports say that it comes from.
  ///   - work: Fetches the value.
  /// - Returns: The effect. However that ends, `isLoading` becomes false.
  public func load<Content>(
    _ field: WritableKeyPath<State, Loadable<Content>> & Sendable, after pause: Duration = .zero,
    retry: Retry = .never, then next: Action? = nil, file: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @Sendable (_ context: EffectContext<Action>) async throws -> Content
  ) -> Effect<Action> {
    Load<State, Action, Content>(
      id: EffectID(loadOf: field), site: CallSite(file, line), pause: pause, retry: retry, next: next,
      work: work
    ) { state, ticket, news in
      state[keyPath: field].receive(news, from: ticket)
    }
    .effect
  }

  /// An effect that ends a field's load. The last good value stays.
  public func cancelLoad<Content>(_ field: WritableKeyPath<State, Loadable<Content>>) -> Effect<Action> {
    .cancel(id: EffectID(loadOf: field))
  }
}

extension EffectID {
  init(loadOf field: AnyKeyPath) { self.init(AnyID(field)) }
}
