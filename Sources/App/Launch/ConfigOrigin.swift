import FacetSystem

/// Where a run's config comes from.
enum ConfigOrigin: Equatable, Sendable {
  /// Given with `--config`, or in the user's own config folder.
  case named(String)
  /// Lying under this name in the working directory, where anyone may have put it.
  case found(String)
  case embedded
  /// A subcommand's own, with the path of the user's config, whose preferences it takes.
  case subcommands(preferences: String?)

  static let fileName = "config.yaml"
  static let fileNames = [fileName, "config.yml"]

  /// The config in a folder, under either of its names.
  static func file(in folder: String) throws(UsageError) -> String? {
    let paths = fileNames.map { FilePath.join(folder, $0) }.filter(FileSystem.exists)
    guard Set(paths.map(FileSystem.realPath)).count <= 1 else {
      throw UsageError(
        "both \(paths[0].quoted) and \(paths[1].quoted) exist; remove one, or choose with --config")
    }
    return paths.first
  }

  var path: String? {
    switch self {
    case .named(let path), .found(let path): path
    case .embedded, .subcommands: nil
    }
  }

  var isFound: Bool { if case .found = self { true } else { false } }

  var name: String { path ?? "<built-in config>" }
}
