/// Answers one run's requests: as its trail says, and after that by chance. It never passes one on.
final class ScriptedWorld: Sendable {
  private struct State {
    /// The answers that earlier runs got in the moves so far, and that no request has taken yet.
    var script: [ScriptedAnswer] = []
    var turns: [ScriptedAnswer.Source: Int] = [:]
    /// While there are none, a request that the script does not cover gets its stub's answer, or an ordinary sample.
    var rates: FaultRates?
    var random: SeededGenerator
    var sites: [Int] = []
  }

  /// The share of runs in which answers may be odd.
  private static let oddShare = 0.25

  private let stubs: [Scenario.WrittenStub]
  private let samples: AnswerSamples
  private let actions: ActionLog
  private let isTame: Bool
  private let mayBeOdd: Bool
  private let onAnswer: @Sendable (ScriptedAnswer) -> Void
  private let state: Locked<State>

  /// If it `isTame`, no answer is odd, even in a script. `onAnswer` hears of each answer before the feature gets it.
  init(
    stubs: [Scenario.WrittenStub], samples: AnswerSamples, actions: ActionLog, isTame: Bool, seed: UInt64,
    onAnswer: @escaping @Sendable (ScriptedAnswer) -> Void
  ) {
    (self.stubs, self.samples, self.actions, self.isTame, self.onAnswer) = (
      stubs, samples, actions, isTame, onAnswer
    )
    var random = SeededGenerator(seed: seed)
    mayBeOdd = random.chance(Self.oddShare)
    state = Locked(State(random: random))
  }

  var answerCount: Int { state.withLock { $0.turns.values.reduce(0, +) } }

  /// The sites of the requests since the last call.
  func takeSites() -> [Int] { state.withLock { exchange(&$0.sites, with: []) } }

  func expect(_ answers: [ScriptedAnswer]) { state.withLock { $0.script += answers } }

  func misbehave(at rates: FaultRates) { state.withLock { ($0.rates, $0.script) = (rates, []) } }

  @Sendable func makeStub(for call: Call, request: MadeRequest, isNeeded: Bool) throws -> Stub? {
    let index = stubs.firstIndex { $0.pattern.matches(request) }
    guard index != nil || isNeeded else { return nil }
    let source =
      index.map(ScriptedAnswer.Source.stub)
      ?? .unstubbed(feature: request.feature, capability: request.capability, operation: request.operation)
    let site = Fingerprint().adding(index ?? -1).adding(request.operation).adding(
      actions.latest(in: request.feature))
    var answer = state.withLock { state in
      let turn = state.turns[source] ?? 0
      state.turns[source] = turn + 1
      state.sites.append(site.value)
      var answer = ScriptedAnswer(
        source: source, turn: min(turn, index.map { stubs[$0].answers.count - 1 } ?? 0))
      if let place = state.script.firstIndex(where: { $0.source == source }) {
        answer = state.script.remove(at: place)
      } else if let rates = state.rates {
        answer.fault = rates.fault(for: call, using: &state.random)
        if index == nil {
          // There is little to find behind an empty output, which is the only plausible one.
          let mayBeOdd = !isTame && (self.mayBeOdd || call.hasUnknownFormat)
          answer.sample = samples.sample(for: call, turn: turn, mayBeOdd: mayBeOdd, using: &state.random)
        }
      }
      if index == nil, answer.sample == nil || isTame && answer.sample?.origin == .odd {
        answer.sample = samples.ordinarySample(for: call, turn: turn)
      }
      return answer
    }
    answer.site = site.value
    // Only a stream can stop with no error. Any other request would be left with no result.
    if call.sink == nil, answer.fault.failure == nil { answer.fault.keptItems = nil }
    if answer.fault.omission != nil {
      var whole = answer
      whole.fault.omission = nil
      if request.isForOnePage || whole.fields(stubs: stubs) == answer.fields(stubs: stubs) { answer = whole }
    }
    onAnswer(answer)
    let reply = try samples.reply(answer.fields(stubs: stubs), from: request.capability)
    return Stub(
      pattern: source.pattern(among: stubs), replies: [reply], line: index.map { stubs[$0].line } ?? 0)
  }
}

extension MadeRequest {
  /// With rows left out, one page would contradict the next, and their count.
  fileprivate var isForOnePage: Bool {
    let texts =
      (arguments.object?.keys.map(\.inWords) ?? [])
      + [arguments["url"]?.string, arguments["query"]?.json].compactMap(\.self)
    return texts.flatMap { $0.lowercased().split { !$0.isLetter } }.contains {
      ["offset", "page", "cursor", "skip"].contains($0)
    }
  }
}
