/// Mounts one feature, with its store, on a small screen.
///
///     let tester = FeatureTester(Counter(settings: .init()))
///     tester.tap("Increment")
///     tester.expectText("Count: 1")
public final class FeatureTester<Tested: Feature>: ViewTester {
  private let store: Store<Tested>

  /// Mounts a feature, and runs its start-up effect as far as it goes.
  public init(
    _ feature: Tested, state: Tested.State? = nil, width: Int = 80, height: Int = 24,
    world: TestWorld = TestWorld(),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    store = world.makeStore(feature, state: state)
    world.settle(file: file, line: line)
    super.init(
      source: StoreView(store, world: world.world), width: width, height: height,
      world: world)
  }

  /// The feature's state.
  public var state: Tested.State { store.state }

  /// Sends an action, as a key of the manifest or a client would.
  public func send(_ action: Tested.Action, file: StaticString = #filePath, line: UInt = #line) {
    perform(file, line) { store.send(action) }
  }
}
