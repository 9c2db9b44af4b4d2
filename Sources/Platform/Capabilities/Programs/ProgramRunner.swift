import FacetKernel
import FacetSystem

/// Answers process requests, and knows every child that has not been reaped.
final class ProgramRunner: Sendable {
  /// After this much silence, a program that may never end has said what it has to say for now.
  private static let quietSpell = Duration.milliseconds(250)

  private let environment: [String: String]
  /// `nil` once no more may start.
  private let runs = Condition<[ProgramRun]?>([])

  init(environment: [String: String]) { self.environment = environment }

  func run(_ program: Program, longOutput: LongOutput? = nil) async throws -> Program.Output {
    try await withRun(of: program) { run in
      let start = try await run.offPool {
        try OutputCollector(for: program, expecting: longOutput?.expected ?? []).reading(
          $0, upTo: OutputCollector.longSize)
      }
      guard !start.hasEnded else { return start.output }
      if !start.isAsExpected { await longOutput?.preview(start.output.stdout) }
      return try await run.offPool { try start.reading($0, upTo: .max).output }
    }
  }

  /// Keeps none of the output, so there is no limit to it.
  func run(_ program: Program, passingOutputTo receive: (Program.Chunk) async -> Void) async throws
    -> Program.Output
  {
    try await withRun(of: program) { run in
      while true {
        guard let chunk = try await run.offPool({ try $0.next() }) else { continue }
        if let status = chunk.status { return Program.Output(status: status) }
        await receive(chunk)
      }
    }
  }

  func stream(_ request: Program.Stream, to emitter: Handlers.Emitter<Program.Chunk>) async throws {
    let terms = ProgramRun.Terms(
      feature: emitter.context.feature, stopTimeout: request.stopTimeout, isService: request.isService)
    try await withRun(of: request.program, terms: terms) { run in
      if terms.stopTimeout != nil { try await emitter.emit(Program.Chunk(pid: Int(run.child.id))) }
      var patience = request.follow ? Self.quietSpell : nil
      while true {
        guard let chunk = try await run.offPool({ [patience] in try $0.next(patience: patience) }) else {
          emitter.markCaughtUp()
          patience = nil
          continue
        }
        try await emitter.emit(chunk)
        if chunk.status != nil { return }
        patience = request.follow ? Self.quietSpell : nil
      }
    }
  }

  /// Returns once the program has gone, and its stream has delivered all that it wrote.
  func stop(_ request: Program.Stop, of feature: String) async throws -> Program.Stopped {
    let found = runs.read { $0?.first { Int($0.child.id) == request.pid && $0.terms.feature == feature } }
    guard let run = found, run.terms.stopTimeout != nil else { return Program.Stopped() }
    return try await WorkerThread.run { [runs] in
      run.end()
      runs.wait { $0?.contains { $0 === run } != true }
      return Program.Stopped(killed: run.child.wasKilled)
    }
  }

  /// Blocks until every child is reaped: for the longest grace at most, however many there are.
  func endAll() {
    let running = runs.withLock { $0.take() } ?? []
    for run in running { run.child.endSoon() }
    for run in running { run.child.end() }
  }

  /// However `body` ends, the program's group is gone by the time that this returns.
  private func withRun<Success>(
    of program: Program, terms: ProgramRun.Terms = .init(), _ body: (ProgramRun) async throws -> Success
  ) async throws -> Success {
    try Task.checkCancellation()
    let isCancelled = Locked(false)
    let run = try await WorkerThread.run { [self] in
      try start(program, terms: terms, unless: isCancelled)
    } onCancel: {
      isCancelled.withLock { $0 = true }
      runs.withLock { _ in }
    }
    let result: Result<Success, any Error>
    do { result = .success(try await body(run)) } catch { result = .failure(error) }
    try? await WorkerThread.run { run.abandon() }
    runs.withLock { $0?.removeAll { $0 === run } }
    return try result.get()
  }

  private func start(_ program: Program, terms: ProgramRun.Terms, unless isCancelled: Locked<Bool>) throws
    -> ProgramRun
  {
    var launch = Launch(
      program.command.arguments, directory: program.directory,
      environment: environment.merging(program.environment) { $1 },
      input: program.stdin.isEmpty ? .null : .pipe,
      errors: program.mergeStderr ? nil : .pipe)
    launch.grace = terms.stopTimeout
    func mustWait(for runs: [ProgramRun]?) -> Bool {
      terms.isService && !isCancelled.current
        && runs?.contains { $0.terms.isService && $0.terms.feature == terms.feature } == true
    }
    while true {
      runs.wait { !mustWait(for: $0) }
      // Started under the lock, so that none can slip past `endAll`, or past another that waits.
      let started = runs.withLock { runs in
        Result { () throws -> ProgramRun? in
          if mustWait(for: runs) { return nil }
          guard runs != nil, !isCancelled.current else { throw CancellationError() }
          let run = try ProgramRun(ChildProcess(launch), timeout: program.timeout, terms: terms)
          try run.child.feed(program.stdin)
          runs?.append(run)
          return run
        }
      }
      if let run = try started.get() { return run }
    }
  }
}
