// swift-format-ignore-file
import FacetTesting
import Testing

@testable import PlannerPlugin

struct FeatureTests {
  @Test func theGeneratedSettingsHaveTheirNamesAndDefaults() {
    let settings = Planner.Settings(limit: 2, clock: .twelveHours, breaks: [Planner.Settings.Break(name: "Lunch")])
    #expect(Planner.Settings().clock == Planner.Settings.Clock._24h)
    #expect(settings.dayLength == .seconds(8 * 3600) && settings.pace == 1.5 && !settings.default)
    #expect(settings.breaks[0].length == .seconds(900) && settings.labels == [String: String]())
    #expect(settings.folder == String?.none && settings.hook == Program.Command?.none && settings.token == nil)
    #expect(Plugin.planner.id == "planner")
  }

  @Test func aSearchWaitsForAPauseAndItsChoiceIsAdded() throws {
    let world = TestWorld(handlers: .memoryStorage())
    let meetings = Recorder(.meetings, in: world)
    let store = TestStore(Planner(settings: .init()), world: world)
    store.send(.find) { $0.search = Search.State() }
    store.send(.search(.typed("R"))) { $0.search?.query = "R" }
    store.send(.search(.typed("Re"))) { $0.search?.query = "Re" }
    world.advance(by: .milliseconds(300))
    let pending: PendingRequest<FindMeetings> = try world.take(FindMeetings.self)
    #expect(pending.request == FindMeetings(prefix: "Re"))
    pending.answer(["Review"])
    store.receive(.search(.found(["Review"]))) { $0.search?.found = ["Review"] }
    store.send(.search(.chose("Review")))
    store.receive(.add(title: "Review")) {
      $0.jobs = [Job.State(id: 1, title: "Review")]
      $0.search = nil
    }
    meetings.expect(["Review"])
    store.finish()
  }

  @Test func aChildsRequestEndsWithIt() throws {
    let store = TestStore(Planner(settings: .init()), state: .init(search: .init()), isLenient: true)
    store.send(.search(.typed("R")))
    store.world.advance(by: .seconds(1))
    let pending = try store.world.take(FindMeetings.self)
    store.send(.dismiss)
    #expect(pending.isOver)
  }

  @Test func aFeatureIsDrivenThroughItsView() {
    let tester = FeatureTester(
      Planner(settings: .init(limit: 1)), width: 30, height: 10, world: TestWorld(handlers: .memoryStorage()))
    tester.tap("Tea")
    tester.tap(id: "job-1")
    tester.world.advance(by: .seconds(180))
    #expect(tester.state.jobs == [Job.State(id: 1, title: "Tea", isRunning: true, minutes: 3)])
    tester.expectText("3 min")
    tester.send(.add(title: "Walk"))
    tester.expectText("A full day")
  }

  @Test func aComponentKeepsItsState() {
    let tester = ViewTester(Stepper(title: "Step"))
    tester.press("enter", "space")
    tester.click(x: 2, y: 0)
    tester.expectRows(["[ Step 3 after 2 ]"])
  }

  @Test func aViewTreeRunsWithNoScreen() throws {
    let tree = ViewTree(Stepper(title: "Step"), onChange: {})
    #expect(tree.root.first { $0.kind == .button }?.id == "stepper")
    try tree.dispatch(Node.Event(Node.Event.Kind(rawValue: "jump"), target: "stepper", value: 9))
    #expect(tree.root.first { $0.kind == .button }?.props["label"] == "Step 9 after 0")
    tree.update(Stepper(title: "Lap"))
    let node = try Value(encoding: tree.root).decoded(as: Node.self)
    #expect(node.first { $0.id == "stepper" }?.props["label"] == "Lap 9 after 9")
    #expect(throws: FacetError.self) { try tree.dispatch(Node.Event(.press, target: "absent")) }
  }
}
