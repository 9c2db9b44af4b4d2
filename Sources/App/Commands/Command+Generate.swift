import FacetKotlin

extension Launcher.Command {
  /// `generate kotlin`: writes typed view models that speak the JSON protocol.
  public static let generate = Self(
    name: "generate", summary: "Write typed view models for another language.",
    details: "Each plugin gets a view model. The runtime that they use is written too.",
    options: [.language, .out, .package, .plugin, .gradle]
  ) { context in
    let language = context.invocation[.language] ?? ""
    guard language.lowercased() == "kotlin" else {
      throw UsageError("unknown language \(language.quoted)\(language.suggestion(from: ["kotlin"]))")
    }
    guard let directory = context.invocation[.out], !directory.isEmpty else {
      throw UsageError("say where the files go, with --out DIR")
    }
    let package = context.invocation[.package] ?? KotlinGenerator.defaultPackage
    guard KotlinGenerator.isValid(package: package) else {
      throw UsageError("\(package.quoted) cannot be the package; use a name like com.example.features")
    }
    // The config only adds to what the manifests say, so one with mistakes elsewhere is no obstacle.
    let instances = (try? context.assemble(context.locateConfig()))?.config.configuration.instances ?? []
    let available = try context.availablePlugins()
    let chosen = try context.invocation.all(.plugin).map { try available.named($0).id }
    var generator = KotlinGenerator(
      plugins: available.filter { chosen.isEmpty || chosen.contains($0.id) }, instances: instances,
      package: package)
    (generator.tool, generator.isGradleModule) = (context.launcher.name, context.invocation.has(.gradle))
    let outcome = try generator.write(to: directory)
    try context.print("Wrote \(outcome.fileCount) files under \(directory.printable)")
    for path in outcome.removed { try context.print("Removed \(path.printable)") }
    for note in outcome.notes { context.remark("note: \(note)") }
    return 0
  }
}

extension Option {
  fileprivate static let language = Option(
    name: "LANGUAGE", help: "kotlin.", completion: .words(["kotlin"]), isRequired: true)
  fileprivate static let out = Option(
    name: "--out", placeholder: "DIR", help: "The source folder to write under.", completion: .folders)
  fileprivate static let package = Option(
    name: "--package", placeholder: "NAME", help: "The view models' package; by default, facet.features.")
  fileprivate static let plugin = Option(
    name: "--plugin", placeholder: "ID", help: "Write only this plugin's; may be repeated.",
    completion: .plugins,
    repeats: true)
  fileprivate static let gradle = Option(name: "--gradle", help: "Lay the folder out as a Gradle module.")
}
