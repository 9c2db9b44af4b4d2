extension WorkspaceHost {
  /// A terminal in raw mode, where Ctrl+C is a byte that somebody must read rather than a signal.
  ///
  /// Another thread calls it, so that a run whose host is stuck can still be ended.
  public protocol Keyboard: AnyObject, Sendable {
    /// `SIGINT` once Ctrl+C has been read, and `SIGHUP` once the terminal has gone.
    var endingSignal: Int32? { get }

    /// The file descriptors to read on that thread. The keys are asked for only while the host is stuck.
    func descriptors(includingKeys: Bool) -> [Int32]

    /// Reads from those of them that are `ready`, and keeps any keys for the front end.
    func read(_ ready: [Int32])
  }

  /// Has a keyboard read while the host's thread is stuck, or with `nil` no longer.
  public func watch(_ keyboard: (any Keyboard)?) { watchdog?.set(keyboard: keyboard) }
}
