/// One run of a config's action, as a model. Its requests pass stubs, recording and the trace as a feature's do.
struct JobModel: Model {
  enum Work: Sendable {
    case run(Program)
    case exec(HostApp.Run)
    case copy(HostApp.Copy)
    case open(HostApp.Open)
    case sql(SQL.Execute)
    case http([ActionRequest])
  }

  enum Status: Codable, Equatable {
    case running, succeeded
    case failed(FacetError)
  }

  struct State: Codable, Equatable {
    var status = Status.running
    /// Rises with each piece of output, which is too large to be a part of the state.
    var printCount = 0
    /// Its program's, if that has ended by itself.
    var exitStatus: Int?
    /// The positions of those of its requests that have succeeded.
    var succeededParts: [Int] = []
  }

  enum Action: Codable {
    case start, printed
    case partSucceeded(Int)
    case exited(Int)
    case ended(Status)
  }

  let work: Work
  let timeout: Duration?
  let output: JobOutput
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    guard state.status == .running else { return .none }
    switch action {
    case .start: return Effect.merge(working, timer).cancellable(id: "job")
    case .printed: state.printCount += 1
    case .partSucceeded(let position): state.succeededParts.append(position)
    case .exited(let status):
      state.exitStatus = status
      let failure = FacetError(
        .failed, "it exited with status \(status)" + (output.cause.map { ": \($0)" } ?? ""))
      return update(&state, .ended(status == 0 ? .succeeded : .failed(failure)))
    case .ended(let status):
      state.status = status
      return .cancel(id: "job")
    }
    return .none
  }

  private var working: Effect<Action> {
    .run { context in
      await context.send(.exited(try await perform(context)))
    } catch: {
      .ended(.failed($0))
    }
  }

  private var timer: Effect<Action> {
    guard let timeout else { return .none }
    return .run { context in
      guard (try? await context.sleep(for: timeout)) != nil else { return }
      await context.send(.ended(.failed(FacetError(.timedOut, "it was ended after \(timeout.spelled)"))))
    }
  }

  /// Returns the exit status.
  private func perform(_ context: EffectContext<Action>) async throws -> Int {
    switch work {
    case .run(let program):
      return try await context.run(program) { chunk in
        output.append(chunk)
        await context.send(.printed)
      }
    case .sql(let request):
      output.append(Program.Chunk(stdout: Array(try await context.request(request).report.utf8)))
    case .http(let requests): try await ActionRequest.make(requests, printingTo: output, context)
    case .exec(let request): return try await context.request(request)
    case .copy(let request): try await context.request(request)
    case .open(let request): try await context.request(request)
    }
    return 0
  }
}
