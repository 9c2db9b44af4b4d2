import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// Holds the sources to the table of modules in `CONTRIBUTING.md`.
struct ImportTests {
  private let table: [(folder: String, imports: [String])]

  init() throws {
    table = try Checkout.lines(of: "CONTRIBUTING.md").compactMap { line in
      guard let row = line.wholeMatch(of: /\| `((?:Sources|Backends|Plugins|SDKs)\/[\w\/]+)`.*\|([^|]*)\|/)
      else {
        return nil
      }
      return (String(row.1), row.2.split { !$0.isLetter }.map(String.init))
    }
  }

  private func imports(in folder: String) throws -> Set<String> {
    let lines = try Checkout.files(in: folder, suffix: ".swift").flatMap { path in
      // Imports come first, and a template further down may hold lines that only look like them.
      try Checkout.lines(of: path).prefix { !$0.contains("\"") }.filter { $0.contains("import ") }
    }
    return Set(
      lines.compactMap { $0.wholeMatch(of: /\s*(?:@\w+ |internal )?import (\w+)/).map { String($0.1) } })
  }

  @Test func theTableListsEveryModule() throws {
    let listed = table.map(\.folder)
    let groups = Set(listed.map(FilePath.parent))
    let folders = try groups.flatMap { group in
      try FileSystem.entries(of: Project.path(group)).map { "\(group)/\($0)" }
    }
    // An SDK is mostly in its own language.
    let modules = try folders.filter { folder in
      try !folder.hasPrefix("SDKs/")
        || FileSystem.isDirectory(Project.path(folder))
          && (FileSystem.exists(Project.path("\(folder)/include"))
            || !Checkout.files(in: folder, suffix: ".swift").isEmpty)
    }
    #expect(listed.sorted() == modules.filter { !groups.contains($0) }.sorted())
  }

  @Test func importsRunOneWayAsTheTableSays() throws {
    var reachable: [String: Set<String>] = [:]
    for (folder, listed) in table {
      var allowed: Set<String> = []
      for name in listed {
        allowed.formUnion(try #require(reachable[name], "\(folder) imports \(name), which is not above it"))
      }
      let imported = try imports(in: folder).filter { $0.hasPrefix("Facet") }
      #expect(imported.subtracting(allowed) == [], "\(folder)")
      let name = folder == "SDKs/Kotlin/Generator" ? "Kotlin" : FilePath.name(of: folder)
      reachable[name] = allowed.union(["Facet" + name])
    }
  }

  @Test func onlyValuesAndTheBuildPluginNameFoundation() throws {
    let folders = try table.map(\.folder).filter {
      try imports(in: $0).contains { $0.hasPrefix("Foundation") }
    }
    #expect(Set(folders).isSubset(of: ["Sources/Values", "Sources/Build/ManifestPlugin"]))
  }
}
