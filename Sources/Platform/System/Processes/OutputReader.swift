import FacetValues

/// Reads a child's piped output as it comes, and then its status.
package struct OutputReader: Sendable {
  package struct Chunk: Sendable {
    package var stdout: [UInt8] = []
    package var stderr: [UInt8] = []
    /// Present once the child has exited.
    package var status: Int?
  }

  private let child: ChildProcess
  private var open: [Descriptor]

  package init(_ child: ChildProcess) {
    self.child = child
    open = [child.output, child.errors].compactMap { $0 }
  }

  /// Blocks until there is output, or the child has exited and its pipes are closed: that chunk has the
  /// status. Returns `nil` once `deadline` has passed or one of the `interruptions` is readable.
  package mutating func next(until deadline: ContinuousClock.Instant? = nil, interruptions: [Descriptor] = [])
    -> Chunk?
  {
    while true {
      if open.isEmpty, let status = child.status { return Chunk(status: Int(status)) }
      let remaining = deadline.map { $0 - .now }
      if let remaining, remaining <= .zero { return nil }
      let watched = (open.isEmpty ? [child.exited] : open) + interruptions
      let ready = Descriptor.wait(toRead: watched, timeout: remaining)
      if ready.contains(where: interruptions.contains) { return nil }
      let chunk = Chunk(stdout: read(child.output, if: ready), stderr: read(child.errors, if: ready))
      if !chunk.stdout.isEmpty || !chunk.stderr.isEmpty { return chunk }
    }
  }

  /// What is in the pipes by now. They are not read again, as whatever still holds them may write for ever.
  package mutating func takeRest() -> Chunk {
    defer { open = [] }
    let ready = open.isEmpty ? [] : Descriptor.wait(toRead: open, timeout: .zero)
    return Chunk(stdout: read(child.output, if: ready), stderr: read(child.errors, if: ready))
  }

  private mutating func read(_ pipe: Descriptor?, if ready: [Descriptor]) -> [UInt8] {
    guard let pipe, ready.contains(pipe) else { return [] }
    let bytes = (try? pipe.read(upTo: 1 << 16)) ?? []
    if bytes.isEmpty { open.removeAll { $0 == pipe } }
    // A copy of a short read gives back the room that it did not use.
    return bytes.count < 1 << 15 ? bytes.withUnsafeBufferPointer { Array($0) } : bytes
  }
}

extension ChildProcess {
  /// Blocks until the child has exited or `timeout` has passed, then ends its group. Returns what it wrote.
  package func collectOutput(timeout: Duration) -> (output: OutputReader.Chunk, hasTimedOut: Bool) {
    defer { end() }
    let deadline = ContinuousClock.now + timeout
    var (reader, output) = (OutputReader(self), OutputReader.Chunk())
    while let chunk = reader.next(until: deadline) {
      output.stdout += chunk.stdout
      output.stderr += chunk.stderr
      guard let status = chunk.status else { continue }
      output.status = status
      return (output, false)
    }
    return (output, true)
  }
}
