import FacetKernel
import FacetSystem

/// Answers process requests, and knows every child that has not been reaped.
final class ProgramRunner: Sendable {
  /// After this much silence, a program that may never end has said what it has to say for now.
  private static let quietSpell = Duration.milliseconds(250)

  private let environment: [String: String]
  /// `nil` once no more may start.
  private let children = Locked<[ChildProcess]?>([])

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
    try await withRun(of: request.program) { run in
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

  /// Blocks until every child is reaped: a second at most, however many there are.
  func endAll() {
    let running = children.withLock { $0.take() } ?? []
    for child in running { child.endSoon() }
    for child in running { child.end() }
  }

  /// However `body` ends, the program's group is gone by the time that this returns.
  private func withRun<Success>(of program: Program, _ body: (ProgramRun) async throws -> Success)
    async throws
    -> Success
  {
    try Task.checkCancellation()
    let run = try await WorkerThread.run { [self] in try start(program) }
    let result: Result<Success, any Error>
    do { result = .success(try await body(run)) } catch { result = .failure(error) }
    try? await WorkerThread.run { run.child.end() }
    children.withLock { $0?.removeAll { $0 === run.child } }
    return try result.get()
  }

  private func start(_ program: Program) throws -> ProgramRun {
    let launch = Launch(
      program.command.arguments, directory: program.directory,
      environment: environment.merging(program.environment) { $1 },
      input: program.stdin.isEmpty ? .null : .pipe,
      errors: program.mergeStderr ? nil : .pipe)
    // Started under the lock, so that none can slip past `endAll`.
    return try children.withLock { children in
      guard children != nil else { throw CancellationError() }
      let run = try ProgramRun(ChildProcess(launch), timeout: program.timeout)
      try run.child.feed(program.stdin)
      children?.append(run.child)
      return run
    }
  }
}
