import FacetConfig
import FacetKernel
import FacetSystem

/// What the user has allowed one config file to do. It holds only digests, and so no secret.
struct TrustRecord: Sendable {
  /// Exposures, as they stood at the moment they were shown to the user.
  struct Request: Sendable {
    /// One line for each that is not yet allowed.
    let pending: [String]
    fileprivate let digests: [String]
  }

  /// A larger file, such as a compiled program, is known by its size and time instead.
  private static let contentLimit = 1 << 20

  let path: String

  func request(for exposures: [Exposure]) -> Request {
    let bytes = (try? FileSystem.read(path, limit: 1 << 26)) ?? []
    let allowed = Set(String(decoding: bytes, as: UTF8.self).split(separator: "\n").map(String.init))
    let digests = exposures.map(Self.digest)
    return Request(
      pending: zip(exposures, digests).filter { !allowed.contains($1) }.map(\.0.summary), digests: digests)
  }

  func accept(_ request: Request) throws(FacetError) {
    try FileSystem.createDirectory(FilePath.parent(of: path), mode: 0o700)
    try FileSystem.write(Array(request.digests.map { $0 + "\n" }.joined().utf8), to: path, mode: 0o600)
  }

  private static func digest(of exposure: Exposure) -> String {
    let parts: Value = [.string(exposure.summary), exposure.details, .array(exposure.files.map(identity))]
    return SHA256.digest(of: parts.json.utf8)
  }

  private static func identity(ofFile path: String) -> Value {
    guard FileSystem.isRegularFile(path) else { return .null }
    if let bytes = try? FileSystem.read(path, limit: contentLimit) {
      return .string(SHA256.digest(of: bytes))
    }
    let attributes = try? FileManager.default.attributesOfItem(atPath: FileSystem.realPath(of: path) ?? path)
    let modified = (attributes?[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0
    return [.int(Int(FileSystem.status(of: path)?.st_size ?? 0)), .double(modified)]
  }
}
