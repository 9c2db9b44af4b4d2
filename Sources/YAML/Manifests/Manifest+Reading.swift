import FacetSystem
import FacetValues

extension Manifest {
  /// What a manifest's file is called.
  package static let fileName = "plugin.yaml"

  /// Those of the kernel's own requests, which the build tool does without. A test holds the two together.
  static let builtInCapabilities = ["files", "host", "http", "location", "process", "sql", "storage"]

  private static let keys = [
    "id", "name", "version", "summary", "api", "feature", "command", "persist", "scope", "capabilities",
    "document", "settings_from", "settings", "actions", "watch",
  ]
  private static let actionKeys = ["key", "keys", "help", "returns", "repeats", "logged", "needs", "args"]

  /// Reads and checks a `plugin.yaml`.
  package init(reading source: SourceFile) throws(Diagnostics) {
    // With "." for a folder, default paths stay as they were typed.
    let document = try YAMLDocument(SourceFile(bytes: source.bytes, name: source.name))
    self = try document.read { Self.read($0, directory: source.directory) }
  }

  /// Reads a process plugin's manifest from a flow, where it names no program. Returns `nil` after a report.
  package init?(recorded field: Field) {
    guard let manifest = Self.read(field, directory: nil) else { return nil }
    self = manifest
    // Nothing reads them, so no variable needs to be set for their sake.
    for index in settings.indices { settings[index].isVerbatim = true }
  }

  /// With no `directory`, the manifest is a recorded one.
  private static func read(_ root: Field, directory: String?) -> Manifest? {
    let allowed = directory == nil ? keys.filter { !["feature", "command", "watch"].contains($0) } : keys
    guard let fields = root.fields(allowed) else { return nil }
    if let field = fields["api"], let api = field.int(in: 1...1_000_000), api > currentAPI {
      return field.reject("this plugin needs api \(api), and this Facet has api \(currentAPI); update Facet")
    }
    let id = fields.require("id").flatMap { field in
      field.string().flatMap { field.isWellNamed($0, as: "a plugin") ? $0 : nil }
    }
    let implementation = directory.flatMap { directory in
      fields.requireOne(of: ["feature", "command"]).flatMap { field in
        field.name == "feature" ? feature(field) : process(field, directory: directory)
      }
    }
    var manifest = Manifest(
      id: id ?? "", name: fields["name"]?.string() ?? id ?? "",
      implementation: implementation ?? .process(command: [], directory: ""),
      capabilitiesPosition: (fields["capabilities"] ?? root).keyLocation.position)
    manifest.version = fields["version"]?.string() ?? manifest.version
    manifest.summary = fields["summary"]?.string() ?? ""
    manifest.persists = fields["persist"]?.bool() ?? false
    manifest.scope = fields["scope"]?.scope() ?? .shared
    manifest.capabilities = fields["capabilities"].map(capabilities) ?? []
    manifest.settings = fields["settings"]?.settingDeclarations() ?? []
    for field in fields["settings_from"]?.oneOrMany() ?? [] {
      guard let directory else { break }
      let own = manifest.settings.map(\.name)
      manifest.settings += sharedSettings(field, in: directory, for: manifest).filter {
        !own.contains($0.name)
      }
    }
    manifest.document = fields["document"].flatMap { document($0, among: manifest.settings.map(\.name)) }
    manifest.actions =
      fields["actions"].map {
        actions($0, areSwiftCases: fields["feature"] != nil, settings: manifest.settings)
      } ?? []
    if let field = fields["watch"], let directory {
      manifest.watched =
        fields["feature"] == nil
        ? field.oneOrMany().compactMap { watchedPattern($0, in: directory) }
        : field.reject("'watch' is only for a plugin with 'command'") ?? []
    }
    return manifest
  }

  private static func document(_ field: Field, among settings: [String]) -> String? {
    guard let name = field.string() else { return nil }
    return settings.contains(name)
      ? name
      : field.reject(
        "'document' names a setting, and there is no \(name.quoted)\(name.suggestion(from: settings))")
  }

  private static func watchedPattern(_ field: Field, in directory: String) -> String? {
    guard let pattern = field.string() else { return nil }
    guard FileSystem.files(matching: pattern, in: directory).isEmpty else { return pattern }
    return field.reject(
      FileSystem.isDirectory(FilePath.join(directory, pattern))
        ? "\(pattern.quoted) is a folder; name its files, as in \(FilePath.join(pattern, "*").quoted)"
        : "no file matches \(pattern.quoted); paths start at the manifest's folder")
  }

