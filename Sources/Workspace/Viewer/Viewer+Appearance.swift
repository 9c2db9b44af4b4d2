extension Viewer {
  /// The colour of each role that the config's theme sets, such as `accent` or `error`.
  ///
  /// A colour is spelled as in a node's props: a name, a palette index, or `#rrggbb`.
  public var theme: Value.Object {
    let inks = configuration.theme.inks
    return Value.Object(
      Theme.Role.allCases.compactMap { role in inks[role].map { (role.rawValue, $0.value) } })
  }

  /// The workspace's own commands, such as `quit` and `next_page`, with the keys that the config gives them.
  /// Those that this viewer cannot do now are left out.
  public var commands: [Pane.Action] {
    WorkspaceCommand.allCases.filter(offers).map { command in
      Pane.Action(
        name: command.rawValue, help: command.help,
        keys: configuration.keys[command]?.map(\.description) ?? [])
    }
  }
}
