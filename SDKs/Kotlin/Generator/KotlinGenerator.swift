import FacetProtocol
import FacetSystem
import FacetUI

/// What `facet generate kotlin` does: a view model for each plugin, and the runtime that they use.
package struct KotlinGenerator {
  /// What a run has done, and what its user should know.
  package struct Outcome {
    package var fileCount = 0
    package var removed: [String] = []
    package var notes: [String] = []
  }

  package static let defaultPackage = "facet.features"

  private static let sampleCount = 20
  /// What to import if a file has one of these words.
  private static let imports =
    [
      "Bytes", "Codec", "Codecs", "Connection", "FakeViewModel", "FeatureViewModel", "Instance", "Json",
    ].map { "facet." + $0 } + [
      "java.time.Instant", "kotlin.time.Duration", "kotlin.time.Duration.Companion.seconds",
    ]

  /// The name of the program that generates, so that two can share a folder.
  package var tool = "facet"
  /// Whether the folder is a Gradle module, rather than a folder of sources.
  package var isGradleModule = false

  private let plugins: [Plugin]
  private let instances: [Configuration.Instance]
  private let package: [String]

  /// Creates a generator. Samples use a plugin's default settings or, if it needs more, its first instance's.
  package init(plugins: [Plugin], instances: [Configuration.Instance], package: String) {
    self.plugins = plugins.sorted { $0.id < $1.id }
    self.instances = instances
    self.package = package.split(separator: ".").map(String.init)
  }

  /// Whether view models can be in a package. That of the runtime, and those of the platform, are taken.
  package static func isValid(package: String) -> Bool {
    let parts = package.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    return parts.allSatisfy(Names.isIdentifier) && package != "facet"
      && !["java", "kotlin"].contains(parts[0])
  }

  /// Writes the files under `directory`, and removes those that this tool no longer generates.
  @discardableResult
  package func write(to directory: String) throws(FacetError) -> Outcome {
    let (files, notes) = try generate()
    var outcome = Outcome(fileCount: files.count, notes: notes)
    let folder = OutputFolder(path: directory)
    try folder.write(files)
    for (sources, tool) in [(packageFolder, tool), (sourceRoot + "facet", "facet")] {
      let (removed, kept) = try folder.removeStaleFiles(in: sources, by: tool, keeping: files)
      outcome.removed += removed
      outcome.notes += kept.map {
        "\($0.quoted) is no longer generated, but stays, as it may have been edited"
      }
    }
    if isGradleModule, try folder.createIfAbsent("build.gradle.kts", text: Runtime.gradleBuild) {
      outcome.fileCount += 1
    }
    return outcome
  }

  func generate() throws(FacetError) -> (files: [GeneratedFile], notes: [String]) {
    var names = Names(reserved: TypeWriter.namesInUse)
    let classes = plugins.map { ViewModelWriter.ClassNames(plugin: $0.id, from: &names) }
    var notes: [String] = []
    var files = Runtime.files.map { path, text in
      let root = path.hasSuffix(".kt") ? sourceRoot : isGradleModule ? "src/main/" : ""
      return GeneratedFile(path: root + path, body: text, tool: "facet")
    }
    for (plugin, classes) in zip(plugins, classes) {
      let interface = try PluginInterface(plugin)
      let settings = sampleSettings(for: interface.manifest)
      let actions = plugin.reflection?.actionSchema(settings) ?? .any
      let samples = (try? plugin.previews(settings: settings, count: Self.sampleCount))?.map(\.state) ?? []
      var writer = ViewModelWriter(interface, classes: classes, names: names)
      let body = writer.declarations(actions: actions, samples: samples).joined(separator: "\n\n")
      names = writer.types.names
      files.append(
        GeneratedFile(path: "\(packageFolder)/\(classes.viewModel).kt", body: source(body), tool: tool))
      notes += Self.omissions(from: actions, of: interface.manifest)
    }
    return (files, notes)
  }

  private var sourceRoot: String { isGradleModule ? "src/main/kotlin/" : "" }
  private var packageFolder: String { sourceRoot + package.joined(separator: "/") }

  private func sampleSettings(for manifest: Manifest) -> Value.Object {
    manifest.settings.contains(where: \.isRequired)
      ? instances.first { $0.plugin == manifest.id }?.settings ?? [:]
      : Value.Object(manifest.settings.map { ($0.name, $0.defaultValue ?? .null) })
  }

  /// Says which actions are missing only because their type does not say whether a view may send them.
  private static func omissions(from actions: Schema, of manifest: Manifest) -> [String] {
    guard case .union(let name, let cases) = actions else { return [] }
    let others = cases.filter { manifest.action(named: $0.name) == nil }
    let types =
      others.contains { $0.isEffectOnly == nil } ? [name] : Schema.union(name, others).undeclaredActionTypes
    return Set(types.map { $0.joined(separator: ".") }).sorted().map {
      "\(manifest.id): conform \($0) to ViewAction, and Kotlin can send what its views do"
    }
  }

  private func source(_ body: String) -> String {
    let words = Set(body.split { !$0.isLetter })
    let imports = Self.imports.filter { $0.split(separator: ".").last.map(words.contains) == true }
    let lines = imports.map { "import \($0)\n" }.joined()
    return "package \(package.map(Names.escaped).joined(separator: "."))\n\n\(lines)\n\(body)\n"
  }
}
