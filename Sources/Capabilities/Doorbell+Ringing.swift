import FacetSystem

extension Doorbell {
  /// Whether it has been rung, and not answered.
  var isRinging: Bool { !Descriptor.wait(toRead: [descriptor], timeout: .zero).isEmpty }
}
