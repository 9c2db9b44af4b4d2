import FacetSystem

extension Connection {
  /// Receives what one read of a file descriptor gives. One that fails has ended.
  public func read(from descriptor: Int32) {
    do {
      guard let bytes = try Descriptor(descriptor).read(upTo: 1 << 16) else { return }
      if bytes.isEmpty { endInput() } else { receive(bytes) }
    } catch {
      endInput()
    }
  }
}
