import FacetSystem

/// The private folder through which `facet dev` and the builds of a tool that it runs speak to each other.
package struct DevSession: Sendable {
  /// What `facet dev` is doing about the source.
  package enum Build: Codable, Equatable, Sendable {
    case idle, running
    case failed(errors: String)
  }

  private static let variable = "FACET_DEV"
  private static let sizeLimit = 1 << 30

  package let folder: String

  package init(folder: String) { self.folder = folder }

  /// The session of this process's parent. The programs that a tool starts inherit the variable, and have no part in it.
  package init?(environment: [String: String]) {
    let prefix = "\(getppid()):"
    guard let value = environment[Self.variable], value.hasPrefix(prefix) else { return nil }
    folder = String(value.dropFirst(prefix.count))
  }

  /// What makes a child of this process join it.
  package var environment: [String: String] { [Self.variable: "\(getpid()):\(folder)"] }

  var buildFile: String { FilePath.join(folder, "build.json") }
  private var handoverFile: String { FilePath.join(folder, "handover.json") }

  /// Differs once a tool has left another handover, as each does at its first frame.
  package var handoverStamp: [Int] { FileSystem.stamp(of: handoverFile) }

  var build: Build { read(buildFile) ?? .idle }
  package var handover: Handover { read(handoverFile) ?? Handover() }

  package func announce(_ build: Build) throws(FacetError) { try write(build, to: buildFile) }
  func leave(_ handover: Handover) throws(FacetError) { try write(handover, to: handoverFile) }

  private func read<Content: Decodable>(_ file: String) -> Content? {
    try? Value(json: FileSystem.read(file, limit: Self.sizeLimit)).decoded()
  }

  private func write(_ content: some Encodable, to file: String) throws(FacetError) {
    try FileSystem.write(Array(Value(encoding: content).json.utf8), to: file, mode: 0o600)
  }
}
