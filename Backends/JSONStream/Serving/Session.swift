import FacetWire
import FacetWorkspace

/// A started workspace, and what one client has asked to hear of it.
final class Session {
  static let protocolVersion = 1

  let workspace: Workspace
  let calls: ClientCalls
  /// The capabilities that the client answers.
  let handles: Set<String>
  private(set) var remotes: [String: any RunningFeature] = [:]
  /// In the order of subscribing, so that output is the same on every run.
  private var subscribers: [Subscriber] = []
  private let activity = Activity()

  init(_ factory: WorkspaceFactory, handles: Set<String>, inbox: Inbox) throws(FacetError) {
    self.handles = handles
    calls = ClientCalls(inbox: inbox)
    var options = Workspace.Options()
    options.activity = activity
    options.onChange = { inbox.post() }
    options.interceptors = [
      { [calls] call, next in
        handles.contains(call.capability) ? try await calls.respond(to: call) : try await next(call)
      }
    ]
    options.handlers.register(HostApp.Exit.self) { exit, _ in
      _ = try exit.checkedStatus()
      inbox.post(.exit(exit))
      return Done()
    }
    workspace = try factory.makeWorkspace(options)
    workspace.features.forEach(adopt)
  }

  /// Whether an effect is still running. Subscriptions never end by themselves, and do not count.
  var hasEffects: Bool { activity.unfinished.contains { $0.kind == .effect } }

  var hasSubscribers: Bool { !subscribers.isEmpty }

  func adopt(_ feature: MountedFeature) {
    remotes[feature.id] = feature.plugin.reflection == nil ? feature.running : nil
  }

  func close(_ id: String) throws(FacetError) {
    try workspace.close(id)
    remotes[id] = nil
    unsubscribe(from: id)
  }

  func subscribe(to feature: MountedFeature, wantsView: Bool) -> Subscriber {
    let subscriber = Subscriber(feature, wantsView: wantsView, seq: unsubscribe(from: feature.id)?.seq ?? 0)
    subscribers.append(subscriber)
    return subscriber
  }

  func subscriber(to id: String) -> Subscriber? { subscribers.first { $0.feature.id == id } }

  @discardableResult
  func unsubscribe(from id: String) -> Subscriber? {
    subscribers.firstIndex { $0.feature.id == id }.map { subscribers.remove(at: $0) }
  }

  /// Takes the workspace's word of what has changed, and returns whether the client has yet to hear of any.
  func noteChanges() -> Bool {
    for feature in workspace.takeChanged() { subscriber(to: feature.id)?.isStale = true }
    return subscribers.contains(where: \.isStale)
  }

  func takeChanges(warn: (String) -> Void) -> [Message] {
    subscribers.compactMap { subscriber in
      do {
        return try subscriber.takeChange()
      } catch {
        warn("a change of \(subscriber.feature.id.quoted) cannot be sent: \(error)")
        return nil
      }
    }
  }
}
