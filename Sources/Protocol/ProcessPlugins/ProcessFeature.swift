import FacetSystem
import FacetUI

extension Plugin {
  /// Creates the plugin that a manifest with a `command` describes.
  ///
  /// - Parameters:
  ///   - manifest: Its manifest.
  ///   - callTimeout: How long its program may leave a call unanswered.
  package init(process manifest: Manifest, callTimeout: Duration = .seconds(5)) {
    self.init(manifest: manifest) { try ProcessFeature(manifest, context: $0, callTimeout: callTimeout) }
  }
}

/// A feature that another program runs. Nothing but stopping it ever waits for that program.
final class ProcessFeature: RunningFeature {
  private let plugin: String
  private let feature: String
  private let supervisor: Supervisor
  private let shown = Locked<(revision: Int, pane: Node)?>(nil)

  init(_ manifest: Manifest, context: FeatureContext, callTimeout: Duration) throws {
    guard case .process(let command, let directory) = manifest.implementation else {
      throw FacetError(.invalid, "the manifest of \(manifest.id.quoted) has no 'command'")
    }
    if let version = context.snapshot?.version, version != 1 {
      throw UnusableSnapshot("it is version \(version) of a Swift feature's state")
    }
    let world = context.makeWorld(Handlers())
    plugin = manifest.id
    feature = world.feature
    let conversation = Conversation(
      initializeParams: ["protocol": 1, "feature": .string(feature), "settings": .object(context.settings)],
      state: context.snapshot?.state, restoresState: manifest.persists || context.snapshot != nil,
      callTimeout: callTimeout)
    let launch = Launch(command, directory: directory, environment: context.environment, input: .pipe)
    supervisor = try Supervisor(launch, conversation: conversation, context: context, world: world)
  }

  var state: Value { supervisor.read(\.state) ?? .null }
  var isBusy: Bool { supervisor.read { $0.awaited != nil } }

  var root: Node {
    shown.withLock { shown in
      let current: (revision: Int, pane: Node) = supervisor.read { conversation in
        shown.flatMap { $0.revision == conversation.revision ? $0 : nil } ?? (
          conversation.revision, conversation.pane
        )
      }
      shown = current
      return current.pane
    }
  }

  func send(_ action: String, arguments: Value.Object) throws(FacetError) -> EventTask {
    try forward(
      "send", ["action": .string(action), "args": .object(arguments)], summary: "the action \(action.quoted)")
  }

  func dispatch(_ event: Node.Event) throws(FacetError) -> EventTask {
    guard supervisor.read({ $0.view?.givenIDs.contains(event.target) }) == true else {
      guard root.first(where: { $0.id == event.target }) != nil else {
        throw FacetError(.notFound, "there is no node with the id \(event.target.quoted)")
      }
      guard !event.isIncidental else { return .done }
      throw FacetError(
        .invalid, "the node \(event.target.quoted) takes no events, as the plugin gave it no id")
    }
    if event.kind == .window, supervisor.read({ $0.view?.wholeListIDs.contains(event.target) }) == true {
      return .done
    }
    return try forward(
      "event", ["target": .string(event.target), "type": .string(event.kind.rawValue), "value": event.value],
      summary: "the event \(event.kind.rawValue.quoted) on \(event.target.quoted)", event: event)
  }

  func snapshot() -> Snapshot? {
    supervisor.read(\.state).map { Snapshot(plugin: plugin, version: 1, state: $0) }
  }

  func stop() { supervisor.stop() }

  private func forward(_ method: String, _ params: Value.Object, summary: String, event: Node.Event? = nil)
    throws(FacetError) -> EventTask
  {
    var params = params
    params["feature"] = .string(feature)
    return try supervisor.call { conversation throws(FacetError) in
      if conversation.isOver {
        throw FacetError(
          .unavailable, "the plugin has stopped\(conversation.failure.map { ": it \($0.reason)" } ?? "")")
      }
      return conversation.call(method, params, summary: summary, event: event)
    }
  }
}
