/// Completion scripts for shells, written from the same table that the parser reads.
struct Completions {
  static let shells = ["bash", "zsh", "fish"]

  let tool: String
  let root: Launcher.Command
  let commands: [Launcher.Command]
  let plugins: [String]
  let backends: [String]

  func script(for shell: String) -> String? {
    let lines = shell == "bash" ? bash : shell == "zsh" ? zsh : shell == "fish" ? fish : nil
    return lines?.joined(separator: "\n")
  }

  private var function: String {
    "_" + tool.map { $0.isASCII && ($0.isLetter || $0.isNumber) ? String($0) : "_" }.joined()
  }

  private func operand(of command: Launcher.Command) -> Option.Completion {
    command.operands.first?.completion ?? .nothing
  }

  private func words(for completion: Option.Completion) -> [String] {
    switch completion {
    case .nothing, .files, .folders: []
    case .plugins: plugins
    case .backends: backends
    case .commands: commands.map(\.name)
    case .words(let words): words
    }
  }

  /// Single quotes, in the one form that all three shells read alike.
  private func quoted(_ text: String) -> String {
    "'" + text.map { $0 == "'" || $0 == "\\" ? "'\\\($0)'" : String($0) }.joined() + "'"
  }

  // MARK: bash

  private var bash: [String] {
    let names = commands.map(\.name)
    let cases = ([root] + commands).flatMap { command -> [String] in
      let values = command.flags.filter { $0.placeholder != nil }.map {
        "        \($0.name)) \(bash($0.completion)) ;;"
      }
      let operands = bash(operand(of: command), adding: command.isRoot ? names : [])
      return ["    \(quoted(command.name)))", "      case $previous in"] + values + [
        "        *) if [[ $current == -* ]]; then \(bash(.words(command.flags.map(\.name)))); else \(operands); fi ;;",
        "      esac ;;",
      ]
    }
    return [
      "\(function)() {",
      "  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command= word",
      "  COMPREPLY=()",
      #"  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do"#,
      "    if [[ \(quoted(" " + names.joined(separator: " ") + " ")) == *\" $word \"* ]]; then command=$word; break; fi",
      "  done",
      "  case $command in",
    ] + cases + ["  esac", "}", "complete -o filenames -F \(function) \(quoted(tool))"]
  }

  private func bash(_ completion: Option.Completion, adding extra: [String] = []) -> String {
    let kind =
      switch completion {
      case .files: "-f "
      case .folders: "-d "
      default: ""
      }
    let list = quoted((extra + words(for: completion)).joined(separator: " "))
    return
      #"while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen \#(kind)-W \#(list) -- "$current")"#
  }

  // MARK: zsh

  private var zsh: [String] {
    let cases = ([root] + commands).map { command in
      let flags = command.flags.map { flag in
        let help = flag.help.map { "[]\\:".contains($0) ? "\\\($0)" : String($0) }.joined()
        let value = flag.placeholder.map { ":\($0):\(zsh(flag.completion))" } ?? ""
        return "\(flag.repeats ? "*" : "")\(flag.name)[\(help)]\(value)"
      }
      let first = command.isRoot ? (commands.isEmpty ? [] : ["1:command:\(zsh(.commands))"]) : ["1:command:"]
      let specifications = flags + first + ["*:argument:\(zsh(operand(of: command)))"]
      return "    \(quoted(command.name))) _arguments \(specifications.map(quoted).joined(separator: " ")) ;;"
    }
    return [
      "#compdef \(tool)",
      "\(function)() {",
      "  local -a names=(\(commands.map(\.name).joined(separator: " "))) before=(${words[2,CURRENT-1]})",
      "  local -a named=(${before:*names})",
      #"  case "$named[1]" in"#,
    ] + cases + [
      "  esac", "}",
      #"if [[ $zsh_eval_context[-1] == loadautofunc ]]; then \#(function) "$@"; else compdef \#(function) \#(quoted(tool)); fi"#,
    ]
  }

  private func zsh(_ completion: Option.Completion) -> String {
    switch completion {
    case .nothing: " "
    case .files: "_files"
    case .folders: "_files -/"
    default: "(\(words(for: completion).joined(separator: " ")))"
    }
  }

  // MARK: fish

  private var fish: [String] {
    let prefix = "complete -c \(quoted(tool))"
    let atRoot = "not __fish_seen_subcommand_from " + commands.map(\.name).joined(separator: " ")
    let rules = ([root] + commands).flatMap { command -> [String] in
      let start =
        "\(prefix) -n \(quoted(command.isRoot ? atRoot : "__fish_seen_subcommand_from \(command.name)"))"
      return command.flags.map { flag in
        let value = flag.placeholder == nil ? "" : " -r\(fish(flag.completion))"
        let name = flag.name.hasPrefix("--") ? "-l \(flag.name.dropFirst(2))" : "-o \(flag.name.dropFirst())"
        return "\(start) \(name)\(value) -d \(quoted(flag.help))"
      } + [start + fish(operand(of: command))]
    }
    return commands.map { "\(prefix) -n \(quoted(atRoot)) -f -a \($0.name) -d \(quoted($0.summary))" } + rules
  }

  private func fish(_ completion: Option.Completion) -> String {
    switch completion {
    case .nothing: " -f"
    case .files: " -F"
    case .folders: " -f -a '(__fish_complete_directories)'"
    default: " -f -a \(quoted(words(for: completion).joined(separator: " ")))"
    }
  }
}
