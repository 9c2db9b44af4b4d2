import FacetSystem

/// Finds the flows that some paths stand for.
struct FlowFiles {
  private var found: [String] = []
  /// By real path, so that a file named twice runs once, and a link to a parent folder ends.
  private var seen: Set<String> = []

  /// Each file as it is named, and each `*.flow.yaml` under each folder, in the order of their names.
  static func find(in paths: [String]) throws(FacetError) -> [String] {
    var files = FlowFiles()
    for path in paths {
      guard FileSystem.exists(path) else {
        let neighbours = (try? FileSystem.entries(of: FilePath.parent(of: path))) ?? []
        let advice = FilePath.name(of: path).nearestMatch(in: neighbours).map {
          "; did you mean \($0.quoted)?"
        }
        throw FacetError(.notFound, "there is no file or folder \(path.quoted)\(advice ?? "")")
      }
      try files.add(path)
    }
    guard !files.found.isEmpty else {
      let places = paths.map(\.quoted).joined(separator: ", ")
      throw FacetError(.notFound, "no flows found in \(places); their names end in .flow.yaml")
    }
    return files.found
  }

  private mutating func add(_ path: String) throws(FacetError) {
    guard seen.insert(FileSystem.realPath(of: path) ?? path).inserted else { return }
    guard FileSystem.isDirectory(path) else { return found.append(path) }
    for name in try FileSystem.entries(of: path) where !name.hasPrefix(".") {
      let entry = FilePath.join(path, name)
      if FileSystem.isDirectory(entry) || FlowPath.isFlow(name) {
        try add(entry)
      }
    }
  }
}
