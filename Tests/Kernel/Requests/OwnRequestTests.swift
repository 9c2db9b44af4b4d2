import FacetTestSupport
import FacetTesting
import Testing

private struct DoubleIt: OwnRequest {
  static let capability = "maths"
  let number: Int

  func perform() async throws -> Int { try await BlockingQueue().run { _ in number * 2 } }
}

struct OwnRequestTests {
  private let model = Sketch<Int, Int>(0) { state, number in
    state = number
    return number < 10
      ? .run({ await $0.send(try await $0.request(DoubleIt(number: 21))) }, catch: { _ in 99 }) : .none
  }

  @Test func itAnswersItselfInALiveRunAndWaitsForATest() async throws {
    let live = Store(model)
    await live.send(1).finish()
    #expect(live.state == 42 && DoubleIt.operation == "doubleIt")

    let world = TestWorld()
    let store = world.makeStore(model)
    store.send(1)
    try world.take(DoubleIt.self).answer(70)
    #expect(store.state == 70)
  }

  @Test func cancellingInterruptsTheCallAtWorkAndSkipsTheOneBehindIt() async throws {
    let (queue, events) = (BlockingQueue(), Condition<[String]>([]))
    let first = Task {
      try await queue.run { call in
        try call.interruptible(by: { events.withLock { $0.append("interrupted") } }) {
          events.withLock { $0.append("began") }
          events.wait { $0.contains("interrupted") }
        }
      }
    }
    try #require(await eventually { events.read { !$0.isEmpty } })
    let second = Task { try await queue.run { _ in events.withLock { $0.append("second") } } }
    for task in [second, first] {
      task.cancel()
      await #expect(throws: CancellationError.self) { try await task.value }
    }
    #expect(try await queue.run { _ in events.read(Set.init) } == ["began", "interrupted"])
  }

  @Test func aProgramsComplaintIsItsFailure() throws {
    #expect(try Program.Output(stdout: Array("a\r\n\nb\n".utf8)).validated().lines == ["a\r", "", "b"])
    #expect(throws: FacetError(.failed, "fatal: no")) {
      try Program.Output(status: 128, stderr: Array("fatal: no\n".utf8)).validated()
    }
    #expect(throws: FacetError(.failed, "the program ended with status 1")) {
      try Program.Output(status: 1).validated()
    }
  }
}
