import FacetApp
import FacetSystem

/// Runs a tool, and builds and starts it again whenever its source is saved.
final class Supervisor {
  /// A build of the tool that has been started.
  private struct Tool {
    let process: ChildProcess
    let programStamp: [Int]
    /// The session's, from before it started.
    let handoverStamp: [Int]
  }

  /// The tool has ended by its user's wish.
  private struct Quit: Error {
    let status: Int32
  }

  private static let crashes = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGKILL].map { 128 + $0 }

  private let builder: Builder
  private let arguments: [String]
  private let sources: SourceWatcher
  private let session: DevSession
  private var tool: Tool?
  /// The last signal that was passed on to the tool.
  private var signal: Int32?
  private var console: Console { builder.console }

  init(_ builder: Builder, arguments: [String]) throws(FacetError) {
    (self.builder, self.arguments, sources) = (builder, arguments, try SourceWatcher(root: builder.root))
    let base = [builder.console.environment["XDG_RUNTIME_DIR"], builder.console.environment["TMPDIR"]]
      .compactMap(\.self).first(where: FileSystem.isDirectory)
    let folder = FilePath.join(base ?? "/tmp", "facet-dev-\(UInt64.random(in: 0 ... .max).hex(digits: 16))")
    guard mkdir(folder, 0o700) == 0 else {
      throw SystemError().failure("cannot create the folder \(folder.quoted)")
    }
    session = DevSession(folder: folder)
  }

  /// Returns the tool's exit status.
  func run() throws -> Int32 {
    defer {
      _ = stopTool()
      try? FileManager.default.removeItem(atPath: session.folder)
    }
    builder.attendant = ({ [unowned self] in descriptors }, { [unowned self] in try attend(progress: $0) })
    do {
      while true {
        try buildAndStart()
        try awaitSave()
      }
    } catch let quit as Quit {
      return quit.status
    }
  }

  private func buildAndStart() throws {
    try session.announce(.running)
    if tool == nil { console.show(progress: "Building \(FilePath.name(of: builder.root))") }
    do {
      try sources.follow(builder.prepare(), usesKit: builder.kit != nil)
      try builder.build()
    } catch  where error is BuildFailure || error is FacetError && hasShownTool {
      guard hasShownTool || console.isInteractive else { throw error }
      try session.announce(.failed(errors: (error as? BuildFailure)?.summary ?? "\(error)"))
      guard tool == nil else { return }
      console.show("\(error)")
      return console.remark("the build failed; save a file to try again, or press Ctrl+C")
    }
    let program = try builder.program()
    let stamp = FileSystem.stamp(of: program)
    guard stamp != tool?.programStamp else { return try session.announce(.idle) }
    // Any other status means that its user quit just then.
    if let status = stopTool(), status != 128 + SIGTERM || signal != nil { try judge(status, wasShown: true) }
    try console.checkSignals()
    try session.announce(.idle)
    // The runtime would otherwise wait for a key after a crash.
    let backtrace = ["SWIFT_BACKTRACE": console.environment["SWIFT_BACKTRACE"] ?? "interactive=no"]
    let before = session.handoverStamp
    let process = try console.start(
      [program] + arguments, adding: session.environment.merging(backtrace) { $1 })
    (tool, signal) = (Tool(process: process, programStamp: stamp, handoverStamp: before), nil)
  }

  /// A running tool follows its config by itself. One that could not start may have been waiting for just that.
  private func awaitSave() throws {
    while true {
      if let change = try sources.takeChange(), change == .source || tool == nil { return }
      _ = Descriptor.wait(toRead: descriptors + [sources.descriptor])
      try attend(progress: nil)
    }
  }

  /// Whether any build has run a workspace, as a command such as `check` does not.
  private var hasShownTool: Bool { !session.handoverStamp.isEmpty }

  private var descriptors: [Descriptor] {
    [console.signals.descriptor] + (tool.map { [$0.process.exited] } ?? [])
  }

  /// Deals with signals, and with the end of the tool.
  private func attend(progress: String?) throws {
    guard let running = tool else {
      if let progress { console.show(progress: progress) }
      return try console.checkSignals()
    }
    passSignals(to: running.process)
    guard running.process.status != nil, let status = stopTool() else { return }
    try judge(status, wasShown: session.handoverStamp != running.handoverStamp)
  }

  private func passSignals(to process: ChildProcess) {
    for number in console.signals.reset() {
      kill(process.id, number)
      signal = number
    }
  }

  /// Ends with the tool, unless that is for a fault which an edit may mend.
  private func judge(_ status: Int32, wasShown: Bool) throws(Quit) {
    let hasCrashed = Self.crashes.contains(status)
    let isFault = hasCrashed || !wasShown && (1...2).contains(status)
    guard isFault, signal == nil, hasShownTool || hasCrashed && console.isInteractive else {
      throw Quit(status: status)
    }
    console.remark(
      "the tool \(hasCrashed ? "crashed" : "could not start"); save a file to try again, or press Ctrl+C")
  }

  /// Asks the tool to end as it does for any signal, which saves its state. Returns its status.
  private func stopTool() -> Int32? {
    guard let process = tool.take()?.process else { return nil }
    kill(process.id, SIGTERM)
    while process.status == nil {
      _ = Descriptor.wait(toRead: [process.exited, console.signals.descriptor])
      passSignals(to: process)
    }
    process.end()
    console.mendTerminal()
    return process.status
  }
}
