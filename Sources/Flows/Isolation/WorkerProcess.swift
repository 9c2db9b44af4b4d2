import FacetCRescue
import FacetProtocol
import FacetSystem
import FacetWorkspace

/// A copy of this process that does jobs, one at a time. Jobs and what it says of them are lines of JSON.
///
/// It is forked rather than started anew, so it has the tool's plugins and settings however `main` came by them.
final class WorkerProcess {
  /// Does a job, and returns whether the process is fit for another.
  typealias Work = (_ job: Value, _ emit: @escaping @Sendable (Value) -> Void) throws -> Bool

  enum Ending {
    case finished(isReusable: Bool)
    case failed(FacetError)
    case crashed(WorkerCrash)
  }

  private typealias Pipe = (reader: Descriptor, writer: Descriptor)

  private static let keptErrors = 16 << 10

  private let id: pid_t
  /// Both ends stay open here, so that writing to a worker that has gone raises no signal.
  private let jobs: Pipe
  private let messages: Descriptor
  private let errors: Descriptor
  private let crashReports: Descriptor
  private let forwardsOutput: Bool
  private var framer = LineFramer(limit: .max)
  private var errorTail: [UInt8] = []
  private var timeout = Duration.zero
  private var hasHung = false
  private var status: Int32?

  /// `prepare` runs in the copy, to close what that must not hold.
  init(options: WorkerOptions, prepare: () -> Void, work: @escaping Work) throws(FacetError) {
    let pipes: [Pipe]
    do throws(SystemError) {
      pipes = try (0..<4).map { _ throws(SystemError) in try Descriptor.makePipe() }
      id = try systemCall { facet_fork() }
    } catch {
      throw error.failure("cannot start a worker process")
    }
    (jobs, messages, errors, crashReports) = (pipes[0], pipes[1].reader, pipes[2].reader, pipes[3].reader)
    forwardsOutput = options.forwardsOutput
    guard id != 0 else {
      prepare()
      for end in [jobs.writer, messages, errors, crashReports] { end.close() }
      dup2(pipes[2].writer.number, STDERR_FILENO)
      if !forwardsOutput { dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) }
      Self.liveOnNewThread {
        FeatureTracker.handleCrashes()
        facet_report_crashes(pipes[3].writer.number, options.findsSourceLines)
        try? Watchdog.exitingOnSignal { try Self.serve(pipes[0].reader, to: pipes[1].writer, work: work) }
        ChildProcess.endAll()
      }
    }
    for pipe in pipes.dropFirst() {
      pipe.writer.close()
      pipe.reader.makeNonBlocking()
    }
  }

  deinit {
    end()
    closePipes()
  }

  /// What to wait for while it has a job.
  var descriptors: [Descriptor] { [messages, errors] }

  func closePipes() { for end in [jobs.reader, jobs.writer, messages, errors, crashReports] { end.close() } }

  func start(_ job: Value, timeout: Duration) {
    (self.timeout, errorTail) = (timeout, [])
    try? jobs.writer.write(Value.array([job, .double(timeout.inSeconds)]).json + "\n")
  }

  /// Takes what it has said since the last call, and returns how its job ended if it has.
  func read(into events: inout [Value]) -> Ending? {
    let bytes = try? messages.read(upTo: 1 << 16)
    readErrors()
    guard bytes != [] else {
      let status = reap()
      readErrors()
      let report = String(decoding: (try? crashReports.read(upTo: 1 << 16)) ?? [], as: UTF8.self)
      return .crashed(
        WorkerCrash(
          report: report, errors: String(decoding: errorTail, as: UTF8.self), status: status,
          hungFor: hasHung ? timeout : nil))
    }
    var ending: Ending?
    framer.feed(bytes ?? []) { line in
      guard let (kind, content) = try? line.get().object?.first else { return }
      switch kind {
      case "event": events.append(content)
      case "hung": hasHung = true
      case "failed": ending = (try? content.decoded()).map(Ending.failed)
      default: ending = .finished(isReusable: content == true)
      }
    }
    return ending
  }

  /// Has it end its programs and exit, and waits for that.
  private func end() {
    guard status == nil else { return }
    kill(id, SIGTERM)
    let deadline = ContinuousClock.now + .seconds(3)
    while (try? messages.read(upTo: 1 << 16)) != [], ContinuousClock.now < deadline {
      _ = Descriptor.wait(toRead: [messages], timeout: deadline - .now)
    }
    kill(id, SIGKILL)
    _ = reap()
  }

  private func reap() -> Int32 {
    var raw: Int32 = 0
    _ = try? systemCall { waitpid(id, &raw, 0) }
    let status = raw & 0x7F == 0 ? (raw >> 8) & 0xFF : 128 + (raw & 0x7F)
    self.status = status
    return status
  }

  private func readErrors() {
    guard let bytes = try? errors.read(upTo: 1 << 16), !bytes.isEmpty else { return }
    if forwardsOutput { try? Descriptor.standardError.write(bytes) }
    errorTail = (errorTail + bytes).suffix(Self.keptErrors)
  }

  /// Runs `life` and exits. On Linux, Swift's locks remember each thread's id, which a fork changes, so the thread that
  /// forked would deadlock at the first lazy global or `Mutex` that another thread wants at the same moment.
  private static func liveOnNewThread(_ life: @escaping () -> Void) -> Never {
    nonisolated(unsafe) let life = life
    do {
      try WorkerThread.start {
        life()
        _exit(0)
      }
    } catch {
      try? Descriptor.standardError.write(error.message + "\n")
      _exit(1)
    }
    while true { pause() }
  }

  /// The copy's whole life.
  private static func serve(_ jobs: Descriptor, to messages: Descriptor, work: Work) throws {
    let output = Locked(messages)
    let say: @Sendable (Value) -> Void = { message in output.withLock { try? $0.write(message.json + "\n") } }
    let detector = try HangDetector { say(["hung": true]) }
    var framer = LineFramer(limit: .max)
    while let bytes = try jobs.read(upTo: 1 << 16), !bytes.isEmpty {
      framer.feed(bytes) { line in
        do {
          FeatureTracker.forgetLastAction()
          let parts = try line.get().array ?? []
          let isReusable = try detector.watching(limit: .seconds(parts[1].double ?? 0)) {
            try work(parts[0]) { say(["event": $0]) }
          }
          facet_flush()
          say(["finished": .bool(isReusable)])
        } catch {
          say(["failed": (try? Value(encoding: FacetError(error))) ?? .null])
        }
      }
    }
  }
}
