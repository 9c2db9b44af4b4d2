import FacetConfig
import FacetFlows
import FacetSystem

extension Launcher.Command {
  /// `explore [FLOW]`: searches for steps that break the features, and writes them as a flow.
  public static let explore = Self(
    name: "explore", summary: "Search for steps that break the features.",
    details: """
      It plays the flow's steps and goes on by itself, with requests that come late
      or fail. With no flow it explores the config. It touches no network, files or
      programs. The shortest failing flow that it finds is written to a file.
      """, options: [.flow, .seed, .steps, .time, .viewers, .out, .report, .jobs, .processPlugins]
  ) { context in
    let progress = ProgressLine()
    try context.checkMayReplace(.report, ifEarlier: HTMLReport.isReport)
    var explorer = try context.explorer()
    context.mentionFallback()
    explorer.onProgress = progress.show
    for note in explorer.notes { try context.print("note: \(note.printable)") }
    let report: ExplorationReport
    do {
      defer { progress.clear() }
      report = try explorer.run()
    } catch let interruption as Interruption {
      return interruption.status
    }
    try context.print(report.description)
    try context.write(report.html)
    guard let finding = report.finding else { return report.interruption?.status ?? 0 }
    try Annotations(environment: context.environment)?.line(for: finding.result).map(context.print)
    return 1
  }
}

extension CommandContext {
  fileprivate func explorer() throws -> Explorer {
    let seed = try number(.seed, in: 0 ... .max) ?? 0
    let jobs = try number(.jobs, in: 1...Explorer.processLimit)
    let viewerCount = try number(.viewers, in: 1...Explorer.viewerLimit) ?? 1
    let (budget, outPath, runner) = (try budget(), try outPath(), try flowRunner())
    let flow = try startingFlow(runner)
    var explorer: Explorer
    do {
      explorer = try Explorer(
        flow, runner: runner, runsProcessPlugins: invocation.has(.processPlugins), viewerCount: viewerCount)
    } catch let error as FacetError {
      throw UsageError(error.message)
    }
    (explorer.seed, explorer.budget) = (UInt64(seed), budget)
    explorer.processCount = jobs ?? ProcessInfo.processInfo.activeProcessorCount
    explorer.outPath = outPath
    return explorer
  }

  private func startingFlow(_ runner: FlowRunner) throws -> Flow {
    if let path = invocation[.flow] {
      guard !FileSystem.isDirectory(path) else {
        throw UsageError("\(path.quoted) is a folder; name one flow to start from")
      }
      return try runner.read(SourceFile(contentsOf: path), needsCheck: false)
    }
    let origin = try locateConfig()
    guard !origin.isFound || !invocation.has(.processPlugins) else {
      throw UsageError("--process-plugins runs a config's programs, so name that config with --config")
    }
    return Flow(path: origin.name, name: "The config", assembly: try assemble(origin))
  }

  private func outPath() throws(UsageError) -> String {
    guard let path = invocation[.out] else { return "found.flow.yaml" }
    guard !FileSystem.isDirectory(path), !path.hasSuffix("/") else {
      throw UsageError("--out must name a file, and \(path.quoted) is a folder")
    }
    if let flow = invocation[.flow].flatMap(FileSystem.realPath), flow == FileSystem.realPath(of: path) {
      throw UsageError("--out would overwrite \(path.quoted), which is the flow to start from")
    }
    return path
  }

  private func budget() throws(UsageError) -> Explorer.Budget {
    let steps = try number(.steps, in: 1 ... .max)
    guard let text = invocation[.time] else { return Explorer.Budget(steps: steps ?? Explorer.defaultSteps) }
    guard steps == nil else { throw UsageError("give --steps or --for, not both") }
    guard let time = Duration(parsing: text), time > .zero else {
      throw UsageError("--for must be a duration such as 30s or 5m, not \(text.quoted)")
    }
    return Explorer.Budget(time: time)
  }

  private func number(_ option: Option, in range: ClosedRange<Int>) throws(UsageError) -> Int? {
    guard let text = invocation[option] else { return nil }
    guard let number = Int(text), range.contains(number) else {
      let bounds =
        range.upperBound == .max
        ? "of \(range.lowerBound) or more" : "from \(range.lowerBound) to \(range.upperBound)"
      throw UsageError("\(option.name) must be a whole number \(bounds), not \(text.quoted)")
    }
    return number
  }
}

extension Option {
  fileprivate static let flow = Option(
    name: "FLOW", help: "Gives the config, stubs, rules and first steps.", completion: .files)
  fileprivate static let seed = Option(
    name: "--seed", placeholder: "N", help: "Decides every choice; 0 by default.")
  fileprivate static let steps = Option(
    name: "--steps", placeholder: "N", help: "Play this many steps; \(Explorer.defaultSteps) by default.")
  fileprivate static let time = Option(
    name: "--for", placeholder: "30s", help: "Search for this long instead.")
  fileprivate static let viewers = Option(
    name: "--viewers", placeholder: "N", help: "Let this many people take turns.")
  fileprivate static let out = Option(
    name: "--out", placeholder: "FILE", help: "Write a failing flow here, not to found.flow.yaml.",
    completion: .files)
  fileprivate static let jobs = Option(
    name: "--jobs", placeholder: "N", help: "Use this many cores, not all.")
  fileprivate static let processPlugins = Option(
    name: "--process-plugins", help: "Also run process plugins, whose programs are real.")
}
