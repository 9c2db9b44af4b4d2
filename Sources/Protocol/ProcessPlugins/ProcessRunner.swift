import FacetSystem
import FacetUI

extension Plugin {
  /// Creates the plugin that a manifest with a `command` describes.
  ///
  /// - Parameters:
  ///   - manifest: Its manifest.
  ///   - callTimeout: How long its program may leave a call unanswered.
  ///   - observer: Hears what the program does.
  package init(
    process manifest: Manifest, callTimeout: Duration = .seconds(5), observer: (any PluginObserver)? = nil
  ) {
    self.init(manifest: manifest) { context in
      guard case .process(let command, let directory) = manifest.implementation else {
        throw FacetError(.invalid, "the manifest of \(manifest.id.quoted) has no 'command'")
      }
      let conversation = try SharedConversation(
        manifest, context: context, callTimeout: callTimeout, isObserved: observer != nil)
      var environment = context.environment
      environment["FACET_PLUGIN"] = manifest.id
      let launch = Launch(command, directory: directory, environment: environment, input: .pipe)
      return ProcessRunner(
        manifest, conversation,
        supervisor: try Supervisor(launch, conversation: conversation, observer: observer))
    }
  }

  /// Creates a process plugin that runs no program. Its features do only what ``ProcessRunner/replay(_:)`` says.
  package init(replaying manifest: Manifest) {
    self.init(manifest: manifest) {
      ProcessRunner(
        manifest, try SharedConversation(manifest, context: $0, callTimeout: nil), supervisor: nil)
    }
  }
}

/// What a watched plugin leaves to the one that replaces it, as when its manifest is saved.
private struct CarriedState {
  let settings: Value.Object
  let state: Value
}

extension SharedConversation {
  fileprivate convenience init(
    _ manifest: Manifest, context: FeatureContext, callTimeout: Duration?, isObserved: Bool = false
  ) throws(UnusableSnapshot) {
    if let version = context.snapshot?.version, version != 1 {
      throw UnusableSnapshot("it is version \(version) of a Swift feature's state")
    }
    let world = context.makeWorld(Handlers())
    var params: Value.Object = [
      "protocol": 1, "feature": .string(world.feature), "settings": .object(context.settings),
    ]
    // A recording has a virtual clock too, but a person is at the keys.
    params["simulated"] = world.clock is VirtualClock && !isObserved ? true : nil
    let carried = (context.carriedState as? CarriedState).flatMap {
      $0.settings == context.settings ? $0.state : nil
    }
    let state = carried ?? context.snapshot?.state
    let conversation = Conversation(
      initializeParams: params, state: state, restoresState: manifest.persists || state != nil,
      callTimeout: callTimeout, time: { [clock = world.clock] in .double(clock.now.timeIntervalSince1970) })
    self.init(conversation, context: context, world: world)
  }
}

extension Manifest {
  /// Differs once a watched file has been saved.
  fileprivate var watchedStamps: [[Int]] { watchedFiles.map(FileSystem.stamp) }
}

