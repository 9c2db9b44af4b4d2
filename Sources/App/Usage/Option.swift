/// A flag or an operand on the command line. Parsing, help and shell completions all come from these.
struct Option: Sendable {
  /// What a shell should offer for a value.
  enum Completion: Sendable {
    case nothing, files, folders, plugins, backends, commands
    case words([String])
  }

  struct ID: Hashable {
    let name: String
    let isToolsOwn: Bool
  }

  /// `--config`, or for an operand its placeholder: `PATH`.
  let name: String
  /// What help shows for a flag's value. A switch has none.
  var placeholder: String?
  let help: String
  var completion = Completion.nothing
  var isRequired = false
  var repeats = false
  /// A tool's own flag hides a built-in one of its name, so that a later release can add flags.
  var isToolsOwn = false

  var id: ID { ID(name: name, isToolsOwn: isToolsOwn) }

  var isFlag: Bool { name.hasPrefix("-") }

  var takesFiles: Bool { if case .files = completion { true } else { false } }

  /// `--config FILE`, `PATH...`
  var label: String { name + (placeholder.map { " \($0)" } ?? "") + (repeats && !isFlag ? "..." : "") }
}

extension Option {
  static let config = Option(
    name: "--config", placeholder: "FILE", help: "Read this config.", completion: .files)
  static let set = Option(
    name: "--set", placeholder: "PATH=VALUE", help: "Override one value of the config; may be repeated.",
    repeats: true)
  static let stateDirectory = Option(
    name: "--state-dir", placeholder: "DIR", help: "Keep saved state in this folder.", completion: .folders)
  static let noState = Option(name: "--no-state", help: "Neither read nor write saved state.")
  static let log = Option(
    name: "--log", placeholder: "FILE", help: "Append a log to this file.", completion: .files)
  static let help = Option(name: "--help", help: "Show this help.")
  static let version = Option(name: "--version", help: "Show the version.")

  /// The flags that every command takes.
  static let common = [config, set, stateDirectory, noState, log, help, version]
}
