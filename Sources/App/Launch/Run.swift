import FacetCapabilities
import FacetConfig
import FacetFlows
import FacetProtocol
import FacetSystem
import FacetWorkspace

/// One run of the workspace, from its config to its exit status.
struct Run {
  let context: CommandContext
  let origin: ConfigOrigin
  /// Where the run started, which may be removed and made again.
  private let folder = FileSystem.realPath(of: ".")

  init(context: CommandContext, origin: ConfigOrigin) {
    self.context = context
    self.origin = origin
  }

  func perform() throws -> Int32 {
    let invocation = context.invocation
    let size = try invocation.size()
    let assembly = try context.assemble(origin)
    var backends = try context.chooseBackends(configured: assembly.config.configuration.backends)
    let logsActions = try invocation.logsActions()
    let page = try startPage(in: assembly.config.configuration)
    if let request = try trustRequest(for: assembly.config.exposures) {
      throw Untrusted(name: origin.name, request: request)
    }
    if let path = invocation[.record] { try checkIsFree(path) }
    if let path = invocation[.listen] { backends.append(try SocketBackend(path: path)) }

    let session = DevSession(environment: context.environment)
    if let session { backends.append(DevBackend(session)) }
    let savesState =
      invocation.command.workspace?.savesState != false && backends.contains(where: \.savesState)
    let database = try database(for: assembly.factory, access: savesState ? .write : .read)
    let live = LiveCapabilities(state: database, environment: context.environment)
    defer { live.shutDown() }
    var factory = equip(assembly, with: live)
    factory.stateStore = database
    factory.handover = session?.handover
    factory.screenSize = size
    factory.startPage = page
    factory.endLiveWork = live.shutDown
    factory.logsActions = logsActions
    factory.locateActionLog = actionLogLocator()
    if let log = try invocation[.log].map(LogFile.init) {
      log.write(
        "\(context.launcher.name) \(context.launcher.version) runs \(origin.name) on \(backends[0].name) at \(Date())"
      )
      factory.log = log.write
    }
    context.mentionFallback()
    guard let path = invocation[.record] else { return try run(backends, factory) }
    let recorder = try FlowRecorder(path: path, config: assembly.config, factory: &factory)
    let blank = try? FileSystem.read(path, limit: SourceFile.sizeLimit)
    let outcome = Result { try run(backends, factory) }
    let recording = Result { try recorder.finish() }
    // A run that could not start leaves no file in the way of the next.
    if case .failure = outcome, blank == (try? FileSystem.read(path, limit: SourceFile.sizeLimit)) {
      unlink(path)
    }
    let status = try outcome.get()
    try recording.get()
    return status
  }

  private func run(_ backends: [any Backend], _ factory: WorkspaceFactory) throws -> Int32 {
    try WorkspaceHost(factory, ownsProcess: context.launcher.ownsProcess).run(backends)
  }

  /// Even an earlier recording is kept: it may have been edited, and its run cannot be had again.
  private func checkIsFree(_ path: String) throws(UsageError) {
    guard !OutputFile.isFree(path), !FileSystem.isDirectory(path) else { return }
    let other = OutputFile.name(like: path)
    throw UsageError(
      "--record would replace \(path.quoted); remove it, or name another file, such as \(other.quoted)")
  }

  private func startPage(in configuration: Configuration) throws(UsageError) -> String? {
    guard let title = context.invocation[.page] else { return nil }
    let titles = configuration.shownPages().map(\.title)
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
      directory = try stateDirectory()
    } catch {
      guard keepsState, access == .write else { return nil }
      throw FacetError(.unavailable, "\(error); use --state-dir or --no-state")
    }
    let database = StateDatabase(directory: directory, access: access)
    do {
      if keepsState { try database.claim() }
    } catch {
      guard error.code == .unavailable, context.launcher.allowsSecondInstance else { throw error }
      let warning = "another \(context.launcher.name) is running, so changes made here will not be saved"
      return StateDatabase(directory: directory, access: .read, warning: warning)
    }
    return database
  }

  /// A subcommand with a config of its own has the tool's state.
  private func stateDirectory() throws -> String {
    let owner = if case .subcommands = origin { try context.locateToolsConfig() } else { origin }
    return try context.invocation[.stateDirectory] ?? context.folders.state(for: owner.path)
  }

  /// The state folder is made only once there is a line to write.
  private func actionLogLocator() -> @Sendable (Configuration.ActionLog) throws(FacetError) -> String? {
    let folder =
      context.invocation.has(.noState) ? nil : Result(catching: stateDirectory).mapError { FacetError($0) }
    return { place throws(FacetError) in
      if case .file(let path) = place { return path }
      guard place == .inStateFolder, let folder = try folder?.get() else { return nil }
      try FileSystem.createDirectory(folder, mode: 0o700)
      return FilePath.join(folder, "actions.jsonl")
    }
  }

  /// What the user has yet to allow, if anything.
  private func trustRequest(for exposures: [Exposure]) throws(FacetError) -> TrustRecord.Request? {
    guard origin.isFound, !exposures.isEmpty else { return nil }
    let request = try context.folders.trustRecord(for: origin.name).request(for: exposures)
    return request.pending.isEmpty ? nil : request
  }

  /// A plugin is started again for a new viewer or after a crash, and by then its files may have changed.
  private func launchCheck(for config: ConfigFile) -> @Sendable (Manifest) throws(FacetError) -> Void {
    let needingTrust = Set(config.exposures.map(\.summary))
    return { manifest throws(FacetError) in
      guard let exposure = Exposure(running: manifest), needingTrust.contains(exposure.summary),
        try trustRequest(for: [exposure]) != nil
      else { return }
      throw FacetError(
        .denied, "was not started, as its files have changed; run '\(context.launcher.name) trust'")
    }
  }

  /// Adds all that depends on the config, and so is made again on a reload.
  private func equip(_ assembly: Assembly, with live: LiveCapabilities) -> WorkspaceFactory {
    var factory = assembly.factory
    factory.handlers = live.handlers(location: factory.configuration.location).merging(
      context.launcher.handlers)
    factory.checkTrust = launchCheck(for: assembly.config)
    if let path = origin.path, FileSystem.isRegularFile(path) {
      let files = [path] + assembly.config.files
      factory.reloader = Reloader(
        files: files + files.map { FilePath.join(folder ?? ".", $0) }.filter { !files.contains($0) }
      ) {
        reload(with: live)
      }
    }
    return factory
  }

  private func reload(with live: LiveCapabilities) -> Reloader.Outcome {
    // Relative paths, the config's own among them, would otherwise lead into a folder that has been removed.
    if let folder, FileSystem.realPath(of: ".") != folder { chdir(folder) }
    do {
      let assembly = try context.assemble(origin)
      let factory = equip(assembly, with: live)
      guard let request = try trustRequest(for: assembly.config.exposures) else { return .loaded(factory) }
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
      let files = (error as? Diagnostics)?.all.map(\.position.file) ?? []
      return .failed("\(error)", in: files.filter(FileSystem.isRegularFile))
    }
  }
}
