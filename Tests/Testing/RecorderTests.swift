import FacetTestSupport
import FacetTesting
import Testing

struct RecorderTests {
  private let world = TestWorld()

  @Test func itKeepsEachStateOrEachChangeOfOnePart() {
    let store = world.makeStore(logbook())
    let (states, isLong) = (Recorder(store), Recorder(store) { $0.count > 1 })
    for action in ["a", "b"] { store.send(action) }
    #expect(states.values == [[], ["a"], ["a", "b"]])
    isLong.expect([false, true])
    store.send("c")
    isLong.expect([])
    withKnownIssue { states.expect([]) }
  }

  @Test func itKeepsWhatIsPublished() {
    let topic = Topic<String>("news")
    let news = Recorder(topic, in: world)
    world.makeStore(logbook { .publish($0, to: topic) }).send("a")
    world.publish("b", to: topic)
    #expect(news.values == ["a", "b"])
  }
}
