import FacetSystem

extension Launcher.Command {
  static let trust = Self(
    name: "trust", summary: "Let ./config.yaml start programs and read the environment.",
    details: """
      A config that was merely found in the working directory does neither until it is
      trusted. Trust ends when what it would run or read changes.
      """
  ) { context in
    let path = context.invocation[.config] ?? ConfigOrigin.fileName
    guard FileSystem.realPath(of: path) != nil, FilePath.name(of: path) == ConfigOrigin.fileName else {
      throw UsageError(
        context.invocation.has(.config) && FileSystem.exists(path)
          ? "only a file called config.yaml is ever found, so \(path.quoted) needs no trust"
          : "there is no \(path.quoted) to trust")
    }
    let exposures = try context.accept(path)
    let verdict = exposures.isEmpty ? " It starts no program and does not read the environment." : ""
    try context.print(
      (["Trusted \(path.printable).\(verdict)"] + exposures.map { "  \($0)" }).joined(separator: "\n")
    )
    return 0
  }
}

extension CommandContext {
  /// Trusts a config as it is now, and returns a line for each thing that this allows.
  func accept(_ path: String) throws -> [String] {
    let exposures = try assemble(.named(path)).config.exposures
    let record = try folders.trustRecord(for: path)
    try record.accept(record.request(for: exposures))
    return exposures.map(\.summary)
  }
}

/// A config that was found in the working directory, and would do what the user has not allowed.
struct Untrusted: Error {
  let request: TrustRecord.Request

  func explanation(tool: String) -> String {
    let lines = request.pending.map { "  \($0)\n" }.joined()
    return "./config.yaml is not trusted to do this:\n\(lines)Read it; then accept it with '\(tool) trust'."
  }
}
