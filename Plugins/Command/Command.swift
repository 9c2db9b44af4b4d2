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
    /// Why the last run failed, if it did.
    var failure: String?
    /// Whether the output is that of an earlier run than the last.
    var isStale = false
    var hasSucceeded = false
    var isRunning = false
    var runsAgain = false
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
    case .refresh, .tick:
      return state.isRunning ? .none : run(&state)
    case .finished(let result):
      if result.status == 0 { succeed(with: result, &state) } else { fail(with: result, &state) }
    case .failed(let error):
      fail(error.message, &state)
    }
    state.isRunning = false
    return state.runsAgain ? run(&state) : .none
  }

  private func run(_ state: inout State) -> Effect<Action> {
    (state.isRunning, state.runsAgain) = (true, false)
    return .run { context in
      let program = Program.run(
        settings.run, directory: settings.directory, timeout: settings.timeout)
      await context.send(.finished(try await context.request(program)))
    } catch: {
      .failed($0)
    }
  }

  private func succeed(with result: Program.Output, _ state: inout State) {
    // Some programs, such as `java -version`, say all that they have to say on stderr.
    let excerpt = Excerpt(result.stdout.isEmpty && settings.show == .text ? result.stderr : result.stdout)
    switch settings.show {
    case .text, .table: break
    case .gauge:
      guard !Reading.lines(of: excerpt.text).isEmpty else { return failToFindNumber(in: excerpt, &state) }
    case .sparkline:
      let series = Reading.series(in: excerpt.text)
      guard !series.isEmpty else { return failToFindNumber(in: excerpt, &state) }
      state.history = ((series.count == 1 ? state.history : []) + series).suffix(Self.historyLimit)
    }
    (state.output, state.omittedLines) = (excerpt.text, excerpt.omittedLines)
    (state.failure, state.isStale, state.hasSucceeded) = (nil, false, true)
  }

  private func fail(with result: Program.Output, _ state: inout State) {
    let complaint = Excerpt.lastLine(of: result.stderr).map { ": \($0)" } ?? ""
    fail("exit status \(result.status)\(complaint)", &state)
    // With nothing better to keep, what it did print is worth seeing: `diff` and `grep` fail by design.
    guard !state.hasSucceeded, !result.stdout.isEmpty, settings.show == .text else { return }
    let excerpt = Excerpt(result.stdout)
    (state.output, state.omittedLines, state.isStale) = (excerpt.text, excerpt.omittedLines, false)
  }

  private func failToFindNumber(in excerpt: Excerpt, _ state: inout State) {
    let line = Excerpt.lastLine(of: Array(excerpt.text.utf8))
    fail(line.map { "no number in “\($0)”" } ?? "no number: the output is empty", &state)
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
