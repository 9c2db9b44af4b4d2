extension Launcher {
  /// A subcommand that a tool can offer.
  public struct Command: Sendable {
    /// Every command that suits an author's tool.
    public static var all: [Command] {
      [.check, .config, .plugins, .schema, .preview, .test, .generate, .remote, .completions]
    }

    /// Empty for the command that runs when none is named.
    let name: String
    let summary: String
    /// More for its own `--help`, in lines of at most 80 characters.
    var details = ""
    var options: [Option] = []
    /// Returns the exit status.
    let perform: @Sendable (CommandContext) throws -> Int32

    var isRoot: Bool { name.isEmpty }

    /// Its flags and the common ones. Of two with one name, the first stays.
    var flags: [Option] {
      var names: Set<String> = []
      return (options + Option.common).filter { $0.isFlag && names.insert($0.name).inserted }
    }

    var operands: [Option] { options.filter { !$0.isFlag } }
  }
}
