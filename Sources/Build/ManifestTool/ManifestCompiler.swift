import FacetSystem
import FacetValues
import FacetYAML

/// Writes the Swift that registers a feature, from its `plugin.yaml`.
package enum ManifestCompiler {
  /// Takes the manifest's path, the name that a running program should call it by, and the path to write.
  package static func run(_ arguments: [String]) -> Int32 {
    do {
      guard arguments.count == 3 else {
        throw FacetError(.invalid, "usage: FacetManifestTool MANIFEST NAME OUTPUT")
      }
      let code = try compile(SourceFile(contentsOf: arguments[0]), name: arguments[1])
      // An untouched file spares the compiler a rebuild.
      if (try? FileSystem.read(arguments[2], limit: code.utf8.count))?.elementsEqual(code.utf8) != true {
        try FileSystem.write(Array(code.utf8), to: arguments[2])
      }
      return 0
    } catch {
      try? Descriptor.standardError.write("\(error)\n")
      return 2
    }
  }

  static func compile(_ source: SourceFile, name: String) throws -> String {
    var manifest = try Manifest(reading: source)
    guard case .feature(let typeName) = manifest.implementation else {
      let message =
        "a manifest in a Swift target needs 'feature'; one with 'command' is found through plugin_paths"
      throw Diagnostics([Diagnostic(message, at: SourcePosition(file: source.name, line: 1, column: 1))])
    }
    let checks = manifest.actions.flatMap { action in
      [
        "#sourceLocation(file: \(source.name.swiftLiteral), line: \(action.position.line))",
        "_ = \(typeName).Action.\(SwiftName.escaped(action.name))",
      ]
    }
    // The binary must not depend on where it was built.
    manifest.capabilitiesPosition.file = name
    for index in manifest.actions.indices { manifest.actions[index].position.file = name }

    var sections = [
      ["// Generated from \(name.printable). Edit that file instead.", "@_spi(Generated) import FacetUI"]
    ]
    if !manifest.settings.isEmpty {
      let settings = SettingsType(named: "Settings", fields: manifest.settings)
      sections.append(block("extension \(typeName)", settings.declaration))
    }
    sections.append(registration(of: manifest, typeName: typeName))
    if !checks.isEmpty {
      sections.append(
        block("private func checkThatTheManifestsActionsExist()", checks + ["#sourceLocation()"]))
    }
    sections.append(
      block(
        "private func checkThatStartIsCalled()",
        ["FacetUI.StartCheck<\(typeName)>.start(\(typeName).start(_:))"]))
    return sections.map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
  }

  private static func registration(of manifest: Manifest, typeName: String) -> [String] {
    let make =
      manifest.settings.isEmpty
      ? "(_: FacetKernel.Value) in \(typeName)()"
      : "(settings: \(typeName).Settings) in \(typeName)(settings: settings)"
    let body = [
      "Self(",
      "  id: \(manifest.id.swiftLiteral),",
      "  manifest: \(manifest.value.json.swiftLiteral),",
      "  feature: { \(make) })",
    ]
    let name = SwiftName.escaped(SwiftName.member(manifest.id))
    return block(
      "extension FacetUI.Plugin",
      documentation(manifest.summary) + block("public static var \(name): Self", body))
  }
}

func block(_ head: String, _ lines: [String]) -> [String] {
  ["\(head) {"] + lines.map { $0.isEmpty ? "" : "  " + $0 } + ["}"]
}

func documentation(_ text: String) -> [String] {
  text.split(whereSeparator: \.isNewline).map { "/// " + String($0).printable }
}
