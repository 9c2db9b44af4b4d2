extension Launcher {
  /// A subcommand that a tool can offer.
  public struct Command: Sendable {
    /// Every command that suits an author's tool.
    public static var all: [Command] {
      [.check, .config, .plugins, .schema, .preview, .test, .explore, .generate, .remote, .completions]
    }

    struct WorkspaceRun {
      /// The YAML that it runs in place of the tool's config.
      var config: String?
      var overrides: Value.Object
      var savesState: Bool
    }

    /// Empty for the command that runs when none is named.
    let name: String
    let summary: String
    /// More for its own `--help`, in lines of at most 80 characters.
    var details = ""
    var options: [Option] = []
    /// The tool's own, which are among the `options` too.
    var arguments: [Argument] = []
    var commonOptions = Option.common
    var isToolsOwn = false
    /// Whether all from the first word that is not one of its flags goes to its operand, for another program to parse.
    var forwardsRest = false
    /// Present if it runs a workspace.
    var workspace: WorkspaceRun?
    /// Returns the exit status.
    let perform: @Sendable (CommandContext) throws -> Int32

    var isRoot: Bool { name.isEmpty }

    /// Its flags and the common ones. Of two with one name, the first stays.
    var flags: [Option] {
      var names: Set<String> = []
      return (options + commonOptions).filter { $0.isFlag && names.insert($0.name).inserted }
    }

    func flag(named name: String) -> Option? {
      options.first { $0.isFlag && $0.name == name } ?? commonOptions.first { $0.name == name }
    }

    var operands: [Option] { options.filter { !$0.isFlag } }
  }
}
