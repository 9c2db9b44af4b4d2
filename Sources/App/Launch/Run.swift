import FacetAssembly
import FacetCapabilities
import FacetConfigReader
import FacetRecording
import FacetSystem

/// One run of the workspace, from its config to its exit status.
struct Run {
  let context: CommandContext
  let origin: ConfigOrigin

  func perform() throws -> Int32 {
    let invocation = context.invocation
    let size = try invocation.size()
    let assembly = try context.assemble(origin)
    let backend = try backend(configured: assembly.config.configuration.backend)
    let page = try startPage(in: assembly.config.configuration)
    if let request = try trustRequest(for: assembly) { throw Untrusted(request: request) }

    let database = try database(for: assembly.factory, access: backend.savesState ? .write : .read)
    let live = LiveCapabilities(state: database, environment: context.environment)
    let interruption = try backend.savesState ? nil : Interruption(endPrograms: live.shutDown)
    defer { withExtendedLifetime(interruption, live.shutDown) }
    var factory = equip(assembly, with: live)
    factory.stateStore = database
    factory.screenSize = size
    factory.startPage = page
    if let log = try invocation[.log].map(LogFile.init) {
      log.write(
        "\(context.launcher.name) \(context.launcher.version) runs \(origin.name) on \(backend.name) at \(Date())"
      )
      factory.log = log.write
    }
    guard let path = invocation[.record] else { return try backend.run(factory) }
    try checkIsNoConfig(path)
    let recorder = try FlowRecorder(path: path, config: assembly.config, factory: &factory)
    let outcome = Result { try backend.run(factory) }
    let recording = Result { try recorder.finish() }
    let status = try outcome.get()
    try recording.get()
    return status
  }

  private func checkIsNoConfig(_ path: String) throws(UsageError) {
    guard let file = FileSystem.realPath(of: path), file == origin.path.flatMap(FileSystem.realPath) else {
      return
    }
    throw UsageError("--record would replace the config \(path.quoted); name another file")
  }

  private func backend(configured: String?) throws(UsageError) -> any Backend {
    let backends = context.launcher.backends
    let variable = context.environment["FACET_BACKEND"].flatMap { $0.isEmpty ? nil : $0 }
    let name = context.invocation[.backend] ?? variable ?? configured ?? backends.first?.name ?? ""
    guard let backend = backends.first(where: { $0.name.lowercased() == name.lowercased() }) else {
      let place = context.invocation.has(.backend) || variable == nil ? "" : " in FACET_BACKEND"
      throw UsageError("unknown backend \(name.quoted)\(place)\(name.suggestion(from: backends.map(\.name)))")
    }
    return backend
  }

  private func startPage(in configuration: Configuration) throws(UsageError) -> String? {
    guard let title = context.invocation[.page] else { return nil }
    let titles = configuration.shownPages.map(\.title)
    guard let index = titles.index(ofName: title) else {
      throw UsageError("unknown page \(title.quoted)\(title.suggestion(from: titles))")
    }
    return titles[index]
  }

  /// Claims the state at once if a feature will write it, so that a second process fails before it draws.
  private func database(for factory: WorkspaceFactory, access: StateDatabase.Access) throws -> StateDatabase?
  {
    guard !context.invocation.has(.noState) else { return nil }
    let keepsState = try factory.configuration.instances.contains { instance in
      try instance.persists
        || factory.plugin(instance.plugin).manifest.capabilities.contains(Storage.Get.capability)
    }
    let directory: String
    do {
      directory = try context.invocation[.stateDirectory] ?? context.folders.state(for: origin.path)
    } catch {
      guard keepsState, access == .write else { return nil }
      throw FacetError(.unavailable, "\(error); use --state-dir or --no-state")
    }
    let database = StateDatabase(directory: directory, access: access)
    if keepsState { try database.claim() }
    return database
  }

  /// What the user has yet to allow, if anything.
  private func trustRequest(for assembly: Assembly) throws(FacetError) -> TrustRecord.Request? {
    guard origin == .found, !assembly.config.exposures.isEmpty else { return nil }
    let request = try context.folders.trustRecord(for: origin.name).request(for: assembly.config.exposures)
    return request.pending.isEmpty ? nil : request
  }

  /// Adds all that depends on the config, and so is made again on a reload.
  private func equip(_ assembly: Assembly, with live: LiveCapabilities) -> WorkspaceFactory {
    var factory = assembly.factory
    factory.handlers = live.handlers(location: factory.configuration.location).merging(
      context.launcher.handlers)
    if let path = origin.path, FileSystem.isRegularFile(path) {
      factory.reloader = Reloader(files: [path] + assembly.config.files) { reload(with: live) }
    }
    return factory
  }

  private func reload(with live: LiveCapabilities) -> Reloader.Outcome {
    do {
      let assembly = try context.assemble(origin)
      let factory = equip(assembly, with: live)
      guard let request = try trustRequest(for: assembly) else { return .loaded(factory) }
      // Consent is for what was shown: the file is not read again.
      return .needsTrust(summary: request.pending.joined(separator: "\n")) {
        do {
          try context.folders.trustRecord(for: origin.name).accept(request)
          return .loaded(factory)
        } catch {
          return .failed("\(error)")
        }
      }
    } catch {
      return .failed("\(error)")
    }
  }
}
