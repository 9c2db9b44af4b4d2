import FacetConfig
import FacetFlows
import FacetSystem

extension Launcher.Command {
  static let trust = Self(
    name: "trust", summary: "Let the config and the flows here start programs.",
    details: """
      A config or a flow that was merely found in a folder starts no program, calls no
      address and reads no environment until it is trusted. Trust ends when what it
      would run or read changes.
      """, options: [.trustedFlows]
  ) { context in
    let paths = context.invocation.all(.trustedFlows)
    let config = paths.isEmpty ? try context.configToTrust() : nil
    if let config { try context.report(context.accept(config), of: config) }
    guard !paths.isEmpty || !context.invocation.has(.config) else { return 0 }
    let flows = try context.flowsToTrust(in: paths)
    for flow in flows { try context.report(context.accept(flow.exposures, of: flow.path), of: flow.path) }
    guard config == nil, flows.isEmpty else { return 0 }
    guard !paths.isEmpty else {
      throw UsageError("there is no \(ConfigOrigin.fileName.quoted) to trust, and no flow that needs trust")
    }
    try context.print("These flows run nothing real, and need no trust.")
    return 0
  }
}

extension CommandContext {
  /// Trusts a config as it is now, and returns the lines that say what this allows.
  func accept(_ path: String) throws -> [String] {
    try accept(assemble(.named(path)).config.exposures, of: path)
  }

  func accept(_ exposures: [Exposure], of path: String) throws -> [String] {
    let record = try folders.trustRecord(for: path)
    try record.accept(record.request(for: exposures))
    return exposures.flatMap(\.lines)
  }

  fileprivate func report(_ lines: [String], of path: String) throws {
    let verdict = lines.isEmpty ? " It starts no program and does not read the environment." : ""
    try print(String("Trusted \(path.printable).\(verdict)\n\(lines.indented)".dropLast()))
  }

  fileprivate func configToTrust() throws(UsageError) -> String? {
    guard let path = invocation[.config] else { return try ConfigOrigin.file(in: ".") }
    guard FileSystem.exists(path) else { throw UsageError("there is no \(path.quoted) to trust") }
    guard ConfigOrigin.fileNames.contains(FilePath.name(of: path)) else {
      throw UsageError(
        "only a file called config.yaml or config.yml is ever found, so \(path.quoted) needs no trust")
    }
    return path
  }

  /// With no paths, those under the working directory. A broken one among them must not hold up the rest.
  fileprivate func flowsToTrust(in paths: [String]) throws -> [Flow] {
    let runner = try flowRunner()
    // No flow is run, so it is of no interest which of them name no config.
    defer { fallbackReason.withLock { $0 = nil } }
    guard paths.isEmpty else {
      return try runner.read(files: flowFiles(in: paths)).filter { $0.realWork != nil }
    }
    return ((try? FlowRunner.files(in: ["."])) ?? []).flatMap { file -> [Flow] in
      if let flows = try? runner.read(files: [file]) { return flows.filter { $0.realWork != nil } }
      remark(
        "warning: \(file.printable) has mistakes, and is passed over; '\(launcher.name) test' lists them")
      return []
    }
  }
}

extension Option {
  fileprivate static let trustedFlows = Option(
    name: "PATH", help: "Trust only this flow, or those under this folder.", completion: .files, repeats: true
  )
}

/// A config that was found in the working directory, and would do what the user has not allowed.
struct Untrusted: Error {
  let name: String
  let request: TrustRecord.Request

  func explanation(tool: String) -> String {
    "./\(name) is not trusted to do this:\n\(request.pending.indented)Read it; then accept it with '\(tool) trust'."
  }
}

extension [String] {
  var indented: String { map { "  " + $0 }.asLines }
}
