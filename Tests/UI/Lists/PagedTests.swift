import FacetTestSupport
import FacetTesting
import Testing

private struct Row: Codable, Equatable, Identifiable {
  let id: Int
}

private struct ListRows: Request {
  typealias Response = [Row]
  static let capability = "rows"
  let range: Range<Int>
}

private struct Pager: Feature {
  enum Action: Codable {
    case paged(PagedAction)
    case reload
    case opened(Int)
  }

  struct State: Codable, Equatable {
    var rows = Paged<Row>()
    var opened: [Int] = []
  }

  var initialState = State()
  var total: Int?

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .reload: state.rows.reload()
    case .opened(let id): state.opened.append(id)
    case .paged(let action):
      return load(\.rows, in: &state, action, count: total.map { total in { @Sendable _ in total } }) {
        try await $1.request(ListRows(range: $0))
      }
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    LoadingView(state.rows, onRetry: { send(.reload) }) {
      List(state.rows, onPage: { send(.paged($0)) }, onSubmit: { send(.opened($0.id)) }) {
        Text("row \($0.id)")
      }
    }
  }
}

struct PagedTests {
  /// A source with `count` rows, of which it gives at most `cap` at a time.
  private func tester(count: Int, isCounted: Bool = true, cap: Int = .max, asked: Log = Log())
    -> FeatureTester<Pager>
  {
    var handlers = Handlers()
    handlers.register(ListRows.self) { request, _ in
      asked(request.range)
      return request.range.clamped(to: 0..<count).prefix(cap).map(Row.init)
    }
    let tester = FeatureTester(
      Pager(total: isCounted ? count : nil), width: 30, height: 3, world: TestWorld(handlers: handlers))
    tester.expectText("row 0", isShown: count > 0)
    return tester
  }

  private func answer(_ tester: FeatureTester<Pager>, ids: (Int) -> Int = { $0 }) throws {
    let asked = try tester.world.take(ListRows.self)
    asked.answer(asked.request.range.map { Row(id: ids($0)) })
  }

  @Test func onlyTheRowsInViewAreFetchedHoweverManyThereAre() {
    let asked = Log()
    let tester = tester(count: 1_000_000_000, asked: asked)
    tester.press("end")
    tester.expectText("▌ row 999999999")
    tester.press("home", "down")
    #expect(asked.take() == ["0..<100", "999999900..<1000000000"])
  }

  @Test(arguments: [0, 7, 100, 250]) func aSourceWithNoCountGrowsUntilItEnds(count: Int) {
    let tester = tester(count: count, isCounted: false)
    for _ in 0..<4 { tester.press("end") }
    #expect(tester.state.rows.count == count && tester.state.rows.selected?.id == (0..<count).last)
  }

  @Test func aSourceThatCapsItsAnswersLeavesNoGap() {
    let tester = tester(count: 120, cap: 30)
    #expect((0..<100).allSatisfy { tester.state.rows[$0]?.id == $0 } && tester.state.rows.count == 120)
  }

  @Test(arguments: 0..<5 as Range<UInt64>) func whereverItJumpsItHoldsFewRowsAndTheRightOnes(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let tester = tester(count: 50_000)
    for _ in 0..<40 {
      let index = Int.random(in: 0..<50_000, using: &random)
      tester.send(.paged(.select(index: index)))
      tester.expectText("▌ row \(index)")
    }
    #expect((0..<500).count { tester.state.rows[$0 * 100] != nil } <= 23)
  }

  @Test func aRowThatHasNotComeCannotBeOpened() throws {
    let tester = FeatureTester(Pager(total: 1_000), width: 30, height: 3)
    tester.expectRows(["⠋ Loading…"])
    try answer(tester)
    tester.press("end", "enter")
    tester.expectText("▌ …")
    try answer(tester)
    tester.press("enter")
    #expect(tester.state.opened == [999])
  }

  @Test func aReloadKeepsTheOldRowsUntilTheNewOnesComeAndFollowsTheSelectedRow() throws {
    let tester = FeatureTester(Pager(total: 1_000), width: 30, height: 3)
    try answer(tester)
    tester.press("down")
    tester.send(.reload)
    let outdated = try tester.world.take(ListRows.self)
    tester.send(.reload)
    #expect(outdated.isOver && tester.state.rows.selected?.id == 1)
    try answer(tester) { $0 - 1 }
    #expect(tester.state.rows.selection == 2 && tester.state.rows.selected?.id == 1)
  }

  @Test func aRowThatHasMovedFarIsFollowedWhenItComesAndAfterARestart() throws {
    let tester = FeatureTester(Pager(total: 1_000), width: 30, height: 3)
    try answer(tester)
    tester.press("down")
    let saved = try Value(encoding: tester.state, omittingUnsaved: true)
    tester.send(.reload)
    try answer(tester) { $0 - 150 }
    tester.send(.paged(.show(start: 140, count: 20)))
    try answer(tester) { $0 - 150 }
    #expect(tester.state.rows.selection == 151 && tester.state.rows.selected?.id == 1)

    var pager = Pager(total: 1_000)
    pager.initialState = try saved.decoded()
    let restarted = FeatureTester(pager, width: 30, height: 3)
    try answer(restarted) { $0 - 5 }
    #expect(restarted.state.rows.selected?.id == 1)
  }

  @Test func aFailureIsShownOnceAndCanBeTriedAgain() throws {
    let tester = FeatureTester(Pager(total: 1_000), width: 30, height: 3)
    try tester.world.take(ListRows.self).fail(with: FacetError(.failed, "locked"))
    tester.expectRows(["locked [ Retry ]"])
    #expect(!tester.state.rows.isLoading)
    tester.tap("Retry")
    try answer(tester)
    tester.expectText("row 2")
    tester.expectText("locked", isShown: false)
  }

  @Test func aClientsNumbersCannotOverflow() {
    let tester = tester(count: 10)
    for (start, count) in [(Int.max, Int.max), (.min, .min)] {
      tester.send(.paged(.show(start: start, count: count)))
    }
    tester.send(.paged(.select(index: .max)))
    #expect(tester.state.rows.count == 10 && tester.state.rows.selection == nil)
  }

  @Test func anyTableCanHearWhichRowsAreInView() {
    let log = Log()
    let table = Table(count: 1_000, columns: [""]) { Text("\($0)") }.onEvent(.window) { log($0.json) }
    ViewTester(table, width: 10, height: 4).press("end")
    #expect(log.take().suffix(2) == [#"{"start":0,"count":4}"#, #"{"start":996,"count":4}"#])
  }
}
