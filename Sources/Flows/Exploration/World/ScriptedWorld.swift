/// Answers one run's requests: as its trail says, and after that by chance. It never passes one on.
final class ScriptedWorld: Sendable {
  private struct State {
    /// The answers that earlier runs got in the moves so far, and that no request has taken yet.
    var script: [ScriptedAnswer] = []
    var turns: [ScriptedAnswer.Source: Int] = [:]
    /// While there are none, a request that the script does not cover gets its stub's answer, or the first sample.
    var rates: FaultRates?
    var random: SeededGenerator
  }

  private let stubs: [Scenario.WrittenStub]
  private let samples: AnswerSamples
  private let onAnswer: @Sendable (ScriptedAnswer) -> Void
  private let state: Locked<State>

  /// `onAnswer` hears of each answer before the feature gets it.
  init(
    stubs: [Scenario.WrittenStub], samples: AnswerSamples, seed: UInt64,
    onAnswer: @escaping @Sendable (ScriptedAnswer) -> Void
  ) {
    (self.stubs, self.samples, self.onAnswer) = (stubs, samples, onAnswer)
    state = Locked(State(random: SeededGenerator(seed: seed)))
  }

  var answerCount: Int { state.withLock { $0.turns.values.reduce(0, +) } }

  func expect(_ answers: [ScriptedAnswer]) { state.withLock { $0.script += answers } }

  func misbehave(at rates: FaultRates) { state.withLock { ($0.rates, $0.script) = (rates, []) } }

  @Sendable func makeStub(for call: Call, request: MadeRequest, isNeeded: Bool) throws -> Stub? {
    let index = stubs.firstIndex { $0.pattern.matches(request) }
    guard index != nil || isNeeded else { return nil }
    let source =
      index.map(ScriptedAnswer.Source.stub)
      ?? .unstubbed(feature: request.feature, capability: request.capability, operation: request.operation)
    let samples = index == nil ? samples.samples(for: call) : []
    let (answer, turn) = state.withLock { state in
      let turn = state.turns[source] ?? 0
      state.turns[source] = turn + 1
      if let place = state.script.firstIndex(where: { $0.source == source }) {
        return (state.script.remove(at: place), turn)
      }
      guard let rates = state.rates else {
        return (ScriptedAnswer(source: source, sample: samples.first), turn)
      }
      let sample = samples.randomElement(using: &state.random)
      return (
        ScriptedAnswer(source: source, sample: sample, fault: rates.fault(for: call, using: &state.random)),
        turn
      )
    }
    onAnswer(answer)
    let reply = try FlowPartReader.reply(answer.fields(turn: turn, stubs: stubs), from: request.capability)
    return Stub(
      pattern: source.pattern(among: stubs), replies: [reply], line: index.map { stubs[$0].line } ?? 0)
  }
}
