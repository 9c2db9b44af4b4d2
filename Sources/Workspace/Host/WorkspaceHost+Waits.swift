import FacetSystem

extension WorkspaceHost {
  /// What ends the host's sleep, besides a change in the workspace.
  public struct Waits: Sendable {
    private(set) var readers: [Descriptor] = []
    private(set) var writers: [Descriptor] = []
    private(set) var deadline: ContinuousClock.Instant?

    /// Wakes once a file descriptor can be read without blocking, or has been closed.
    public mutating func wake(whenReadable descriptor: Int32) { readers.append(Descriptor(descriptor)) }

    /// Wakes once a file descriptor has room. One that is also read must be non-blocking, as the host does not
    /// say for which of the two it is ready.
    public mutating func wake(whenWritable descriptor: Int32) { writers.append(Descriptor(descriptor)) }

    /// Wakes by a moment, if there is one.
    public mutating func wake(at moment: ContinuousClock.Instant?) {
      if let moment { deadline = min(moment, deadline ?? moment) }
    }
  }
}
