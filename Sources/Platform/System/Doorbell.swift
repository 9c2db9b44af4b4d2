import FacetCSystem
import FacetKernel

/// Wakes a thread that sleeps in ``Descriptor/wait(toRead:toWrite:timeout:)``: from another thread, or for a signal.
package final class Doorbell: Sendable {
  /// Readable from a ring until it is answered.
  package let descriptor: Descriptor
  private let button: Descriptor
  private let signals: [Int32]

  /// Creates a bell that the given signals also ring, in place of their usual effect, for as long as it lives.
  package init(signals: [Int32] = []) throws(FacetError) {
    do {
      (descriptor, button) = try Descriptor.makePipe()
    } catch {
      throw error.failure("cannot open a pipe")
    }
    self.signals = signals
    descriptor.makeNonBlocking()
    button.makeNonBlocking()
    for signal in signals { facet_forward_signal(signal, button.number) }
  }

  deinit {
    for signal in signals { facet_stop_forwarding_signal(signal) }
    button.close()
    descriptor.close()
  }

  /// Whether it has been rung, and not answered.
  package var isRinging: Bool { !Descriptor.wait(toRead: [descriptor], timeout: .zero).isEmpty }

  package func ring() { _ = try? button.writeSome([0]) }

  /// Silences the bell, and returns the signals that rang it.
  @discardableResult
  package func answer() -> [Int32] {
    let rings = (try? descriptor.read(upTo: 1024)) ?? []
    return rings.filter { $0 != 0 }.map(Int32.init)
  }
}
