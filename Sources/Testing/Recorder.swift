/// Keeps every value of a stream, for a test to check.
///
///     let counts = Recorder(store) { $0.count }
///     store.send(.increment)
///     counts.expect([0, 1])
public final class Recorder<Recorded: Encodable & Equatable & Sendable>: Sendable {
  private let recorded: Locked<[Recorded]>
  private let token: ListenerToken
  private let report: Reporter

  /// Records part of a store's state: as it is now, and then whenever that part changes.
  public init<Root>(_ store: Store<Root>, _ part: @escaping @Sendable (Root.State) -> Recorded) {
    let (recorded, last) = (Locked<[Recorded]>([]), Locked<Recorded?>(nil))
    self.recorded = recorded
    report = reportToTestFramework
    token = store.follow { state in
      let value = part(state)
      if last.withLock({ exchange(&$0, with: .some(value)) }) != .some(value) {
        recorded.withLock { $0.append(value) }
      }
    }
  }

  /// Records a store's state: as it is now, and then whenever it changes.
  public convenience init<Root>(_ store: Store<Root>) where Root.State == Recorded { self.init(store) { $0 } }

  /// Records the messages that are published to a topic.
  public init(_ topic: Topic<Recorded>, in world: TestWorld) where Recorded: Decodable {
    let recorded = Locked<[Recorded]>([])
    self.recorded = recorded
    report = world.report
    token = world.world.topics.listen(to: topic.name) { [report = world.world.report] message in
      do {
        let message: Recorded = try message.typed()
        recorded.withLock { $0.append(message) }
      } catch {
        report("a message on the topic \(topic.name.quoted) does not fit its recorder: \(error)")
      }
    }
  }

  deinit { token.cancel() }

  /// What has come since the last `expect`.
  public var values: [Recorded] { recorded.current }

  /// Checks that exactly these values have come since the last call.
  public func expect(_ expected: [Recorded], file: StaticString = #filePath, line: UInt = #line) {
    let actual = recorded.withLock { exchange(&$0, with: []) }
    guard actual != expected else { return }
    report(difference("other values were recorded", expected: expected, actual: actual), TestLine(file, line))
  }
}
