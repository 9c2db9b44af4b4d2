extension Launcher.Command {
  /// A subcommand of the tool's own that runs features. It hides a built-in one of its name.
  ///
  ///     .workspace("pick", summary: "Choose a todo.", config: "{inline: 8, features: {todo: }}")
  ///
  /// It has the tool's saved state, so a feature with the same id must be of the same plugin.
  ///
  /// - Parameters:
  ///   - name: The word that chooses it.
  ///   - summary: A sentence for the help and the completions.
  ///   - config: The YAML to run, with the user's theme, keys, `mouse` and `focus_cursor`. By default, the tool's.
  ///   - overrides: Values to lay over that config, by path, as in `["inline": 8]`.
  ///   - arguments: Its flags and operands, which set values of that config.
  ///   - savesState: With `false` it only reads saved state, and so can run beside another process.
  public static func workspace(
    _ name: String, summary: String, config: String? = nil, overrides: Value.Object = [:],
    arguments: [Launcher.Argument] = [],
    savesState: Bool = true
  ) -> Self {
    Self(
      name: name, summary: summary, options: arguments.map(\.option) + Option.running, arguments: arguments,
      isToolsOwn: true, workspace: WorkspaceRun(config: config, overrides: overrides, savesState: savesState)
    ) { context in
      try Run(context: context, origin: context.locateConfig()).perform()
    }
  }

  /// A subcommand of the tool's own that runs plain code. It hides a built-in one of its name.
  ///
  /// - Parameters:
  ///   - name: The word that chooses it.
  ///   - summary: A sentence for the help and the completions.
  ///   - arguments: Its flags and operands.
  ///   - run: Gets those that were given, each under the name that it `sets`: a string, a list of them, or `true`.
  ///     It returns the exit status. Throwing prints the error, and exits with 1.
  public static func code(
    _ name: String, summary: String, arguments: [Launcher.Argument] = [],
    run: @escaping @Sendable (_ values: Value.Object) throws -> Int32
  ) -> Self {
    Self(
      name: name, summary: summary, options: arguments.map(\.option), arguments: arguments,
      commonOptions: [.help, .version], isToolsOwn: true
    ) { context in
      try run(Value.Object(arguments.compactMap { $0.setting(in: context.invocation) }))
    }
  }
}
