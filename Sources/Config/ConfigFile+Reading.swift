import FacetKernel
import FacetSystem

extension ConfigFile {
  /// The newest `version` of the format.
  static let version = 1
  private static let keys = [
    "version", "backend", "theme", "themes", "mouse", "location", "keys", "plugin_paths", "features", "pages",
    "include", "inline", "keep_frame", "focus_cursor", "action_log", "inputs", "layout",
  ]

  /// Reads a config from the root of its file, or from its place in a flow.
  package static func read(_ field: Field, catalog: Catalog, environment: [String: String]) -> ConfigFile? {
    let expander = Expander(environment)
    let mistakesBefore = field.reading.count
    var includes = IncludeReader(main: field.node.location.source, expander: expander)
    let fields = includes.joining(main: field.expanding(with: expander))?.fields(
      keys + catalog.backendDeclarations.map(\.name)
    ) {
      catalog.pluginIDs.contains($0) ? "features" : nil
    }
    guard let fields else { return nil }
    if let field = fields["version"], let number = field.int(in: 1...1_000_000), number > version {
      return field.reject("this config is for version \(number), and this Facet reads version \(version)")
    }
    var config = ConfigFile()
    (config.files, config.exposures) = (includes.files, includes.exposures)
    config.readAppearance(fields)
    config.readScreenUse(fields)
    config.readBackends(fields, of: field, catalog: catalog)
    config.configuration.location = fields["location"].flatMap(coordinates)
    if let field = fields["action_log"] { config.readActionLog(field) }
    if let keys = fields["keys"] { config.readWorkspaceKeys(keys) }
    let areManifestsWhole =
      fields["plugin_paths"].map { config.findPlugins(under: $0, besides: catalog) } ?? true

    let entries = fields["features"]?.entries() ?? []
    includes.checkNames(against: entries)
    if let pages = fields["pages"], !includes.names.isEmpty { PageReader.defineTitles(in: pages) }
    var reader = FeatureReader(
      catalog: catalog.adding(config.processPlugins), isCatalogWhole: areManifestsWhole,
      missingFolder: config.pluginPaths.first { !FileSystem.exists($0) }, ids: entries.map(\.name))
    config.features = entries.compactMap { reader.read($0) }
    reader.checkLinks(among: config.features, ids: entries.map(\.name))
    let enabled = config.features.filter(\.isEnabled)
    config.configuration.instances = enabled.map(\.instance)
    let disabled = config.features.filter { !$0.isEnabled }.map(\.instance.id)
    config.configuration.pages = PageReader(
      features: entries.map(\.name), disabled: disabled, includes: includes
    )
    .pages(fields, areWritten: field.entry(named: "pages") != nil, of: config.configuration.instances)
    // A page that could not be read would be reported as unknown too.
    if field.reading.count == mistakesBefore {
      reader.checkDestinations(among: config.configuration.shownPages())
    }

    config.exposures += enabled.flatMap(\.exposures) + expander.exposures
    if !config.exposures.isEmpty { config.exposures += includes.inputs.exposures }
    config.noteSecrets(variables: expander.variables, besides: includes.inputs.secrets)
    config.hiddenPaths = expander.hiddenPaths.compactMap {
      Self.shownPath(Array($0.dropFirst(field.path.count)))
    }
    return field.reading.count == mistakesBefore ? config : nil
  }

  /// Where the effective config has what is written at a path. It has no includes or inputs, only their results.
  private static func shownPath(_ path: [String]) -> [String]? {
    switch path.first {
    case "include", "inputs", "with": nil
    case "layout": ["pages"]
    default: path
    }
  }

  private static func coordinates(_ field: Field) -> Location? {
    guard !field.isNull, let fields = field.fields(["latitude", "longitude"]) else { return nil }
    let latitude = fields.require("latitude")?.number(in: -90...90)
    guard let longitude = fields.require("longitude")?.number(in: -180...180), let latitude else {
      return nil
    }
    return Location(latitude: latitude, longitude: longitude)
  }

  /// Lines that a stranger's config has added to a file such as `~/.profile` could be run, so a path needs trust.
  private mutating func readActionLog(_ field: Field) {
    if let isOn = field.node.value.bool {
      configuration.actionLog = isOn ? .inStateFolder : .off
    } else if let path = field.filePath() {
      configuration.actionLog = .file(path)
      guard !field.isOverride else { return }
      exposures.append(Exposure("it writes its action log to \(field.node.text ?? path)", field.node.value))
    }
  }

  private mutating func readScreenUse(_ fields: Fields) {
    configuration.inlineRows = fields["inline"]?.int(in: 0...1_000).flatMap { $0 > 0 ? $0 : nil }
    configuration.keepsFrame = fields["keep_frame"]?.bool() ?? false
    configuration.cursorFollowsFocus = fields["focus_cursor"]?.bool() ?? false
  }

  private mutating func readWorkspaceKeys(_ field: Field) {
    let defaults = WorkspaceCommand.allCases.map { ($0.rawValue, $0.defaultKeys) }
    let keys = KeyBindings.rebind(defaults, as: field, noun: "command", of: "the workspace")
    for command in WorkspaceCommand.allCases { configuration.keys[command] = keys[command.rawValue] }
  }
}
