/// Watches features at work, on whatever thread they work.
package protocol Monitor: Sendable {
  /// Whether to apply an action. Refusing is how a runaway loop is broken.
  func admits(_ action: any Codable & Sendable, feature: String) -> Bool

  /// This thread is about to run the feature's update or view. Calls can nest, through topics.
  func enter(feature: String)

  /// The code of the last `enter` on this thread has returned.
  func leave()
}

extension Monitor {
  package func admits(_ action: any Codable & Sendable, feature: String) -> Bool { true }
  package func enter(feature: String) {}
  package func leave() {}
}

/// A monitor, and the feature that it is told of.
package final class Watch: Sendable {
  private let monitor: any Monitor
  private let feature: String

  init(monitor: any Monitor, feature: String) {
    self.monitor = monitor
    self.feature = feature
  }

  func admit(_ action: some Codable & Sendable) -> Bool {
    monitor.admits(action, feature: feature)
  }

  package func enter() { monitor.enter(feature: feature) }
  package func leave() { monitor.leave() }
}
