import FacetConfig
import FacetSystem

/// The `main` of a tool: it reads the command line and the config, and runs the features on a backend.
///
///     var launcher = Launcher(name: "notes", plugins: [.todo])
///     launcher.config = "features: {todo: {title: Notes}}"
///     launcher.commands = [.check, .test]
///     launcher.main()
public struct Launcher: Sendable {
  /// What help calls the tool, and the name of its config and state folders.
  public let name: String
  /// What `--version` prints after the name.
  public var version = "0.0.0"
  /// A sentence for the top of `--help`.
  public var summary = ""
  /// The plugins that a config may name.
  public var plugins: [Plugin]
  /// What `--backend` chooses from. The first is the default. At first: terminal, headless and json.
  public var backends: [any Backend] = standardBackends
  /// Answers to the plugins' own requests. These win over the built-in handlers.
  public var handlers = Handlers()
  /// Makes handlers that stand in for services in `test` and `explore`, anew for each run. They answer what no stub does.
  public var fake: @Sendable () -> Handlers = { Handlers() }
  /// The YAML to run when the user has no config file. With none, each plugin runs once, with its defaults.
  public var config: String?
  /// Whether a `config.yaml` or `config.yml` in the working directory is used. It comes with the command `trust`.
  public var readsLocalConfig = false
  /// Whether a process that finds the saved state in use runs without saving, and says so, rather than exit.
  public var allowsSecondInstance = false
  /// The subcommands that the tool offers: built-in ones, and its own.
  public var commands: [Command] = []
  /// The tool's own flags and operands.
  public var arguments: [Argument] = []
  /// Values to lay over the config, by path, as in `["features.todo.title": "Notes"]`. They are data:
  /// nothing in them is expanded. A tool that parses its own arguments passes the results here.
  public var overrides: Value.Object = [:]

  /// Whether a run handles the process's signals and crashes. Tests that share a process turn it off.
  package var ownsProcess = true

  /// Creates a launcher with no subcommands.
  public init(name: String, plugins: [Plugin]) {
    self.name = name
    self.plugins = plugins
  }

  /// Runs with the process's arguments, and exits. Call it on the main thread.
  public func main() -> Never { exit(run(Array(CommandLine.arguments.dropFirst()))) }

  /// Runs to the end, and prints any error. Call it on the main thread.
  ///
  /// - Parameters:
  ///   - arguments: The command line, without the program's name.
  ///   - environment: What the config, the folders and child processes see.
  /// - Returns: The exit status: 0 if all went well, 1 if the run failed, 2 for bad usage or a bad file.
  public func run(_ arguments: [String], environment: [String: String] = ProcessInfo.processInfo.environment)
    -> Int32
  {
    var invocation = Invocation(root: rootCommand)
    var started: CommandContext?
    defer { started?.mentionFallback() }
    do {
      try invocation.parse(arguments, commands: offeredCommands)
      let context = CommandContext(launcher: self, invocation: invocation, environment: environment)
      started = context
      if invocation.has(.help) {
        try context.print(help(for: invocation.command))
      } else if invocation.has(.version) {
        try context.print("\(name) \(version)")
      } else {
        return try invocation.command.perform(context)
      }
      return 0
    } catch {
      let (text, status) = report(error, in: invocation.command)
      try? Descriptor.standardError.write(text + "\n")
      return status
    }
  }

  var rootCommand: Command { .workspace("", summary: summary, arguments: arguments + browserArguments) }

  var offeredCommands: [Command] {
    let offered = commands + (readsLocalConfig ? [.trust] : [])
    let all = offered.isEmpty ? [] : offered + [.help]
    // So no command of a later release can take the place of a tool's own.
    return all.filter { command in
      command.isToolsOwn || !all.contains { $0.isToolsOwn && $0.name == command.name }
    }
  }

  func help(for command: Command) -> String {
    Help(tool: name, command: command, commands: offeredCommands).text
  }

  private func report(_ error: any Error, in command: Command) -> (text: String, status: Int32) {
    switch error {
    case let error as Diagnostics: (error.description, 2)
    case let error as Untrusted: ("\(name): error: \(error.explanation(tool: name))", 2)
    case let error as UsageError:
      (
        "\(name): error: \(error.message)\nFor help: \(name) \(command.isRoot ? "" : command.name + " ")--help",
        2
      )
    default:
      (
        "\(name): error: "
          + FacetError(error).message.split(separator: "\n").map { String($0).printable }.joined(
            separator: "\n"), 1
      )
    }
  }
}
