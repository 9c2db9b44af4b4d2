/// What goes wrong with an answer. With nothing set, it comes as its stub or sample says.
struct Fault: Codable, Equatable {
  static let delays: [Duration] = [.milliseconds(100), .milliseconds(500), .seconds(2), .seconds(10)]
  static let plainFailure: Value = ["error": "failed"]
  private static let endingKeys = [
    "result", "status", "headers", "setCookies", "body", "bodyBase64", "url", "error", "open", "fake",
  ]

  /// In place of its own. Answers with different delays overtake one another.
  var delay: Duration?
  /// The keys of the failure that takes the place of its result, such as `error`.
  var failure: Value?
  /// How many of a stream's items come before it stops.
  var keptItems: Int?
  var omission: Omission?

  /// The keys of an answer, once this has happened to it.
  func applied(to answer: Value.Object) -> Value.Object {
    var answer = omission?.applied(to: answer) ?? answer
    if let keptItems {
      answer["open"] = nil
      for key in ["items", "timeline"] {
        answer[key] = answer[key]?.array.flatMap { keptItems > 0 ? .array(Array($0.prefix(keptItems))) : nil }
      }
    }
    if let failure = failure?.object {
      for key in Self.endingKeys { answer[key] = failure[key] }
    }
    if let delay { answer["delay"] = .string(delay.spelled) }
    return answer
  }
}

/// How often a run's answers go wrong.
struct FaultRates {
  /// Each run takes one of these, as a bug may need a world that only fails, is only slow, or is down.
  static let all = [
    (0, 0, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0.4), (0.5, 0, 0.5), (1, 0, 0.4), (0, 0.3, 0), (0.4, 0.2, 0.2),
    (0.9, 0.3, 0),
    (0, 1, 0),
  ].map(FaultRates.init)

  let late: Double
  let failing: Double
  let shortened: Double

  func fault(for call: Call, using random: inout SeededGenerator) -> Fault {
    var fault = Fault()
    if random.chance(late) { fault.delay = random.pick(Fault.delays) }
    if random.chance(shortened) { fault.omission = random.pick(Omission.allCases) }
    guard random.chance(failing) else { return fault }
    var failures: [Value?] = [Fault.plainFailure, ["error": "unavailable"], ["error": "timedOut"]]
    if call.sink != nil { failures += [nil, nil] }
    if call.request is HTTP { failures += [["status": 500], ["status": 404]] }
    if call.request is Program { failures += [["result": ["status": 1, "stderr": "failed"]]] }
    (fault.failure, fault.omission) = (random.pick(failures), nil)
    fault.keptItems = call.sink == nil ? 0 : random.pick([0, 1, 2, 5])
    if fault.failure == ["error": "timedOut"] { fault.delay = Fault.delays.last }
    return fault
  }
}
