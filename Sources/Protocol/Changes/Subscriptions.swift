import FacetWorkspace

/// What one client has asked to hear of its viewer's features.
final class Subscriptions {
  /// Present once the client shows its viewer.
  var feed: ViewerFeed?

  private let viewer: Viewer
  /// In the order of subscribing, so that output is the same on every run.
  private var subscribers: [Subscriber] = []
  private var revision: Int

  init(to viewer: Viewer) {
    self.viewer = viewer
    revision = viewer.revision
  }

  var isEmpty: Bool { subscribers.isEmpty && feed == nil }

  subscript(feature: String) -> Subscriber? { subscribers.first { $0.feature.id == feature } }

  func add(_ feature: Pane, wants: Subscriber.Wants) -> Subscriber {
    let subscriber = Subscriber(feature, wants: wants, seq: remove(feature.id)?.seq ?? 0)
    subscribers.append(subscriber)
    return subscriber
  }

  @discardableResult
  func remove(_ feature: String) -> Subscriber? {
    subscribers.firstIndex { $0.feature.id == feature }.map { subscribers.remove(at: $0) }
  }

  /// Ends a subscription that was never answered.
  func withdraw(_ subscriber: Subscriber) { subscribers.removeAll { $0 === subscriber } }

  /// Takes the workspace's word of what has changed, and returns whether the client has yet to hear of any.
  func noteChanges() -> Bool {
    if exchange(&revision, with: viewer.revision) != viewer.revision { followInstances() }
    for feature in viewer.takeChanged() { self[feature.id]?.isStale = true }
    return subscribers.contains(where: \.isStale) || feed?.isStale == true
  }

  func takeChanges(warn: (String) -> Void) -> [Message] {
    let changes = subscribers.compactMap { subscriber -> Message? in
      do {
        return try subscriber.takeChange()
      } catch {
        warn("a change of \(subscriber.feature.id.quoted) cannot be sent: \(error)")
        return nil
      }
    }
    // After the views, as it may name their nodes.
    return changes + [feed?.takeChange()].compactMap(\.self)
  }

  /// A subscription goes on with a feature that was started again, and ends with one that has gone.
  private func followInstances() {
    subscribers = subscribers.filter { subscriber in
      guard let feature = try? viewer.feature(subscriber.feature.id) else { return false }
      if feature !== subscriber.feature { (subscriber.feature, subscriber.isStale) = (feature, true) }
      return true
    }
  }
}
