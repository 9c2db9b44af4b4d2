import FacetAssembly
import FacetConfigReader
import FacetProcessPlugins
import FacetSystem

/// What every command works from.
struct CommandContext: Sendable {
  let launcher: Launcher
  let invocation: Invocation
  let environment: [String: String]

  var folders: Folders { Folders(tool: launcher.name, environment: environment) }

  var workingDirectory: String { FileSystem.realPath(of: ".") ?? "." }

  var assembler: Assembler {
    var assembler = Assembler(name: launcher.name, plugins: launcher.plugins, environment: environment) {
      Plugin(process: $0)
    }
    assembler.backends = launcher.backends.map(\.name)
    assembler.backendDeclarations = launcher.backendDeclarations
    return assembler
  }

  /// Writes a line to standard output.
  func print(_ text: String) throws(FacetError) {
    do {
      try Descriptor.standardOutput.write(text + "\n")
    } catch {
      throw error.failure("cannot write the output")
    }
  }

  // MARK: The config

  func locateConfig() -> ConfigOrigin {
    if let path = invocation[.config] { return .named(path) }
    if launcher.readsLocalConfig, FileSystem.exists(ConfigOrigin.fileName) { return .found }
    let personal = folders.config.map { FilePath.join($0, ConfigOrigin.fileName) }
    return personal.flatMap { FileSystem.exists($0) ? .named($0) : nil } ?? .embedded
  }

  func assemble(_ origin: ConfigOrigin) throws(Diagnostics) -> Assembly {
    try assembler.assemble(document(origin))
  }

  /// The built-in plugins, and those that the config's `plugin_paths` lead to.
  func availablePlugins() throws(Diagnostics) -> [Plugin] {
    let origin = locateConfig()
    do {
      return try assembler.availablePlugins(for: document(origin))
    } catch  where origin == .found {
      // The file may well be another program's.
      try? Descriptor.standardError.write(
        "\(error)\n\(launcher.name): warning: going on without ./config.yaml\n")
      return launcher.plugins
    }
  }

  func document(_ origin: ConfigOrigin) throws(Diagnostics) -> YAMLDocument {
    guard let path = origin.path else {
      let everyPlugin = Value.object(Value.Object(launcher.plugins.map { ($0.id, .null) }))
      return try document(text: launcher.config ?? "features: \(everyPlugin.json)")
    }
    return try overriding(YAMLDocument(Source(contentsOf: path)))
  }

  func document(text: String) throws(Diagnostics) -> YAMLDocument {
    try overriding(YAMLDocument(Source(text, name: ConfigOrigin.embedded.name, directory: workingDirectory)))
  }

  private func overriding(_ document: YAMLDocument) throws(Diagnostics) -> YAMLDocument {
    var overrides = launcher.overrides.map {
      Override(path: $0.key, value: $0.value, name: $0.key, directory: workingDirectory)
    }
    overrides += launcher.arguments.compactMap { $0.override(in: self) }
    for text in invocation.all(.set) {
      overrides.append(try Override(parsing: text, directory: workingDirectory))
    }
    var document = document
    for override in overrides { try override.apply(to: &document) }
    return document
  }
}
