internal import FacetReading
import FacetUI

/// Runs a command, once or on an interval, and shows its output.
struct Command: Feature {
  struct State: Codable, Equatable, Sendable {
    /// What is shown, with its escape sequences. It is `nil` until a run has given some.
    var output: String?
    /// How many lines at the end of the output were left out.
    var omittedLines = 0
    /// The points of a sparkline. A run that failed leaves a gap.
    var history: [Double?] = []
    /// The unit of the points, if it is one that others convert to.
    var unit: String?
    /// Why the last run failed, if it did.
    var failure: String?
    /// Whether the output is that of an earlier run than the last.
    var isStale = false
    var hasSucceeded = false
    var isRunning = false
    var runsAgain = false
    /// How many runs have been skipped while waiting for the one in flight.
    var skippedRuns = 0

    /// One is skipped whenever a run is a little slow, which is not worth a warning.
    var isLate: Bool { skippedRuns > 1 && output != nil }
  }

  enum Action: Codable, Sendable {
    case refresh, tick
    case finished(Program.Output)
    case failed(FacetError)
  }

  private static let historyLimit = 500

  let settings: Settings
  let initialState = State()

  func start(_ state: State) -> Effect<Action> { .send(.refresh) }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    settings.every.map { [.every($0, send: .tick)] } ?? []
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .refresh where state.isRunning:
      // The run in flight may have looked before whatever made the user ask.
      state.runsAgain = true
      return .none
    case .tick where state.isRunning:
      state.skippedRuns += 1
      return .none
    case .refresh, .tick:
      return run(&state)
    case .finished(let result):
      if result.status == 0, result.failure == nil {
        succeed(with: result, &state)
      } else {
        fail(with: result, &state)
      }
    case .failed(let error):
      fail(error.message, &state)
    }
    (state.isRunning, state.skippedRuns) = (false, 0)
    return state.runsAgain ? run(&state) : .none
  }

  private func run(_ state: inout State) -> Effect<Action> {
    (state.isRunning, state.runsAgain) = (true, false)
    return .run { context in
      var program = Program.run(settings.run, directory: settings.directory, timeout: settings.timeout)
      program.keepsPartialOutput = true
      await context.send(.finished(try await context.request(program)))
    } catch: {
      .failed($0)
    }
  }

  private func succeed(with result: Program.Output, _ state: inout State) {
    // Some programs, such as `java -version`, say all that they have to say on stderr.
    let output = result.stdout.isEmpty && settings.show == .text ? result.stderr : result.stdout
    let excerpt = Excerpt(output, for: settings.show)
    switch settings.show {
    case .text, .table: break
    case .gauge:
      if let problem = Self.problem(withGauges: excerpt) { return fail(problem, &state) }
    case .sparkline:
      let series = Series(excerpt.plainText, in: state.unit.flatMap { ScaledUnit($0[...]) })
      if let problem = series.problem { return fail(problem, &state) }
      guard !series.values.isEmpty else { return fail(Self.noNumber(in: excerpt), &state) }
      state.history = ((series.values.count == 1 ? state.history : []) + series.values).suffix(
        Self.historyLimit)
      state.unit = series.unit?.symbol ?? state.unit
    }
    (state.output, state.omittedLines) = (excerpt.text, excerpt.omittedLines)
    (state.failure, state.isStale, state.hasSucceeded) = (nil, false, true)
  }

  private func fail(with result: Program.Output, _ state: inout State) {
    let complaint = Excerpt.lastLine(of: result.stderr).map { ": \($0)" } ?? ""
    fail((result.failure?.message ?? "exit status \(result.status)") + complaint, &state)
    // With nothing better to keep, what it did print is worth seeing: `diff`, `grep` and `df` fail by design.
    guard !state.hasSucceeded, settings.show != .sparkline else { return }
    let excerpt = Excerpt(result.stdout, for: settings.show, isCutShort: result.failure != nil)
    guard !excerpt.text.isEmpty, settings.show != .gauge || Self.problem(withGauges: excerpt) == nil else {
      return
    }
    (state.output, state.omittedLines, state.isStale) = (excerpt.text, excerpt.omittedLines, false)
  }

  /// Why there is no gauge to draw, if there is none.
  private static func problem(withGauges excerpt: Excerpt) -> String? {
    let readings = Reading.lines(of: excerpt.plainText)
    guard readings.allSatisfy({ $0.value == nil }) else { return nil }
    return readings.compactMap(\.problem).first ?? noNumber(in: excerpt)
  }

  private static func noNumber(in excerpt: Excerpt) -> String {
    Excerpt.lastLine(of: Array(excerpt.text.utf8)).map { "no number in “\($0)”" }
      ?? "no number: the output is empty"
  }

  private func fail(_ reason: String, _ state: inout State) {
    state.failure = reason
    state.isStale = state.output != nil
    if !state.history.isEmpty { state.history = (state.history + [nil]).suffix(Self.historyLimit) }
  }
}

extension Command.State: Sampled {
  static var samples: Samples<Self> {
    let good = Self(output: "NAME    USED\nroot    42%\nbackup  87%", history: [3, 5, 4, nil, 8, 13, 9])
    var stale = good
    (stale.failure, stale.isStale) = ("exit status 1: connection refused", true)
    return Samples().including([good, stale, Self(isRunning: true)])
  }
}
