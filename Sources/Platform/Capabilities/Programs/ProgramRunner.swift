import FacetCSystem
import FacetKernel
import FacetSystem

/// Answers process requests, and knows every child that has not been reaped.
final class ProgramRunner: Sendable {
  private static let outputLimit = 512 << 20
  private static let openingSize = 1 << 20
  /// After this much silence, a program that may never end has said what it has to say for now.
  private static let quietSpell = Duration.milliseconds(250)

  private let environment: [String: String]
  /// `nil` once no more may start.
  private let children = Locked<[ChildProcess]?>([])

  init(environment: [String: String]) { self.environment = environment }

  /// `preview` is given the first mebibyte of a longer output, while the program still runs.
  func run(_ program: Program, preview: (@Sendable ([UInt8]) async -> Void)? = nil) async throws
    -> Program.Output
  {
    try await withRun(of: program) { run in
      let start = try await run.offPool {
        try Self.collect(Program.Output(), from: $0, of: program, upTo: Self.openingSize)
      }
      guard !start.hasEnded else { return start.output }
      await preview?(start.output.stdout)
      return try await run.offPool {
        try Self.collect(start.output, from: $0, of: program, upTo: .max).output
      }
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

  private static func collect(
    _ start: Program.Output, from run: ProgramRun, of program: Program, upTo size: Int
  ) throws
    -> (output: Program.Output, hasEnded: Bool)
  {
    var output = start
    do {
      while output.stdout.count < size {
        guard let chunk = try run.next() else { continue }
        if let status = chunk.status {
          output.status = status
          return (output, true)
        }
        guard
          output.stdout.count + output.stderr.count + chunk.stdout.count + chunk.stderr.count <= outputLimit
        else {
          throw FacetError(.tooLarge, "the output is larger than the limit of \(outputLimit >> 20) MiB")
        }
        makeRoom(in: &output.stdout, for: chunk.stdout.count)
        output.stdout += chunk.stdout
        output.stderr += chunk.stderr
      }
      return (output, false)
    } catch let error as FacetError where error.code == .timedOut && program.keepsPartialOutput {
      (output.status, output.failure) = (128 + Int(SIGTERM), error)
      return (output, true)
    }
  }

  /// Room that is never written to takes no memory, whereas a buffer that doubles is copied again and again.
  private static func makeRoom(in bytes: inout [UInt8], for count: Int) {
    guard bytes.count >= openingSize, count > 0 else { return }
    if bytes.count + count > bytes.capacity { bytes.reserveCapacity(min(16 * bytes.count, outputLimit)) }
    let end = bytes.count
    bytes.withUnsafeMutableBytes { if let start = $0.baseAddress { facet_prefault(start + end, count) } }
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
