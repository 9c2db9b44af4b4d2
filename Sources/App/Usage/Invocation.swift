import FacetKernel

/// A command line that does not make sense.
struct UsageError: Error {
  let message: String

  init(_ message: String) { self.message = message }
}

/// A command line, parsed.
struct Invocation {
  private(set) var command: Launcher.Command
  private var values: [Option.ID: [String]] = [:]

  /// Starts at `root`, the command that runs when none is named.
  init(root: Launcher.Command) { command = root }

  subscript(option: Option) -> String? { values[option.id]?.last }

  func all(_ option: Option) -> [String] { values[option.id] ?? [] }

  func has(_ option: Option) -> Bool { values[option.id] != nil }

  /// Flags may stand before or after the command's name. After a throw, `command` is the one that was meant.
  mutating func parse(_ arguments: [String], commands: [Launcher.Command]) throws(UsageError) {
    let everyCommand = [command] + commands
    var (rest, operands, flags) = (arguments[...], [String](), [Option]())
    while let argument = rest.popFirst() {
      if argument == "--" {
        operands += rest
        break
      } else if command.forwardsRest, !command.knows(flag: argument) {
        operands += [argument] + rest
        break
      } else if argument.hasPrefix("-"), argument != "-" {
        flags.append(try read(flag: argument, from: &rest, of: [command] + everyCommand))
      } else if command.isRoot, operands.isEmpty, let named = commands.first(where: { $0.name == argument }) {
        command = named
      } else {
        operands.append(argument)
      }
    }
    if has(.help) || has(.version) { return }
    try assign(operands, commands: commands)
    let allowed = command.flags.map(\.id)
    if let stray = flags.first(where: { !allowed.contains($0.id) }) {
      let owner = commands.first {
        $0.options.contains { $0.id == stray.id } && (stray.isToolsOwn || $0.workspace == nil)
      }
      throw UsageError(
        "\(stray.name) is only for \(owner.map { "the command '\($0.name)'" } ?? "running the workspace")")
    }
    if let missing = command.options.first(where: { $0.isRequired && !has($0) }) {
      throw UsageError("missing \(missing.label)")
    }
  }

  /// Records a flag, with its value if it takes one, and returns it.
  private mutating func read(
    flag argument: String, from rest: inout ArraySlice<String>, of commands: [Launcher.Command]
  )
    throws(UsageError) -> Option
  {
    let parts = argument.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      .map(String.init)
    let name = parts[0]
    let known = commands.lazy.compactMap { $0.flag(named: name) }.first
    guard let option = known ?? (argument == "-h" ? .help : nil) else {
      let match = name.nearestMatch(in: command.flags.map(\.name))
      throw UsageError("unknown option \(name.quoted)\(match.map { "; did you mean '\($0)'?" } ?? "")")
    }
    guard let placeholder = option.placeholder else {
      guard parts.count == 1 else { throw UsageError("\(name) takes no value") }
      values[option.id] = []
      return option
    }
    let next = parts.count == 2 ? parts[1] : rest.first?.hasPrefix("--") == false ? rest.popFirst() : nil
    guard let value = next, !value.isEmpty else {
      throw UsageError("\(name) needs a value: \(name) \(placeholder)")
    }
    values[option.id, default: []].append(value)
    return option
  }

  private mutating func assign(_ operands: [String], commands: [Launcher.Command]) throws(UsageError) {
    var rest = operands[...]
    for (index, option) in command.operands.enumerated() {
      guard let first = rest.first, option.takesFiles || !first.looksLikeConfig else { break }
      let spare = rest.count - command.operands[(index + 1)...].count(where: \.isRequired)
      let taken = rest.prefix(option.repeats ? max(spare, option.isRequired ? 1 : 0) : 1)
      guard !taken.isEmpty else { continue }
      values[option.id] = Array(taken)
      rest = rest.dropFirst(taken.count)
    }
    guard let extra = rest.first else { return }
    let advice = extra.looksLikeConfig ? "; name a config with --config" : nil
    guard command.isRoot, !commands.isEmpty, rest.count == operands.count else {
      throw UsageError("unexpected argument \(extra.quoted)\(advice ?? "")")
    }
    throw UsageError(
      "unknown command \(extra.quoted)\(advice ?? extra.suggestion(from: commands.map(\.name)))")
  }
}

extension Launcher.Command {
  fileprivate func knows(flag argument: String) -> Bool {
    argument == "-h" || flags.contains { argument == $0.name || argument.hasPrefix($0.name + "=") }
  }
}

extension String {
  fileprivate var looksLikeConfig: Bool { hasSuffix(".yaml") || hasSuffix(".yml") }
}
