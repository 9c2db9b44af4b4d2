import FacetConfig
import FacetKernel
import FacetSystem

/// What the user has allowed one config or flow to do. It holds only digests, and so no secret.
struct TrustRecord: Sendable {
  /// Exposures, as they stood at the moment they were shown to the user.
  struct Request: Sendable {
    /// The lines of those that are not yet allowed.
    let pending: [String]
    fileprivate let digests: [String]
  }

  let path: String

  func request(for exposures: [Exposure]) throws(FacetError) -> Request {
    let bytes = (try? FileSystem.read(path, limit: 1 << 26)) ?? []
    let allowed = Set(String(decoding: bytes, as: UTF8.self).split(separator: "\n").map(String.init))
    let digests = try exposures.map(Self.digest)
    return Request(
      pending: zip(exposures, digests).filter { !allowed.contains($1) }.flatMap(\.0.lines), digests: digests)
  }

  func accept(_ request: Request) throws(FacetError) {
    try FileSystem.createDirectory(FilePath.parent(of: path), mode: 0o700)
    try FileSystem.write(Array(request.digests.asLines.utf8), to: path, mode: 0o600)
  }

  /// Users have stored these, so a change to what goes into one withdraws their trust.
  private static func digest(of exposure: Exposure) throws(FacetError) -> String {
    let parts: Value = [
      .string(exposure.summary), exposure.details, .array(try exposure.files.map(contents)),
    ]
    return SHA256.digest(of: parts.json.utf8)
  }

  private static func contents(ofFile path: String) throws(FacetError) -> Value {
    guard FileSystem.isRegularFile(path) else { return .null }
    do {
      let file = try Descriptor(opening: path, O_RDONLY)
      defer { file.close() }
      var hash = SHA256()
      while let piece = try file.read(upTo: 1 << 16), !piece.isEmpty { hash.add(piece) }
      return .string(hash.finish())
    } catch {
      throw error.failure("trust is for a file's contents, and \(path.quoted) cannot be read")
    }
  }
}
