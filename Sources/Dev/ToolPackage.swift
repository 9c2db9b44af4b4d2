import FacetApp
import FacetSystem

/// What `swift package dump-package` says of a tool's package.
struct ToolPackage {
  struct Dependency {
    /// Its place in the manifest's list.
    let index: Int
    /// What SwiftPM knows it by: the last part of its URL or path.
    let identity: String
    /// What targets call it.
    let name: String
    /// Present if it is a folder on this machine.
    let path: String?
    /// The traits that it asks for, if not the default ones.
    let traits: [String]?
    /// The versions that it allows, if it goes by versions.
    let versions: (lowest: String, limit: String?)?

    func allows(version: String) -> Bool {
      guard let (lowest, limit) = versions else { return true }
      func numbers(_ text: String) -> [Int] { text.split { !$0.isNumber }.prefix(3).compactMap { Int($0) } }
      func precedes(_ other: String) -> Bool { numbers(version).lexicographicallyPrecedes(numbers(other)) }
      return limit.map { !precedes(lowest) && precedes($0) } ?? (lowest == version)
    }
  }

  let root: String
  let dependencies: [Dependency]
  /// The one whose products are Facet's.
  let facet: Dependency?
  let programs: [String]
  let hasTests: Bool
  /// Those of its targets, apart from the tests.
  let sourceFolders: [String]
  let testFolders: [String]

  init(at root: String, dump: Value) {
    let (targets, products) = (dump["targets"]?.array ?? [], dump["products"]?.array ?? [])
    self.root = root
    dependencies = (dump["dependencies"]?.array ?? []).enumerated().compactMap(Dependency.init)
    let uses = targets.flatMap { $0["dependencies"]?.array ?? [] }.compactMap {
      $0["product"]?.array?.prefix(2)
    }
    let owner = uses.first { ["FacetApp", "FacetUI", "FacetKernel"].contains($0.first?.string ?? "") }?.last?
      .string
    facet = dependencies.first { $0.name.lowercased() == owner?.lowercased() }

    let declared = products.filter { $0["type"]?["executable"] != nil }
    let covered = declared.flatMap { $0["targets"]?.array ?? [] }
    let implied = targets.filter { $0["type"] == "executable" && !covered.contains($0["name"] ?? .null) }
    programs = (declared + implied).compactMap { $0["name"]?.string }

    func folders(of targets: [Value]) -> [String] {
      targets.flatMap { target in
        target["path"]?.string.map { [$0] }
          ?? ["Sources", "Source", "src", "srcs", "Plugins", "Tests"].map {
            "\($0)/\(target["name"]?.string ?? "")"
          }
      }.map { FilePath.join(root, $0) }
    }
    hasTests = targets.contains { $0["type"] == "test" }
    sourceFolders = folders(of: targets.filter { $0["type"] != "test" })
    testFolders = folders(of: targets.filter { $0["type"] == "test" })
  }

  /// The nearest folder with a `Package.swift`, from the working one upward.
  static func findRoot() throws(FacetError) -> String {
    let start = FileSystem.realPath(of: ".") ?? "/"
    let folders = sequence(first: start) { $0 == "/" ? nil : FilePath.parent(of: $0) }
    guard let root = folders.first(where: { FileSystem.exists(FilePath.join($0, "Package.swift")) }) else {
      throw FacetError(
        .notFound, "there is no Package.swift in this folder or above it; 'facet new NAME' makes a package")
    }
    return root
  }

  func program(named wanted: String?) throws(FacetError) -> String {
    if let wanted, !programs.contains(wanted) {
      throw FacetError(
        .notFound, "the package has no program \(wanted.quoted)\(wanted.suggestion(from: programs))")
    }
    guard wanted != nil || programs.count == 1, let name = wanted ?? programs.first else {
      let choices = "several programs; choose with --product: \(programs.joined(separator: ", "))"
      throw FacetError(.invalid, "the package has \(programs.isEmpty ? "no program to run" : choices)")
    }
    return name
  }

  /// The folders at its top that hold flows. What exploring has found lies beside them, and is meant to fail.
  var flowFolders: [String] {
    let tops = FolderTree(roots: [root]).files.filter { $0.hasSuffix(".flow.yaml") }.compactMap { file in
      let parts = file.dropFirst(root.count).split(separator: "/")
      return parts.count > 1 ? String(parts[0]) : nil
    }
    return Set(tops).sorted().map { FileSystem.realPath(of: ".") == root ? $0 : FilePath.join(root, $0) }
  }
}

extension ToolPackage.Dependency {
  fileprivate init?(index: Int, entry: Value) {
    guard let fields = entry.object?.first?.value.array?.first, let identity = fields["identity"]?.string
    else {
      return nil
    }
    let traits = fields["traits"]?.array?.compactMap { $0["name"]?.string }
    let (range, exact) = (
      fields["requirement"]?["range"]?.array?.first, fields["requirement"]?["exact"]?.array?.first
    )
    self.init(
      index: index, identity: identity,
      name: fields["nameForTargetDependencyResolutionOnly"]?.string ?? identity,
      path: fields["path"]?.string, traits: traits == ["default"] ? nil : traits,
      versions: (range?["lowerBound"] ?? exact)?.string.map { ($0, range?["upperBound"]?.string) })
  }
}
