import FacetSystem

extension Launcher.Command {
  package static let new = Self(
    name: "new", summary: "Create a package with one plugin, a config and a flow.", options: [.name, .facet]
  ) { context in
    let path = context.invocation[.name] ?? ""
    let dependency = try FacetDependency(context.invocation[.facet], environment: context.environment)
    let scaffold = try Scaffold(name: FilePath.name(of: path), dependency: dependency)
    guard !FileSystem.exists(path) || (try? FileSystem.entries(of: path)) == [] else {
      throw UsageError("\(path.quoted) already exists, and is not an empty folder")
    }
    for (name, text) in scaffold.files {
      let file = FilePath.join(path, name)
      try FileSystem.createDirectory(FilePath.parent(of: file))
      try FileSystem.write(Array((text + "\n").utf8), to: file)
    }
    try context.print("Created \(path.printable). In that folder:\n\n\(scaffold.instructions)")
    return 0
  }
}

extension Option {
  fileprivate static let name = Option(
    name: "NAME", help: "The folder to create. Its last part names the tool.", completion: .folders,
    isRequired: true)
  fileprivate static let facet = Option(
    name: "--facet", placeholder: "URL-or-path",
    help: "Where to get Facet; by default, this build's source.",
    completion: .folders)
}
