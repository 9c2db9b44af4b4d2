import PackagePlugin

/// Turns the `plugin.yaml` in a target's folder into the feature's `Settings` and its `Plugin`.
@main
struct ManifestPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let manifest = target.directoryURL.appending(path: "plugin.yaml")
    let output = context.pluginWorkDirectoryURL.appending(path: "Plugin+Manifest.swift")
    let name = manifest.pathComponents.dropFirst(context.package.directoryURL.pathComponents.count)
      .joined(separator: "/")
    return [
      .buildCommand(
        displayName: "Compiling \(name)", executable: try context.tool(named: "FacetManifestTool").url,
        arguments: [manifest.path, name, output.path], inputFiles: [manifest], outputFiles: [output])
    ]
  }
}
