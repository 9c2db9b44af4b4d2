import FacetProtocol
import FacetSystem

/// Carries a connection's lines over standard input and output, and never blocks on either.
final class StdioFrontend: Frontend {
  /// How long its requests may keep the host from its other front ends.
  private static let timePerTurn = Duration.milliseconds(2)

  private(set) var exitStatus: Int32?

  private let connection: Connection
  private let input = Descriptor.standardInput
  /// What was standard output, which now leads to standard error so that a stray `print` cannot spoil the stream.
  private let output: Descriptor
  /// How much a write may hold without blocking, once `poll` has found room. The descriptor is not made
  /// non-blocking, because whoever else has it open, such as a shell, would find it so too.
  private let writeLimit: Int
  /// Whether `output` turns readable only when its reader has gone, as the writing end of a pipe does.
  private let isOutputWatchable: Bool

  init(on host: WorkspaceHost) {
    connection = Connection(on: host, as: .owner)
    output = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3))
    dup2(STDERR_FILENO, STDOUT_FILENO)
    var status = stat()
    fstat(output.number, &status)
    writeLimit = status.st_mode & S_IFMT == S_IFREG ? .max : Int(PIPE_BUF)
    isOutputWatchable =
      status.st_mode & S_IFMT == S_IFIFO && fcntl(output.number, F_GETFL) & O_ACCMODE == O_WRONLY
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    if connection.wantsInput { waits.wake(whenReadable: input.number) }
    if hasUnsent {
      waits.wake(whenWritable: output.number)
    } else if isOutputWatchable {
      waits.wake(whenReadable: output.number)
    }
    waits.wake(at: connection.deadline)
  }

  func takeInput(ready: [Int32]) {
    if ready.contains(input.number), connection.wantsInput {
      connection.read(from: input.number)
    } else if !hasUnsent, ready.contains(output.number) {
      exitStatus = 128 + SIGPIPE
    }
  }

  func show() throws {
    connection.update(until: .now + Self.timePerTurn)
    do {
      try flush()
    } catch {
      guard error.number == EPIPE || error.number == ECONNRESET else {
        throw error.failure("cannot write to stdout")
      }
      exitStatus = 128 + SIGPIPE
    }
    if !hasUnsent, let outcome = connection.outcome { exitStatus = try outcome.get() }
  }

  func finish() { connection.finish() }

  func close() {
    try? flush()
    fflush(nil)
    dup2(output.number, STDOUT_FILENO)
    output.close()
  }

  private var hasUnsent: Bool { !connection.outbox.unsent.isEmpty }

  /// Writes as much as there is room for.
  private func flush() throws(SystemError) {
    while hasUnsent, !Descriptor.wait(toWrite: [output], timeout: .zero).isEmpty {
      let count = try output.writeSome(connection.outbox.unsent.prefix(writeLimit))
      guard count > 0 else { return }
      connection.outbox.take(count)
    }
  }
}
