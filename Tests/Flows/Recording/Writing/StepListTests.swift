import FacetTestSupport
import Testing

@testable import FacetFlows

struct StepListTests {
  private struct Moment {
    let key: String
    let milliseconds: Int
    var uses = 0
    var deadline: Int?
    var sleepers: [Int] = []
  }

  /// The steps for keys at the given moments. Each key starts one sleeper, numbered like itself.
  private func steps(_ moments: [Moment]) throws -> [String] {
    let mask = SecretMask()
    var steps = StepList()
    for (number, moment) in moments.enumerated() {
      let mark = TrackingClock.Mark(
        time: .milliseconds(moment.milliseconds), uses: moment.uses, nextSleeper: number,
        nextDeadline: moment.deadline.map(Duration.milliseconds))
      steps.propose(
        RecordedStep(
          .input(.key(try Key(parsing: moment.key)), isSecret: false), isSecret: false, mask: mask),
        at: mark)
      steps.accept(sleepers: moment.sleepers)
    }
    return (steps.takeSettled() + steps.unsettled(upTo: .zero)).flatMap { $0.lines(mask: mask) }.map {
      String($0.dropFirst(4))
    }
  }

  @Test func quickKeysBecomeOneStepAndAPauseBecomesAnAdvance() throws {
    let keys = [("H", 500), ("i", 620), ("enter", 900), ("down", 3_000), ("down", 3_030), ("down", 3_060)]
    #expect(
      try steps(keys.map { Moment(key: $0, milliseconds: $1) })
        == ["advance: 900ms", "type: Hi", "press: enter", "advance: 2160ms", "press: {key: down, times: 3}"])
  }

  @Test func aDebounceThatEachKeyRestartsDoesNotPartThem() throws {
    let moments = [
      Moment(key: "a", milliseconds: 0, sleepers: [0]),
      Moment(key: "b", milliseconds: 100, deadline: 300, sleepers: [1]),
    ]
    #expect(try steps(moments) == ["advance: 100ms", "type: ab"])
  }

  @Test func aLargeStepIsNotWrittenAgainAfterEveryLaterOne() {
    var steps = StepList()
    for number in 0..<10 {
      let mark = TrackingClock.Mark(time: .milliseconds(number), uses: 0, nextSleeper: 0, nextDeadline: nil)
      steps.propose(.step("paste", .string(String(repeating: "x", count: 10_000))), at: mark)
      steps.accept(sleepers: [])
    }
    #expect(steps.unsettled(upTo: .zero).count { $0.payloadSize > 10_000 } == 1)
    #expect(steps.takeSettled().count { $0.payloadSize > 10_000 } == 9)
  }

  @Test func keysStayApartWhereTheirMomentsMatter() throws {
    let (first, second) = (Moment(key: "a", milliseconds: 0), Moment(key: "b", milliseconds: 100))
    let madeARequest = [first, Moment(key: "b", milliseconds: 100, uses: 1)]
    let startedATimer = [first, Moment(key: "b", milliseconds: 100, sleepers: [0])]
    let stoppedATimer = [Moment(key: "a", milliseconds: 0, deadline: 50), second]
    for moments in [madeARequest, startedATimer, stoppedATimer] {
      #expect(try steps(moments) == ["type: a", "advance: 100ms", "type: b"])
    }
  }
}
