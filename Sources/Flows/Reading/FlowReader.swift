import FacetConfig
import FacetProtocol
import FacetScreen
import FacetSystem

/// Reads a flow file and its config, and finds every mistake that can be found without running it.
struct FlowReader {
  /// The newest `version` of the format.
  private static let version = 1
  private static let keys = [
    "version", "name", "config", "command", "env", "size", "screen", "time", "seed", "saved", "live",
    "plugins", "stubs", "steps", "always", "never", "strict", "lenient", "timeout", "fixtures",
  ]

  let assembler: Assembler
  /// The config of a flow that names none.
  let defaultConfig: () throws(Diagnostics) -> YAMLDocument
  let configOfCommand: (_ words: [String], _ directory: String) throws -> YAMLDocument
  let needsCheck: Bool

  /// With no `copy`, a config is read as if it worked in the fixtures themselves.
  func read(_ source: SourceFile, workingIn copy: String? = nil) throws(Diagnostics) -> Flow {
    try YAMLDocument(source).read { root in
      guard let fields = root.fields(Self.keys) else { return nil }
      if let field = fields["version"], let number = field.int(in: 1...1_000_000), number > Self.version {
        return field.reject(
          "this flow is for version \(number), and this Facet reads version \(Self.version)")
      }
      let replayed = fields["plugins"]?.list()?.compactMap(Manifest.init(recorded:)) ?? []
      let folder = fields["fixtures"]?.existingFolder()
      let relocation = folder.map { Relocation(from: $0, to: copy ?? $0) }
      let assembly = assemble(fields, adding: replayed.map(Plugin.init(replaying:)), relocation: relocation)
      // With a broken config the rest is still read, for its own mistakes.
      let name = fields["name"]?.string() ?? FilePath.name(of: FlowPath.stem(of: source.name))
      var flow = Flow(path: source.name, name: name, assembly: assembly)
      flow.entries = Dictionary(fields.all.map { ($0.name, $0.node) }) { first, _ in first }
      flow.fixtures = folder.map {
        Fixtures(folder: $0) { copy throws(Diagnostics) in try read(source, workingIn: copy).factory }
      }
      let known = KnownNames(assembly?.factory, replayed: replayed.map(\.id))
      readStart(fields, into: &flow, known: known)
      flow.live = Set(fields["live"]?.oneOrMany().compactMap(known.capability) ?? [])
      readStepsAndRules(fields, into: &flow, known: known)
      // After the steps, which may open features that stubs name.
      flow.stubs = fields["stubs"]?.list()?.compactMap(StubReader(known: known).stub) ?? []
      return flow
    }
  }

  private func assemble(_ fields: Fields, adding plugins: [Plugin], relocation: Relocation?) -> Assembly? {
    var assembler = assembler
    (assembler.backends, assembler.relocation) = (nil, relocation)
    for plugin in plugins { assembler.add(plugin) }
    assembler.environment = [
      "HOME": relocation?.copy ?? fields.owner.node.location.source.directory, "LANG": "C.UTF-8", "TZ": "UTC",
      // Without it, no program that the flow lets run could be found.
      "PATH": assembler.environment["PATH"] ?? "/usr/bin:/bin",
    ]
    for entry in fields["env"]?.entries() ?? [] { assembler.environment[entry.name] = entry.string() ?? "" }
    do throws(Diagnostics) {
      if let command = fields["command"] {
        guard fields["config"] == nil else { return command.reject("give 'command' or 'config', not both") }
        guard let document = config(of: command) else { return nil }
        return try assembler.assemble(document)
      }
      guard let field = fields["config"] else { return try assembler.assemble(defaultConfig()) }
      guard !field.isMapping else { return assembler.assemble(field) }
      guard field.isScalar, !field.isNull else { return field.reject(expecting: "a path, or a config") }
      guard let path = field.existingFile() else { return nil }
      return try assembler.assemble(YAMLDocument(SourceFile(contentsOf: path)))
    } catch {
      fields.owner.report(error)
      return nil
    }
  }

  private func config(of command: Field) -> YAMLDocument? {
    guard let words = command.oneOrMany().readAll({ $0.string() }) else { return nil }
    do {
      return try configOfCommand(words, command.node.location.source.directory)
    } catch let mistakes as Diagnostics {
      command.report(mistakes)
      return nil
    } catch {
      return command.reject(FacetError(error).message)
    }
  }

  private func readStart(_ fields: Fields, into flow: inout Flow, known: KnownNames) {
    flow.size = fields["size"]?.size() ?? flow.size
    if fields["screen"]?.bool() == false { flow.size = nil }
    flow.time = fields["time"]?.moment() ?? flow.time
    flow.seed = UInt64(fields["seed"]?.int(in: 0 ... .max) ?? 0)
    flow.isStrict = fields["strict"]?.bool() ?? false
    flow.isLenient = fields["lenient"]?.bool() ?? false
    flow.hazards = fields["never"]?.oneOrMany().compactMap {
      $0.choice(Hazard.allCases.map(\.rawValue), noun: "hazard").flatMap(Hazard.init)
    }
    flow.timeout = fields["timeout"]?.duration()
    if flow.timeout == .zero { fields["timeout"]?.report("'timeout' must be more than 0") }
    for entry in fields["saved"]?.entries() ?? [] { readSaved(entry, into: &flow, known: known) }
  }

  private func readSaved(_ entry: Field, into flow: inout Flow, known: KnownNames) {
    guard known.contains(featureAtKeyOf: entry),
      let saved = entry.fields(["state", "version", "storage", "people"])
    else { return }
    flow.storage[entry.name] = saved["storage"]?.object()
    guard let instance = known.instance(entry.name) else { return }
    flow.savedStates[entry.name] = saved.snapshot(of: instance.plugin)
    for own in saved["people"]?.entries() ?? [] {
      let name = Person(name: own.name, access: .control).savedName(of: entry.name)
      flow.savedStates[name] = own.fields(["state", "version"])?.snapshot(of: instance.plugin)
    }
    if instance.scope == .shared {
      saved["people"]?.reportAtKey("\(entry.subject) is shared, so all people have the one 'state'")
    }
    if !instance.persists {
      (saved["state"] ?? saved["people"])?
        .reportAtKey("\(entry.subject) keeps no state; give it 'persist: true' in the config")
    }
  }

  private func readStepsAndRules(_ fields: Fields, into flow: inout Flow, known: KnownNames) {
    let reader = StepReader(known: known, hasScreen: flow.size != nil)
    let isChecked =
      !needsCheck || flow.isStrict || flow.hazards?.isEmpty == false
      || fields["always"]?.list()?.isEmpty == false
    let field = isChecked ? fields["steps"] : fields.require("steps")
    if let steps = field?.list()?.readAll(reader.step) {
      flow.steps = steps
      if !isChecked, !steps.contains(where: \.checksSomething) {
        field?.reportAtKey(
          "this flow checks nothing; add a step such as see, not_see, state, snapshot, requested or exited")
      }
    }
    flow.rules = fields["always"].flatMap(reader.rules) ?? []
  }
}
