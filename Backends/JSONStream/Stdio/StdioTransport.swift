import FacetKernel
import FacetSystem
import FacetWorkspace

/// Carries a server's lines over standard input and output, on one thread that never blocks on either.
struct StdioTransport {
  private let input = Descriptor.standardInput
  /// What was standard output, which now leads to standard error so that a stray `print` cannot spoil the stream.
  private let output: Descriptor
  private let bell: Doorbell
  private let signals: SignalWatch
  /// How much a write may hold without blocking, once `poll` has found room. The descriptor is not made
  /// non-blocking, because whoever else has it open, such as a shell, would find it so too.
  private let writeLimit: Int
  /// Whether `output` turns readable only when its reader has gone, as the writing end of a pipe does.
  private let isOutputWatchable: Bool

  init() throws(FacetError) {
    bell = try Doorbell()
    signals = try SignalWatch(onSignal: bell.ring)
    output = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3))
    dup2(STDERR_FILENO, STDOUT_FILENO)
    var status = stat()
    fstat(output.number, &status)
    writeLimit = status.st_mode & S_IFMT == S_IFREG ? .max : Int(PIPE_BUF)
    isOutputWatchable =
      status.st_mode & S_IFMT == S_IFIFO && fcntl(output.number, F_GETFL) & O_ACCMODE == O_WRONLY
  }

  /// Serves until the end, and returns the exit status.
  func serve(_ factory: WorkspaceFactory) throws(FacetError) -> Int32 {
    defer { withExtendedLifetime(signals, restoreStandardOutput) }
    let server = Server(factory: factory, wake: bell.ring)
    let ending: Server.Outcome
    do throws(SystemError) {
      ending = try pump(server)
    } catch {
      let isReaderGone = error.number == EPIPE || error.number == ECONNRESET
      ending = isReaderGone ? .success(128 + SIGPIPE) : .failure(error.failure("cannot write to stdout"))
    }
    signals.dismiss()
    server.stop(ending)
    _ = try? flush(server)
    if case .failure(let error) = server.outcome { throw error }
    return try ending.get()
  }

  private func restoreStandardOutput() {
    fflush(nil)
    dup2(output.number, STDOUT_FILENO)
    output.close()
  }

  /// Returns once the server has ended and all is written, or a signal has come.
  private func pump(_ server: Server) throws(SystemError) -> Server.Outcome {
    while true {
      if let signal = signals.signal { return .success(128 + signal) }
      server.update()
      // Room in the outbox lets out the changes that were held back.
      if try flush(server) { server.update() }
      let hasUnsent = !server.outbox.unsent.isEmpty
      if let outcome = server.outcome, !hasUnsent { return outcome }

      let watchesOutput = isOutputWatchable && !hasUnsent
      let ready = Descriptor.wait(
        toRead: [bell.descriptor] + (server.wantsInput ? [input] : []) + (watchesOutput ? [output] : []),
        toWrite: hasUnsent ? [output] : [], timeout: server.patience)
      if ready.contains(bell.descriptor) { bell.answer() }
      if ready.contains(input) {
        read(into: server)
      } else if watchesOutput, ready.contains(output) {
        throw SystemError(EPIPE)
      }
    }
  }

  private func read(into server: Server) {
    do {
      guard let bytes = try input.read(upTo: 1 << 16) else { return }
      if bytes.isEmpty { server.endInput() } else { server.receive(bytes) { signals.signal == nil } }
    } catch {
      server.endInput()
    }
  }

  /// Writes as much as there is room for, and returns whether that was anything.
  @discardableResult
  private func flush(_ server: Server) throws(SystemError) -> Bool {
    var hasWritten = false
    while !server.outbox.unsent.isEmpty, !Descriptor.wait(toWrite: [output], timeout: .zero).isEmpty {
      let count = try output.writeSome(server.outbox.unsent.prefix(writeLimit))
      guard count > 0 else { break }
      server.outbox.take(count)
      hasWritten = true
    }
    return hasWritten
  }
}
