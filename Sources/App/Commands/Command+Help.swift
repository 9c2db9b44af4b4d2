extension Launcher.Command {
  static let help = Self(name: "help", summary: "Show the help for a command.", options: [.topic]) {
    context in
    let (launcher, commands) = (context.launcher, context.launcher.offeredCommands)
    let topic = context.invocation[.topic] ?? ""
    guard let command = ([launcher.rootCommand] + commands).first(where: { $0.name == topic }) else {
      throw UsageError("unknown command \(topic.quoted)\(topic.suggestion(from: commands.map(\.name)))")
    }
    try context.print(launcher.help(for: command))
    return 0
  }

  /// `completions`: prints a completion script for bash, zsh or fish.
  public static let completions = Self(
    name: "completions", summary: "Print a completion script for a shell.",
    details: "Source it from the shell's start-up file, or save it in its completions folder.",
    options: [.shell]
  ) { context in
    let launcher = context.launcher
    let completions = Completions(
      tool: launcher.name, root: launcher.rootCommand, commands: launcher.offeredCommands,
      plugins: launcher.plugins.map(\.id), backends: launcher.backends.map(\.name))
    let shell = context.invocation[.shell] ?? ""
    guard let script = completions.script(for: shell) else {
      throw UsageError("unknown shell \(shell.quoted)\(shell.suggestion(from: Completions.shells))")
    }
    try context.print(script)
    return 0
  }
}

extension Option {
  fileprivate static let topic = Option(
    name: "COMMAND", help: "The command to explain.", completion: .commands)
  fileprivate static let shell = Option(
    name: "SHELL", help: "bash, zsh or fish.", completion: .words(Completions.shells), isRequired: true)
}
