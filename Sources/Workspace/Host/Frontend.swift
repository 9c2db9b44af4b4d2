/// A backend at work. The host calls it on its own thread, which all front ends share, so it must not block.
///
/// In each turn the host sleeps, lets every front end take its input, and then lets each show what has changed.
/// An error from the first front end ends the run; one from another closes only that one.
public protocol Frontend: AnyObject {
  /// Says what it waits for in the next sleep. A change in the workspace wakes the host by itself.
  func addWaits(to waits: inout WorkspaceHost.Waits)

  /// Reads from those of its descriptors that are `ready`, and passes on what the user did.
  func takeInput(ready: [Int32]) throws

  /// Shows what has changed, if anything has. It is also called once before the first sleep.
  func show() throws

  /// Set once it is done. The run ends with the first front end's; any other is only closed.
  var exitStatus: Int32? { get }

  /// A toolkit's loop, to run in place of the host's once every front end has started. One in a run may have one.
  var loop: WorkspaceHost.Loop? { get }

  /// Says that it will not be shown again, while the features can still be read.
  func finish()

  /// Gives back what it took, such as a terminal. At the end of a run, state has been saved by now.
  func close()
}

extension Frontend {
  /// Waits for nothing.
  public func addWaits(to waits: inout WorkspaceHost.Waits) {}

  /// Does nothing.
  public func takeInput(ready: [Int32]) {}

  /// None, so the host runs its own.
  public var loop: WorkspaceHost.Loop? { nil }

  /// Does nothing.
  public func finish() {}

  /// Does nothing.
  public func close() {}
}
