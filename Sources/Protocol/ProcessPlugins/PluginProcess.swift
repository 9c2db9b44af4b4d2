import FacetKernel
import FacetSystem

/// One run of a plugin's program: it moves bytes between the pipes and the conversation.
struct PluginProcess {
  /// How long a program may take to leave by itself, once its input or its output has ended.
  private static let exitTimeout = Duration.milliseconds(250)

  private(set) var errorTail = ErrorTail()
  private let supervisor: Supervisor
  private let child: ChildProcess
  private var openPipes: [Descriptor]
  private var framer = LineFramer()

  init(_ launch: Launch, for supervisor: Supervisor) throws(FacetError) {
    self.supervisor = supervisor
    do {
      child = try ChildProcess(launch)
    } catch {
      throw FacetError(.failed, "did not start: \(error)")
    }
    openPipes = [child.output, child.errors].compactMap { $0 }
    for pipe in openPipes + [child.input].compactMap({ $0 }) { pipe.makeNonBlocking() }
  }

  /// Returns when the supervisor ends the run, or with why the program failed. Either way the program has been reaped.
  mutating func run() -> FacetError? {
    defer {
      child.end()
      _ = readErrors()
      pass(on: errorTail.finishLine())
    }
    do {
      while !supervisor.shouldStop { try pump() }
    } catch {
      return error
    }
    supervisor.prepareRelaunch()
    child.closeInput()
    child.wait(timeout: Self.exitTimeout)
    return nil
  }

  private mutating func pump() throws(FacetError) {
    let hasUnsent = write()
    let deadline = try supervisor.apply { conversation throws(FacetError) in
      try conversation.expire(at: .now)
    }
    guard !supervisor.shouldStop else { return }
    let ready = Descriptor.wait(
      toRead: openPipes + [child.exited, supervisor.wakePipe.descriptor],
      toWrite: hasUnsent ? [child.input].compactMap { $0 } : [],
      timeout: [deadline, supervisor.runDeadline].compactMap { $0 }.min().map { $0 - .now })
    supervisor.wakePipe.reset()
    if !readErrors() { openPipes.removeAll { $0 == child.errors } }

    // What it wrote before it exited still counts, so an exit is only believed once the output is drained.
    let bytes = Self.read(child.output)
    if let bytes, !bytes.isEmpty { return try receive(bytes) }
    guard bytes != nil || ready.contains(child.exited) else { return }
    guard let status = child.wait(timeout: Self.exitTimeout) else {
      throw FacetError(.failed, "closed its stdout")
    }
    throw FacetError(.failed, "exited with status \(status)")
  }

  /// Returns whether bytes are left for which the pipe has no room.
  private func write() -> Bool {
    guard let input = child.input else { return false }
    return supervisor.conversation.change { conversation in
      guard !conversation.unsent.isEmpty else { return false }
      // A program that no longer reads will be found out by its exit or its silence.
      conversation.unsent.removeFirst(
        (try? input.writeSome(conversation.unsent[...])) ?? conversation.unsent.count)
      return !conversation.unsent.isEmpty
    }
  }

  private mutating func receive(_ bytes: [UInt8]) throws(FacetError) {
    var lines: [LineFramer.Line] = []
    framer.feed(bytes) { lines.append($0) }
    // A large view is made, and the last one freed, outside the lock that every frame needs.
    var views = [supervisor.conversation.read(\.view)]
    for line in lines { views.append(PluginView(renderedBy: line, after: views.last { $0 != nil } ?? nil)) }
    try supervisor.apply { conversation throws(FacetError) in
      for (line, view) in zip(lines, views.dropFirst()) {
        try conversation.receive(line, prepared: view, at: .now)
      }
    }
    withExtendedLifetime(views) {}
  }

  /// Returns whether there may be more.
  private mutating func readErrors() -> Bool {
    guard let bytes = Self.read(child.errors) else { return true }
    pass(on: errorTail.append(bytes))
    return !bytes.isEmpty
  }

  private func pass(on errorLines: [String]) {
    errorLines.forEach(supervisor.log)
    supervisor.conversation.errorLines.withLock { $0 = errorTail.lastLines }
  }

  /// Nothing if there is nothing yet, and no bytes at the end.
  private static func read(_ pipe: Descriptor?) -> [UInt8]? {
    do { return try pipe?.read(upTo: 1 << 16) } catch { return [] }
  }
}
