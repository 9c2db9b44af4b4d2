/// The text of `--help`.
struct Help {
  let tool: String
  let command: Launcher.Command
  /// Listed only in the help of the root command.
  let commands: [Launcher.Command]

  var text: String {
    let listed = command.isRoot ? commands : []
    let usage = ["Usage: \(synopsis)"] + (listed.isEmpty ? [] : ["       \(tool) COMMAND [OPTIONS]"])
    let sections = [
      usage.joined(separator: "\n"), command.summary, command.details,
      TextTable.section("Commands", listed.map { [$0.name, $0.summary] }),
      TextTable.section("Arguments", command.operands.map { [$0.label, $0.help] }),
      TextTable.section(
        "Options", command.flags.map { [$0.label + ($0.repeats && $0.isToolsOwn ? "..." : ""), $0.help] }),
      listed.isEmpty ? "" : "For more on a command: \(tool) COMMAND --help",
    ]
    return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  private var synopsis: String {
    let shown = command.options.filter { !$0.isFlag || $0.isRequired }.map {
      $0.isRequired ? $0.label : "[\($0.label)]"
    }
    return ([tool, command.name] + shown + ["[OPTIONS]"]).filter { !$0.isEmpty }.joined(separator: " ")
  }
}
