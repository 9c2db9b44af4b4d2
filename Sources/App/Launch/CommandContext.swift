import FacetConfig
import FacetProtocol
import FacetSystem

/// What every command works from.
struct CommandContext: Sendable {
  let launcher: Launcher
  let invocation: Invocation
  let environment: [String: String]
  /// Where relative paths start, if not in the working directory.
  var directory: String?

  /// Why the built-in config stands in, until that has been said.
  let fallbackReason = Locked<String?>(nil)

  var folders: Folders { Folders(tool: launcher.name, environment: environment) }

  var workingDirectory: String { directory ?? FileSystem.realPath(of: ".") ?? "." }

  var assembler: Assembler {
    var assembler = Assembler(name: launcher.name, plugins: launcher.plugins, environment: environment) {
      Plugin(process: $0)
    }
    assembler.backends = launcher.backends.map(\.name)
    assembler.backendDeclarations = backendDeclarations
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

  /// Writes a line to standard error, after the tool's name.
  func remark(_ text: String) { try? Descriptor.standardError.write("\(launcher.name): \(text)\n") }

  // MARK: The config

  /// The config that the command runs.
  func locateConfig() throws(UsageError) -> ConfigOrigin {
    guard ownConfig == nil || invocation.has(.config) else {
      return .subcommands(preferences: try personalConfig())
    }
    let origin = try locateToolsConfig()
    if origin == .embedded { noteFallback(because: "there is no \(ConfigOrigin.fileName) here") }
    return origin
  }

  /// The config that the tool runs when no command is named.
  func locateToolsConfig() throws(UsageError) -> ConfigOrigin {
    if let path = invocation[.config] { return .named(path) }
    if launcher.readsLocalConfig, let name = try ConfigOrigin.file(in: ".") { return .found(name) }
    return try personalConfig().map(ConfigOrigin.named) ?? .embedded
  }

  /// Notes that the built-in config stands in. For a tool that looks for no other, it is no stand-in.
  func noteFallback(because reason: String) {
    if launcher.readsLocalConfig { fallbackReason.withLock { $0 = reason } }
  }

  /// Says what was noted. It comes after a command's output or its error, unless the command runs for long.
  func mentionFallback() {
    guard let reason = fallbackReason.withLock({ $0.take() }) else { return }
    remark("note: \(reason), so the built-in config is used; --config names another")
  }

  private var ownConfig: String? { invocation.command.workspace?.config }

  private func personalConfig() throws(UsageError) -> String? {
    guard let folder = folders.config else { return nil }
    return try ConfigOrigin.file(in: folder)
  }

  func assemble(_ origin: ConfigOrigin) throws(Diagnostics) -> Assembly {
    try assembler.assemble(document(origin))
  }

  /// The built-in plugins, and those that the config's `plugin_paths` lead to.
  func availablePlugins() throws -> [Plugin] {
    let origin = try locateConfig()
    do {
      return try assembler.availablePlugins(for: document(origin))
    } catch {
      guard origin.isFound else { throw error }
      // The file may well be another program's.
      try? Descriptor.standardError.write("\(error)\n")
      remark("warning: going on without ./\(origin.name)")
      return launcher.plugins
    }
  }

  func document(_ origin: ConfigOrigin) throws(Diagnostics) -> YAMLDocument {
    guard let path = origin.path else {
      let everyPlugin = Value.object(Value.Object(launcher.plugins.map { ($0.id, .null) }))
      var document = try embedded(ownConfig ?? launcher.config ?? "features: \(everyPlugin.json)")
      if case .subcommands(let path?) = origin {
        document.adoptPreferences(of: try YAMLDocument(SourceFile(contentsOf: path)))
      }
      return try overriding(document)
    }
    return try overriding(YAMLDocument(SourceFile(contentsOf: path)))
  }

  func document(text: String) throws(Diagnostics) -> YAMLDocument { try overriding(embedded(text)) }

  private func embedded(_ text: String) throws(Diagnostics) -> YAMLDocument {
    try YAMLDocument(SourceFile(text, name: ConfigOrigin.embedded.name, directory: workingDirectory))
  }

  private func overriding(_ document: YAMLDocument) throws(Diagnostics) -> YAMLDocument {
    var overrides: [Override] = []
    func set(_ path: String, to value: Value, as name: String) {
      overrides.append(Override(path: path, value: value, name: name, directory: workingDirectory))
    }
    // They name features of the tool's config, which would be added to a subcommand's.
    for entry in launcher.overrides where ownConfig == nil { set(entry.key, to: entry.value, as: entry.key) }
    for entry in invocation.command.workspace?.overrides ?? [:] {
      set(entry.key, to: entry.value, as: entry.key)
    }
    for argument in invocation.command.arguments {
      if let (path, value) = argument.setting(in: invocation) {
        set(path, to: value, as: argument.option.name)
      }
    }
    if let rows = invocation[.inline] { set("inline", to: .string(rows), as: Option.inline.name) }
    if invocation.has(.focusCursor) { set("focus_cursor", to: true, as: Option.focusCursor.name) }
    for text in invocation.all(.set) {
      overrides.append(try Override(parsing: text, directory: workingDirectory))
    }
    var document = document
    for override in overrides { try override.apply(to: &document) }
    return document
  }
}
