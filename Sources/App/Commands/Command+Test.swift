import FacetCapabilities
import FacetConfig
import FacetFlows
import FacetSystem

extension Launcher.Command {
  /// `test PATH…`: runs flow files.
  public static let test = Self(
    name: "test", summary: "Run flow files, or folders of *.flow.yaml.",
    details: """
      Each flow runs without a terminal, on virtual time, with stubs for its requests.
      One that names no config runs the built-in one, or the one given with --config.
      One that is found in a folder runs real programs or requests only if it is
      trusted, or with --live.
      """, options: [.flowPaths, .on, .browser, .live, .report, .junit, .update, .trace]
  ) { context in
    let annotations = Annotations(environment: context.environment)
    let results: [FlowResult]
    try context.checkMayReplace(.junit, ifEarlier: JUnit.isReport)
    try context.checkMayReplace(.report, ifEarlier: HTMLReport.isReport)
    let venue = try context.venue()
    defer { venue?.close() }
    do {
      let runner = try context.flowRunner()
      let flows = try runner.read(files: context.flowFiles(in: context.invocation.all(.flowPaths)))
      try context.checkMayRun(flows)
      results = try runner.playIsolated(flows, at: venue) { result in
        try context.print(result.description)
        try annotations?.line(for: result).map(context.print)
      }
    } catch let interruption as Interruption {
      return interruption.status
    } catch let mistakes as Diagnostics {
      for line in mistakes.all.compactMap({ annotations?.line(for: $0) }) { try context.print(line) }
      // The mistakes matter more than a report that cannot be written.
      try? context.writeJUnit(JUnit.document(mistakes))
      let lines = mistakes.all.map { "\($0.position)" }
      try? context.write(
        HTMLReport([], summary: (["Nothing was run, as there are mistakes at:"] + lines).asLines))
      throw mistakes
    }
    try context.print(results.summary)
    try context.writeJUnit(JUnit.document(results))
    let headline = String(results.summary.prefix { $0 != "\n" })
    try context.write(HTMLReport(results, summary: headline, place: venue?.name ?? Medium.terminal.rawValue))
    return results.allSatisfy { $0.report == nil } ? 0 : 1
  }
}

extension CommandContext {
  func flowRunner() throws -> FlowRunner {
    // The user's own config is never looked for: a flow must do the same on every machine.
    var runner = FlowRunner(assembler) { () throws(Diagnostics) in
      if !invocation.has(.config) { noteFallback(because: "a flow names no config") }
      return try document(invocation[.config].map(ConfigOrigin.named) ?? .embedded)
    }
    runner.configOfCommand = config(ofCommand:in:)
    if let log = try invocation[.log].map(LogFile.init) { runner.log = log.write }
    runner.logsActions = try invocation.logsActions()
    (runner.handlers, runner.fake) = (launcher.handlers, launcher.fake)
    runner.updatesSnapshots = invocation.has(.update)
    runner.keepsTimelines = invocation.has(.report)
    runner.makeLiveWorld = { factory in
      let live = LiveCapabilities(environment: factory.environment)
      let handlers = live.handlers(location: factory.configuration.location)
      return (handlers, live.shutDown)
    }
    return runner
  }

  /// What a command line would run, if it were typed in `directory` by a user with no config.
  @Sendable private func config(ofCommand words: [String], in directory: String) throws -> YAMLDocument {
    var typed = Invocation(root: launcher.rootCommand)
    do {
      try typed.parse(words, commands: launcher.offeredCommands)
    } catch {
      throw FacetError(.invalid, error.message)
    }
    guard let run = typed.command.workspace, !typed.has(.help), !typed.has(.version) else {
      throw FacetError(.invalid, "this command runs no features, so a flow has nothing to drive")
    }
    let path =
      typed[.config].map { FilePath.join(directory, $0) } ?? (run.config == nil ? invocation[.config] : nil)
    return try CommandContext(
      launcher: launcher, invocation: typed, environment: environment, directory: directory
    )
    .document(path.map(ConfigOrigin.named) ?? .embedded)
  }

  func flowFiles(in paths: [String]) throws(UsageError) -> [String] {
    do {
      return try FlowRunner.files(in: paths)
    } catch {
      throw UsageError(error.message)
    }
  }

