/// One step, as a flow spells it, and what the requests that it led to were answered with.
///
/// Answers belong to a step so that shrinking, when it removes the step, leaves every other answer where it was.
struct Move: Codable, Equatable {
  /// `null` for the start of the run, which may make requests too.
  var step: Value
  var answers: [ScriptedAnswer] = []
}

/// The moves of a run. The first is its start.
typealias Trail = [Move]

/// How one request was answered.
struct ScriptedAnswer: Codable, Equatable {
  enum Source: Codable, Hashable {
    /// The stub of the flow with this index.
    case stub(Int)
    case unstubbed(feature: String, capability: String, operation: String)
  }

  let source: Source
  /// Tells the places in a feature's code apart: the kind of request, and the action that led to it.
  var site = 0
  /// Which of its stub's answers it is, so that it stays the same when an earlier request is shrunk away.
  var turn = 0
  /// The keys of the answer where no stub gives one: made up, or left to the fake.
  var sample: Sample?
  var fault = Fault()

  /// Whether the explorer chose what it says.
  var isMadeUp: Bool { fault.failure == nil && (fault.omission != nil || sample?.isMadeUp == true) }
}

/// An answer to a request that no stub matches.
struct Sample: Codable, Equatable {
  enum Origin: Codable {
    case fake
    /// Any service of its kind could give it.
    case plausible
    /// It fits the answer's type, but the real service may never give it.
    case odd
  }

  static let fake = Sample(fields: ["fake": true], origin: .fake)

  /// The keys of a stub.
  var fields: Value
  let origin: Origin

  var isMadeUp: Bool { origin != .fake }
}

extension Value {
  static func step(_ name: String, _ content: Value) -> Value { .object([name: content]) }

  /// What it types or pastes.
  var enteredText: String? { (self["type"] ?? self["paste"])?.string }

  /// Stands for the tap or the key with this index, among those that there are when its turn comes.
  static func placeholder(_ index: Int) -> Value { .int(index) }

  var placeholderIndex: Int? { int }

  /// The same, among only the taps that are spelled by a label.
  static func labelPlaceholder(_ index: Int) -> Value { .step("label", .int(index)) }

  var labelIndex: Int? { self["label"]?.int }

  /// The same, among only the focused feature's keys and buttons.
  static func deedPlaceholder(_ index: Int) -> Value { .step("deed", .int(index)) }

  var deedIndex: Int? { self["deed"]?.int }

  /// Stands for a tap on the row so many before the last that there is when its turn comes.
  static func rowPlaceholder(beforeLast count: Int) -> Value { .step("row", .int(count)) }

  var rowsBeforeLast: Int? { self["row"]?.int }

  /// Stands for the next step back to where the run began, unless it is there.
  static let homePlaceholder: Value = "home"

  static func advance(by duration: Duration) -> Value { .step("advance", .string(duration.spelled)) }

  static func resize(width: Int, height: Int) -> Value { .step("resize", .string("\(width)x\(height)")) }

  static func press(_ key: Value, times: Int = 1) -> Value {
    .step("press", times == 1 ? key : ["key": key, "times": .int(times)])
  }
}
