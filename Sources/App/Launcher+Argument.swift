extension Launcher {
  /// A flag or an operand of a tool's own, which sets one value of the config.
  ///
  /// The setting's declared type checks what was typed, and a relative path starts at the working directory.
  /// A flag hides the launcher's own of the same name. One whose name has no dash is given two.
  ///
  ///     launcher.arguments = [
  ///       .operand("FILE", sets: "features.logs.settings.path", help: "The file to show."),
  ///       .flag("--follow", sets: "features.logs.settings.follow", help: "Keep reading as it grows."),
  ///     ]
  public struct Argument: Sendable {
    private(set) var option: Option
    private let path: String

    private init(option: Option, path: String) {
      var option = option
      option.isToolsOwn = true
      (self.option, self.path) = (option, path)
    }

    private static func dashed(_ name: String) -> String { name.hasPrefix("-") ? name : "--" + name }

    /// A flag with no value, such as `--follow`, which sets `true`.
    public static func flag(_ name: String, sets path: String, help: String) -> Argument {
      Argument(option: Option(name: dashed(name), help: help), path: path)
    }

    /// A flag with a value, such as `--limit 20`.
    public static func option(_ name: String, placeholder: String = "VALUE", sets path: String, help: String)
      -> Argument
    {
      Argument(
        option: Option(name: dashed(name), placeholder: placeholder, help: help, completion: .files),
        path: path)
    }

    /// A value that is known by its position.
    public static func operand(
      _ placeholder: String, sets path: String, help: String, isRequired: Bool = false
    ) -> Argument {
      Argument(
        option: Option(name: placeholder, help: help, completion: .files, isRequired: isRequired), path: path)
    }

    /// The same, setting a list: an option may be given many times, and an operand takes all that no other needs.
    /// A flag, which has no value, stays as it is.
    ///
    ///     .operand("FILE", sets: "features.viewer.settings.paths", help: "The files to show.").list
    public var list: Argument {
      var argument = self
      argument.option.repeats = !option.isFlag || option.placeholder != nil
      return argument
    }

    /// What it sets, if it was given.
    func setting(in invocation: Invocation) -> (path: String, value: Value)? {
      guard invocation.has(option) else { return nil }
      guard !option.repeats else { return (path, .array(invocation.all(option).map(Value.string))) }
      return (path, invocation[option].map(Value.string) ?? true)
    }
  }
}
