import FacetKernel
import FacetSystem

/// Where a tool keeps its files, by the XDG base directory rules.
struct Folders: Sendable {
  let tool: String
  let environment: [String: String]

  var config: String? { folder("XDG_CONFIG_HOME", else: ".config") }

  /// The folder for the saved state of one config file, or of the embedded config.
  func state(for file: String?) throws(FacetError) -> String {
    FilePath.join(try stateRoot, file.map(Self.name) ?? "default")
  }

  /// The folder in which `facet dev` builds a package.
  func builds(of package: String) throws(FacetError) -> String {
    guard let cache = folder("XDG_CACHE_HOME", else: ".cache") else {
      throw FacetError(
        .unavailable, "there is no folder for builds, as neither XDG_CACHE_HOME nor HOME is set")
    }
    return FilePath.join(cache, "dev/" + Self.name(of: FilePath.join(package, "Package.swift")))
  }

  /// Apart from `--state-dir`, which a project could point into itself.
  func trustRecord(for file: String) throws(FacetError) -> TrustRecord {
    // Relative paths start at a link's own folder, so trust belongs to the link rather than to its target.
    let folder = FileSystem.realPath(of: FilePath.parent(of: file)) ?? file
    let name = FilePath.name(of: file)
    // A folder has one config, under either of its names, and any number of flows.
    let owner = ConfigOrigin.fileNames.contains(name) ? folder : FilePath.join(folder, name)
    return TrustRecord(path: FilePath.join(try stateRoot, "trust/" + SHA256.digest(of: owner.utf8)))
  }

  private var stateRoot: String {
    get throws(FacetError) {
      guard let root = folder("XDG_STATE_HOME", else: ".local/state") else {
        throw FacetError(
          .unavailable, "there is no folder for state, as neither XDG_STATE_HOME nor HOME is set")
      }
      return root
    }
  }

  private func folder(_ variable: String, else fallback: String) -> String? {
    let home = environment["HOME"].flatMap { $0.isEmpty ? nil : FilePath.join($0, fallback) }
    let base = environment[variable].flatMap { $0.hasPrefix("/") ? $0 : nil } ?? home
    return base.map { FilePath.join($0, tool) }
  }

  /// Its folder's name, for a person who looks, then a digest, so that no two files share a name.
  private static func name(of file: String) -> String {
    let path = FileSystem.realPath(of: file) ?? file
    let label = FilePath.name(of: FilePath.parent(of: path)).filter {
      $0.isASCII && ($0.isLetter || $0.isNumber)
    }
    return "\(label.prefix(32))\(label.isEmpty ? "" : "-")\(SHA256.digest(of: path.utf8).prefix(16))"
  }
}
