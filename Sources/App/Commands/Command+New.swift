import FacetSystem

extension Launcher.Command {
  package static let new = Self(
    name: "new", summary: "Create a package with one plugin, a config and a flow.",
    options: [.name, .language, .facet]
  ) { context in
    let path = context.invocation[.name] ?? ""
    let instructions: String
    switch context.invocation[.language]?.lowercased() ?? "swift" {
    case "swift": instructions = try context.createSwiftPackage(at: path)
    case "python": instructions = try context.createPythonPlugin(at: path)
    case let other:
      throw UsageError("unknown language \(other.quoted)\(other.suggestion(from: Option.languages))")
    }
    try context.print("Created \(path.printable). In that folder:\n\n\(instructions)")
    return 0
  }
}

// Each returns what to do next.
extension CommandContext {
  fileprivate func createSwiftPackage(at path: String) throws -> String {
    let dependency = try FacetDependency(invocation[.facet], environment: environment)
    let scaffold = try Scaffold(name: FilePath.name(of: path), dependency: dependency)
    try create(scaffold.files.map { ($0, $1 + "\n") }, in: path)
    return scaffold.instructions
  }

  fileprivate func createPythonPlugin(at path: String) throws -> String {
    guard !invocation.has(.facet) else { throw UsageError("--facet is only for a package in Swift") }
    let scaffold = try PythonScaffold(name: FilePath.name(of: path))
    try create(scaffold.files, in: path)
    // The user has asked for just this program. With no folder for state, nothing can be trusted.
    _ = try? accept(FilePath.join(path, ConfigOrigin.fileName))
    for flow in (try? flowRunner().read(files: [FilePath.join(path, scaffold.flowPath)])) ?? [] {
      _ = try? accept(flow.exposures, of: flow.path)
    }
    return scaffold.instructions
  }

  private func create(_ files: [(path: String, text: String)], in folder: String) throws {
    guard !FileSystem.exists(folder) || (try? FileSystem.entries(of: folder)) == [] else {
      throw UsageError("\(folder.quoted) already exists, and is not an empty folder")
    }
    for (name, text) in files {
      let file = FilePath.join(folder, name)
      try FileSystem.createDirectory(FilePath.parent(of: file))
      try FileSystem.write(Array(text.utf8), to: file)
    }
  }
}

extension Option {
  fileprivate static let languages = ["swift", "python"]

  fileprivate static let name = Option(
    name: "NAME", help: "The folder to create. Its last part names the tool.", completion: .folders,
    isRequired: true)
  fileprivate static let language = Option(
    name: "--language", placeholder: "NAME", help: "swift, by default, or python.",
    completion: .words(languages))
  fileprivate static let facet = Option(
    name: "--facet", placeholder: "URL-or-path",
    help: "Where to get Facet; by default, this build's source.",
    completion: .folders)
}