  /// Anyone may have put a flow in a folder, so one that does something real must be named, trusted or allowed.
  fileprivate func checkMayRun(_ flows: [Flow]) throws {
    guard !invocation.has(.live) else { return }
    let named = Set(invocation.all(.flowPaths).compactMap(FileSystem.realPath))
    let remedy = launcher.readsLocalConfig ? "accept it with '\(launcher.name) trust'" : "name it by its path"
    var refusals: [Diagnostic] = []
    for flow in flows where !named.contains(FileSystem.realPath(of: flow.path) ?? flow.path) {
      guard let work = flow.realWork else { continue }
      // With no folder for state, nothing has been trusted.
      let record = try? folders.trustRecord(for: flow.path)
      if let record, try record.request(for: flow.exposures).pending.isEmpty { continue }
      let message =
        "this flow \(work.summary), and is not trusted; read it, and then give --live or \(remedy)"
      refusals.append(flow.diagnostic(message, at: flow.entries[work.key]?.location))
    }
    guard refusals.isEmpty else { throw Diagnostics(refusals) }
  }

  /// What `--on` and `--browser` ask for, unless that is a terminal's cells.
  fileprivate func venue() throws(UsageError) -> (any Venue)? {
    let (name, names) = (invocation[.on] ?? Medium.terminal.rawValue, Medium.allCases.map(\.rawValue))
    guard let medium = Medium(rawValue: name.lowercased()) else {
      throw UsageError("--on must be \(names.joined(separator: " or ")), not \(name.quoted)")
    }
    guard medium == .web else {
      guard !invocation.has(.browser) else { throw UsageError("--browser needs --on web") }
      return nil
    }
    guard !invocation.has(.update) else {
      throw UsageError("--update writes snapshots, which --on web skips")
    }
    guard let backend = launcher.backends.lazy.compactMap({ $0 as? any FlowBackend }).first else {
      throw UsageError(
        "\(launcher.name) has no web backend; for --on web, depend on FacetWeb and append WebBackend() to the launcher's backends"
      )
    }
    do {
      return try backend.flowPlayer.makeVenue(invocation[.browser], environment)
    } catch {
      throw UsageError(FacetError(error).message)
    }
  }

  /// Refuses an option that names a file of the user's, rather than a new one or an earlier run's.
  func checkMayReplace(_ option: Option, ifEarlier isEarlier: (String) -> Bool) throws(UsageError) {
    guard let path = invocation[option], !OutputFile.isFree(path), !isEarlier(path) else { return }
    throw UsageError(
      "\(option.name) would replace \(path.quoted), which is not an earlier report; name another file")
  }

  /// Like a recording, a report holds whatever the features loaded, so only its user may read a new one.
  func write(_ report: @autoclosure () -> HTMLReport) throws(FacetError) {
    guard let path = invocation[.report] else { return }
    try FileSystem.createDirectory(FilePath.parent(of: path))
    try FileSystem.write(report().document, to: path, mode: 0o600)
  }

  fileprivate func writeJUnit(_ document: @autoclosure () -> String) throws(FacetError) {
    guard let path = invocation[.junit] else { return }
    try FileSystem.createDirectory(FilePath.parent(of: path))
    try FileSystem.write(Array(document().utf8), to: path)
  }
}

extension Option {
  static let flowPaths = Option(
    name: "PATH", help: "A flow, or a folder to search.", completion: .files, isRequired: true, repeats: true)
  static let report = Option(
    name: "--report", placeholder: "FILE", help: "Also write each step's screen, state and requests as HTML.",
    completion: .files)
  fileprivate static let on = Option(
    name: "--on", placeholder: "NAME", help: "Play them on the terminal's cells, or on the web.",
    completion: .words(Medium.allCases.map(\.rawValue)))
  fileprivate static let browser = Option(
    name: "--browser", placeholder: "NAME", help: "For --on web: chromium (the default), firefox or webkit.",
    completion: .words(["chromium", "firefox", "webkit"]))
  fileprivate static let live = Option(
    name: "--live", help: "Let flows in folders run real programs and requests.")
  fileprivate static let junit = Option(
    name: "--junit", placeholder: "FILE", help: "Also write the results as JUnit XML.", completion: .files)
  fileprivate static let update = Option(
    name: "--update", help: "Write snapshots that are missing or differ.")
}
