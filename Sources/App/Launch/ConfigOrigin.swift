/// Where a run's config comes from.
enum ConfigOrigin: Equatable, Sendable {
  /// Given with `--config`, or in the user's own config folder.
  case named(String)
  /// Lying in the working directory, where anyone may have put it.
  case found
  case embedded
  /// A subcommand's own, with the path of the user's config, whose preferences it takes.
  case subcommands(preferences: String?)

  static let fileName = "config.yaml"

  var path: String? {
    switch self {
    case .named(let path): path
    case .found: Self.fileName
    case .embedded, .subcommands: nil
    }
  }

  var name: String { path ?? "<built-in config>" }
}
