import FacetConfig

extension Launcher.Command {
  /// `check`: reports every mistake in the config and in the manifests that it leads to.
  public static let check = Self(
    name: "check", summary: "Check the config and the manifests, and start nothing.",
    details: "Prints every mistake with its line and column, and exits with 2 if there is one."
  ) { context in
    let origin = try context.locateConfig()
    let count = try context.assemble(origin).config.configuration.instances.count
    try context.print("\(origin.name.printable) is valid: \(count) \(count == 1 ? "feature" : "features")")
    return 0
  }

  /// `config`: prints the effective config as JSON.
  public static let config = Self(
    name: "config", summary: "Print the effective config as JSON.",
    details: "Defaults are filled in. Secrets and values from the environment are masked."
  ) { context in
    let config = try context.assemble(context.locateConfig()).config
    try context.print(
      config.effective(defaultBackend: context.launcher.backends.first?.name ?? "").indentedJSON)
    return 0
  }

  /// `schema`: prints the JSON Schema of the config, for editors.
  public static let schema = Self(
    name: "schema", summary: "Print the JSON Schema of the config, for editors.",
    details: "It covers the built-in plugins and those under the config's plugin_paths."
  ) { context in
    let manifests = try context.availablePlugins().map { try $0.manifest }
    try context.print(
      ConfigSchema(
        manifests: manifests, backends: context.launcher.backends.map(\.name),
        declarations: context.launcher.backendDeclarations
      ).value.indentedJSON)
    return 0
  }
}