  /// Only the build reads the file. A process plugin's would be outside what `facet trust` accepts.
  private static func sharedSettings(_ field: Field, in directory: String, for manifest: Manifest)
    -> [Setting]
  {
    guard case .feature = manifest.implementation else {
      return field.reject("'settings_from' is only for a plugin with 'feature'") ?? []
    }
    guard let path = field.string() else { return [] }
    do {
      return try YAMLDocument(SourceFile(contentsOf: "\(directory)/\(path)")).read {
        $0.settingDeclarations()
      }
    } catch {
      field.report(error)
      return []
    }
  }

  private static func feature(_ field: Field) -> Implementation? {
    guard let name = field.string() else { return nil }
    let parts = name.split(separator: ".", omittingEmptySubsequences: false)
    return parts.allSatisfy { field.isWellNamed(String($0), as: "a Swift type", allowing: "_") }
      ? .feature(typeName: name) : nil
  }

  private static func process(_ field: Field, directory: String) -> Implementation? {
    guard let command = field.oneOrMany().readAll({ $0.string() }) else { return nil }
    guard command.first?.isEmpty == false, field.isList || !command[0].contains(" ") else {
      return field.reject("'command' must list a program and its arguments, as in [python3, main.py]")
    }
    return .process(command: command, directory: directory)
  }

  /// A plugin may name a capability of its own, so only other letter cases of the built-in ones are mended.
  private static func capabilities(_ field: Field) -> [String] {
    (field.isNull ? [] : field.oneOrMany()).compactMap { item in
      guard let name = item.string(), item.isWellNamed(name, as: "a capability", allowing: "_-.") else {
        return nil
      }
      let builtIn = builtInCapabilities
      return builtIn.index(ofName: name).map { builtIn[$0] } ?? name
    }
  }

  private static func actions(_ field: Field, areSwiftCases: Bool, settings: [Setting]) -> [Action] {
    var bindings = KeyBindings()
    return (field.entries() ?? []).compactMap { entry in
      if actionKeys.contains(entry.name), !entry.isMapping, !entry.isNull {
        entry.reportUnknown("\(entry.subject) does not declare an action", candidates: [])
        return nil
      }
      guard entry.isWellNamed(entry.name, as: "an action", allowing: areSwiftCases ? "_" : "_-"),
        let fields = entry.fields(actionKeys)
      else { return nil }
      let keys = [fields["key"], fields["keys"]].flatMap {
        $0.map { bindings.bind($0, to: entry.name) } ?? []
      }
      var action = Action(
        name: entry.name, help: fields["help"]?.string() ?? "", keys: keys,
        returns: fields["returns"]?.typeDeclaration(), repeats: fields["repeats"]?.bool() ?? false,
        position: entry.keyLocation.position)
      action.isLogged = fields["logged"]?.bool() ?? false
      action.needs = (fields["needs"]?.oneOrMany() ?? []).compactMap { need($0, among: settings) }
      action.arguments = fields["args"].flatMap {
        areSwiftCases
          ? $0.reject("'args' is only for a plugin with 'command'; a Swift action has those of its case")
          : $0.settingDeclarations()
      }
      return action
    }
  }

  private static func need(_ field: Field, among settings: [Setting]) -> Need? {
    guard field.isMapping else {
      return field.choice(settings.filter(\.isOptional).map(\.name), noun: "optional setting").map {
        [$0: []]
      }
    }
    guard let fields = field.fields(settings.map(\.name), noun: "setting") else { return nil }
    var need = Need()
    for setting in settings {
      guard let wanted = fields[setting.name] else { continue }
      if wanted.isNull {
        need[setting.name] = []
      } else if case .enumeration(let values) = setting.type {
        need[setting.name] = wanted.oneOrMany().compactMap { $0.choice(values, noun: "value") }
      } else {
        wanted.report("only an enum's values can be needed; to need \(wanted.subject) set, give it no value")
      }
    }
    return need
  }
}

extension Field {
  package func scope() -> Manifest.Scope? {
    choice(Manifest.Scope.allCases.map(\.rawValue), noun: "scope").flatMap(Manifest.Scope.init)
  }
}
