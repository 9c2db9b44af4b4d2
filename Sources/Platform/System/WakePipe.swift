import FacetCSystem
import FacetValues

/// Wakes a thread that sleeps in ``Descriptor/wait(toRead:toWrite:timeout:)``: from another thread, or for a signal.
public final class WakePipe: Sendable {
  /// Readable from a wake until it is reset.
  public let descriptor: Descriptor
  private let writer: Descriptor
  private let signals: [Int32]

  /// Creates a pipe that the given signals also wake, in place of their usual effect. Of several pipes for one
  /// signal, the newest gets it.
  public init(signals: [Int32] = []) throws(FacetError) {
    do {
      (descriptor, writer) = try Descriptor.makePipe()
    } catch {
      throw error.failure("cannot open a pipe")
    }
    self.signals = signals
    descriptor.makeNonBlocking()
    writer.makeNonBlocking()
    for signal in signals { facet_forward_signal(signal, writer.number) }
  }

  deinit {
    releaseSignals()
    writer.close()
    descriptor.close()
  }

  /// Whether it has been woken, and not reset.
  package var isAwake: Bool { !Descriptor.wait(toRead: [descriptor], timeout: .zero).isEmpty }

  package func wake() { _ = try? writer.writeSome([0]) }

  /// Empties the pipe, and returns the signals that woke it.
  @discardableResult
  public func reset() -> [Int32] {
    let bytes = (try? descriptor.read(upTo: 1024)) ?? []
    return bytes.filter { $0 != 0 }.map(Int32.init)
  }

  /// Gives its signals back to whatever had them before, as releasing it does.
  package func releaseSignals() {
    for signal in signals { facet_stop_forwarding_signal(signal, writer.number) }
  }
}
