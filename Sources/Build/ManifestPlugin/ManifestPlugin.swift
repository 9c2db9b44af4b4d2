import Foundation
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
        arguments: [manifest.path, name, output.path], inputFiles: [manifest] + sharedSettings(of: manifest),
        outputFiles: [output])
    ]
  }

  /// The files that `settings_from` names, so that a change to one is compiled too. A plugin can link no YAML parser.
  private func sharedSettings(of manifest: URL) -> [URL] {
    let text = (try? String(contentsOf: manifest, encoding: .utf8)) ?? ""
    let entry = text.firstMatch(of: /(?m)^settings_from:(.*(?:\n[ \]-].*)*)/)?.1 ?? ""
    return entry.replacing(/#.*/, with: "").matches(of: /[^"'\s\[\],]+/).filter { $0.0 != "-" }.map {
      manifest.deletingLastPathComponent().appending(path: $0.0).standardized
    }
  }
}
