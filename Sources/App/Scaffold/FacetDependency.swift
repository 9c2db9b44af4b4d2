import FacetSystem

/// How a new package's `Package.swift` names Facet.
struct FacetDependency {
  /// The entry in `dependencies`.
  let declaration: String
  /// What SwiftPM calls the package: the last part of its URL or path.
  let identity: String

  /// The checkout that this program was built from, or where that has gone, the copy that was installed with it.
  private static var source: String {
    let checkout = (0..<4).reduce(#filePath) { path, _ in FilePath.parent(of: path) }
    let copy = FileSystem.installPrefix.map { FilePath.join($0, "share/facet/Facet") }
    return [checkout, copy].compactMap(\.self).first { FileSystem.exists($0 + "/Package.swift") } ?? checkout
  }

  init(_ location: String?, environment: [String: String]) throws {
    if let url = location, url.contains(":"), !FileSystem.exists(url) {
      let name = FilePath.name(of: String(url.split(separator: ":").last ?? ""))
      identity = name.hasSuffix(".git") ? String(name.dropLast(4)) : name
      declaration =
        ".package(url: \(url.swiftLiteral), \(try Self.requirement(at: url, environment: environment)))"
      return
    }
    let folder = location ?? Self.source
    guard let path = FileSystem.realPath(of: folder), FileSystem.exists(FilePath.join(path, "Package.swift"))
    else {
      let remedy =
        location == nil ? ", where this program was built; name Facet's git URL or folder with --facet" : ""
      throw UsageError("there is no Package.swift in \(folder.quoted)\(remedy)")
    }
    identity = FilePath.name(of: path)
    declaration = ".package(path: \(path.swiftLiteral))"
  }

  /// The newest release that the repository has, or else its default branch.
  private static func requirement(at url: String, environment: [String: String]) throws -> String {
    let references = try listReferences(at: url, environment: environment).split(
      whereSeparator: \.isWhitespace)
    let releases = references.filter { $0.hasPrefix("refs/tags/") }.compactMap { reference -> [UInt]? in
      let parts = reference.dropFirst("refs/tags/".count).drop { $0 == "v" }.split(separator: ".")
      let numbers = parts.compactMap { UInt($0) }
      return parts.count == 3 && numbers.count == 3 ? numbers : nil
    }
    if let newest = releases.max(by: { $0.lexicographicallyPrecedes($1) }) {
      return "from: \"\(newest.map(String.init).joined(separator: "."))\""
    }
    let branch = references.first { $0.hasPrefix("refs/heads/") }?.dropFirst("refs/heads/".count) ?? "main"
    return "branch: \(String(branch).swiftLiteral)"
  }

  private static func listReferences(at url: String, environment: [String: String]) throws -> String {
    let arguments = ["git", "ls-remote", "--symref", "--", url, "HEAD", "refs/tags/*"]
    let git = try ChildProcess(Launch(arguments, environment: environment))
    let (output, hasTimedOut) = git.collectOutput(timeout: .seconds(60))
    guard !hasTimedOut else { throw FacetError(.timedOut, "\(url.quoted) did not answer within a minute") }
    guard output.status == 0 else {
      throw FacetError(
        .failed,
        "cannot list the releases at \(url.quoted):\n\(String(decoding: output.stderr, as: UTF8.self))")
    }
    return String(decoding: output.stdout, as: UTF8.self)
  }
}
