/// Where a run's config comes from.
enum ConfigOrigin: Equatable, Sendable {
  /// Given with `--config`, or in the user's own config folder.
  case named(String)
  /// Lying in the working directory, where anyone may have put it.
  case found
  case embedded

  static let fileName = "config.yaml"

  var path: String? {
    switch self {
    case .named(let path): path
    case .found: Self.fileName
    case .embedded: nil
    }
  }

  var name: String { path ?? "<built-in config>" }
}
