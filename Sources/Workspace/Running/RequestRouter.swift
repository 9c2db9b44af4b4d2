/// Takes each feature's requests past its manifest's grants and the backend's interceptors, to a handler.
final class RequestRouter: Sendable {
  let lastingWork = LastingWork()
  let sources = SourcePool()
  private let options: Workspace.Options
  private let notices: Notices
  private let live: Locked<Handlers>
  private let topics: TopicBus
  private let folders = Locked<[String: String]>([:])

  init(handlers: Handlers, options: Workspace.Options, notices: Notices, topics: TopicBus) {
    self.options = options
    self.notices = notices
    self.topics = topics
    live = Locked(handlers)
  }

  func replaceHandlers(_ handlers: Handlers) { live.withLock { $0 = handlers } }

  func noteFolders(of instances: [Configuration.Instance]) {
    let all = instances.compactMap { instance in instance.folder.map { (instance.id, $0) } }
    folders.withLock { $0 = Dictionary(all) { first, _ in first } }
  }

  /// A call as it is really made. Stubs and recordings see it before this, so they hold no machine's paths.
  func withVariables(_ call: Call) -> Call {
    call.setting("FACET_FOLDER", to: folders.withLock { $0[call.feature] }).setting(
      "FACET_USER", to: call.person)
  }

  /// The config's author wrote its actions, so they need no grant from the plugin's manifest. A job's own updates
  /// are no feature's, and are not traced or counted as such.
  func makeWorld(forJobsOf feature: String, by person: Person) -> World {
    var world = makeWorld(feature: feature, scope: nil, manifest: nil, own: Handlers())
    (world.tracer, world.watchers) = (nil, [])
    world.respond = { [respond = world.respond] call in
      var call = call
      call.person = person.name
      return try await respond(call)
    }
    return world
  }

  /// The world of one feature instance, whose plugin brings `own` handlers. With no manifest, all is granted.
  func makeWorld(
    feature: String, scope: ScopeID?, manifest: Manifest?, own: Handlers, storageName: String? = nil
  ) -> World {
    var world = World { [notices, onMistake = options.onMistake] in
      onMistake("\(feature): \($0)")
      notices.warnOnce("\(feature): \($0)")
    }
    world.feature = feature
    world.topics = topics
    world.sources = sources
    world.clock = options.clock
    world.executor = options.executor
    if let pool = options.executor as? QuietExecutor,
      manifest?.capabilities.contains(Storage.Get.capability) == true
    {
      world.executor = SerialLane(on: pool)
    }
    world.watchers = options.watchers
    world.tracer = notices.trace
    world.secrets = notices.trace.secrets
    world.lastingWork = lastingWork
    world.activity = options.activity
    // A series for each feature, so that one's draws do not depend on how another's were interleaved.
    world.random = RandomSource(seed: options.seed.map { $0 ^ feature.stableHash })
    let granted = options.interceptors.reversed().reduce(liveResponder(own: own)) { next, intercept in
      { try await intercept($0, next) }
    }
    let respond: Responder = { [trace = notices.trace, onMistake = options.onMistake] call in
      trace.willMake(call)
      do {
        if let manifest, !manifest.capabilities.contains(call.capability) {
          let refusal = Self.refusal(of: call, by: manifest)
          onMistake("\(feature): \(refusal)")
          throw refusal
        }
        let answer = try await granted(call)
        trace.didAnswer(call, with: answer)
        return answer
      } catch {
        trace.log("\(feature): \(call.capability) \(call.operation) failed: \(FacetError(error))")
        throw error
      }
    }
    world.respondToSources = respond
    world.respond = { call in
      var call = call
      (call.scope, call.storageName) = (scope, storageName)
      return try await respond(call)
    }
    return world
  }

  private func liveResponder(own: Handlers) -> Responder {
    { [self] call in
      let call = withVariables(call)
      let handlers = [options.handlers, live.current].first { $0.handles(call) } ?? own
      guard let activity = options.activity else { return try await handlers.respond(to: call) }
      return try await activity.awaiting(call) { try await handlers.respond(to: $0) }
    }
  }

  private static func refusal(of call: Call, by manifest: Manifest) -> FacetError {
    let line = "capabilities: [\((manifest.capabilities + [call.capability]).joined(separator: ", "))]"
    return FacetError(
      .denied,
      "the plugin \(manifest.id.quoted) may not make \(call.capability) requests; "
        + "write '\(line)' at \(manifest.capabilitiesPosition)")
  }
}
