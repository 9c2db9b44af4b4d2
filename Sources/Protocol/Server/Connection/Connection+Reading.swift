import FacetSystem

extension Connection {
  /// Receives what one read gives. A descriptor that fails has ended.
  package func read(from descriptor: Descriptor) {
    do {
      guard let bytes = try descriptor.read(upTo: 1 << 16) else { return }
      if bytes.isEmpty { endInput() } else { receive(bytes) }
    } catch {
      endInput()
    }
  }
}
