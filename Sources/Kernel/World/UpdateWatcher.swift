/// Watches features at work, on whatever thread they work.
package protocol UpdateWatcher: Sendable {
  /// Whether to apply an action. Refusing is how a runaway loop is broken.
  func admits(_ action: any Codable & Sendable, feature: String) -> Bool

  /// This thread is about to run the feature's update for an action, or else its view. Calls can nest.
  func enter(feature: String, action: (any Codable & Sendable)?)

  /// The code of the last `enter` on this thread has returned.
  func leave()
}

extension UpdateWatcher {
  package func admits(_ action: any Codable & Sendable, feature: String) -> Bool { true }
  package func enter(feature: String, action: (any Codable & Sendable)?) {}
  package func leave() {}
}

/// A world's watchers and tracer, and the feature that they are told of.
package final class FeatureWatcher: Sendable {
  private let watchers: [any UpdateWatcher]
  private let tracer: (any Tracer)?
  private let feature: String

  init(watchers: [any UpdateWatcher], tracer: (any Tracer)?, feature: String) {
    self.watchers = watchers
    self.tracer = tracer
    self.feature = feature
  }

  /// One call does both, so that a large action is boxed once.
  func enter(ifAdmitting action: any Codable & Sendable) -> Bool {
    for watcher in watchers where !watcher.admits(action, feature: feature) { return false }
    enter(action: action)
    return true
  }

  package func enter(action: (any Codable & Sendable)? = nil) {
    for watcher in watchers { watcher.enter(feature: feature, action: action) }
  }

  package func leave() { for watcher in watchers { watcher.leave() } }

  var isTracing: Bool { tracer?.isTracing == true }

  func trace<State: Encodable>(_ action: some Encodable, from old: State, to new: State) {
    if let tracer, tracer.isTracing { tracer.trace(action, from: old, to: new, feature: feature) }
  }
}