/// A feature that another program runs. Nothing but stopping it ever waits for that program.
package final class ProcessRunner: FeatureRunner {
  /// What the program has drawn.
  struct Drawing {
    let revision: Int
    let pane: Node
    /// The ids of the lists that hold only some of their rows.
    let longLists: [String]
    let windows: AnsweredWindows
  }
  private let manifest: Manifest
  private let conversation: SharedConversation
  /// Absent in a replay.
  private let supervisor: Supervisor?
  private let shown = Locked<Drawing?>(nil)
  /// Of the files that the program was started from.
  private let stamps: Locked<[[Int]]>

  fileprivate init(_ manifest: Manifest, _ conversation: SharedConversation, supervisor: Supervisor?) {
    self.manifest = manifest
    self.conversation = conversation
    self.supervisor = supervisor
    stamps = Locked(manifest.watchedStamps)
  }

  package var state: Value { conversation.read(\.state) ?? .null }
  package var isBusy: Bool { conversation.read { $0.awaited != nil } }
  package var isViewOutdated: Bool { conversation.read(\.isViewOutdated) }
  package var hasOpenEdit: Bool { conversation.read(\.hasOpenEdit) }
  /// False in a replay.
  package var hasProgram: Bool { supervisor != nil }
  package var needsRestart: Bool { conversation.read(\.needsRestart) }

  package var stateAfterRestart: (any Sendable)? {
    guard !manifest.watched.isEmpty, !state.isNull else { return nil }
    return CarriedState(settings: conversation.context.settings, state: state)
  }

  var drawing: Drawing {
    shown.withLock { shown in
      let current: Drawing = conversation.read { conversation in
        if let shown, shown.revision == conversation.revision { return shown }
        return Drawing(
          revision: conversation.revision, pane: conversation.pane,
          longLists: conversation.view?.longListIDs ?? [],
          windows: conversation.windows)
      }
      shown = current
      return current
    }
  }

  package func makeView(for viewer: ViewerID) -> any FeatureView { ProcessView(self) }

  func isAnswering(_ event: Node.Event) -> Bool { conversation.read { $0.pendingEvents.contains(event) } }

  package func send(_ action: String, arguments: Value.Object, from viewer: ViewerID) throws(FacetError)
    -> EventTask
  {
    guard let declared = manifest.action(named: action) else {
      throw FacetError(.notFound, "unknown action \(action.quoted)")
    }
    conversation.trace(action: .object([action: .object(arguments)]))
    return try forward(.send(declared), ["action": .string(action), "args": .object(arguments)])
  }

  /// `root` is the view that it was aimed at.
  func deliver(_ event: Node.Event, to root: Node) throws(FacetError) -> EventTask {
    let target = root.first { $0.id == event.target }
    // A row in another viewer's window is not in the program's view, but has an id of the program's all the same.
    guard
      conversation.read({ $0.view?.givenIDs.contains(event.target) }) == true
        || target?.id.hasPrefix("/") == false
    else {
      guard target != nil else {
        throw FacetError(.notFound, "there is no node with the id \(event.target.quoted)")
      }
      guard !event.isIncidental else { return .done }
      throw FacetError(
        .invalid, "the node \(event.target.quoted) takes no events, as the plugin gave it no id")
    }
    if event.kind == .window, conversation.read({ $0.view?.wholeListIDs.contains(event.target) }) == true {
      return .done
    }
    if !event.isIncidental { try target?.checkTakes(event.kind) }
    // What the program drew in answer to these is replayed regardless.
    if event.isIncidental, supervisor == nil { return .done }
    conversation.trace(
      action: .object([event.kind.rawValue: ["target": .string(event.target), "value": event.value]]))
    var params: Value.Object = [
      "target": .string(event.target), "type": .string(event.kind.rawValue), "value": event.value,
    ]
    params["row"] = event.row.flatMap { $0.hasPrefix("/") ? nil : .string($0) }
    return try forward(.event(event), params)
  }

  package func snapshot() -> Snapshot? {
    conversation.read(\.state).map { Snapshot(plugin: manifest.id, version: 1, state: $0) }
  }

  /// A config that has been reloaded, and so is trusted, is what restarts a program whose files have changed.
  package func restart() {
    let current = manifest.watchedStamps
    if let supervisor, stamps.withLock({ exchange(&$0, with: current) }) != current {
      return supervisor.relaunch()
    }
    guard needsRestart else { return }
    conversation.change { $0.restart() }
    supervisor?.restart()
  }

  package func stop() {
    guard let supervisor else { return conversation.change { $0.end() } }
    supervisor.stop()
  }

  /// Takes what a recording says that the program did.
  package func replay(_ event: PluginEvent) throws(FacetError) {
    try conversation.change { conversation throws(FacetError) in try conversation.replay(event) }
  }

  private func forward(_ call: PluginCall, _ params: Value.Object) throws(FacetError) -> EventTask {
    var params = params
    params["feature"] = .string(conversation.world.feature)
    return try conversation.call(call, params)
  }
}
