import FacetConfigReader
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

  /// An earlier record knows a file larger than this by its size and time.
  private static let earlierContentLimit = 1 << 20

  let path: String

  /// What is allowed only by a size and time is recorded anew, so that from now on its contents count.
  func request(for exposures: [Exposure]) -> Request {
    let bytes = (try? FileSystem.read(path, limit: 1 << 26)) ?? []
    let recorded = String(decoding: bytes, as: UTF8.self).split(separator: "\n").map(String.init)
    var allowed = recorded
    let digests = exposures.map { Self.digest(of: $0, identity: Self.identity) }
    for (exposure, digest) in zip(exposures, digests) where !allowed.contains(digest) {
      allowed.replace([Self.digest(of: exposure, identity: Self.earlierIdentity)], with: [digest])
    }
    // If the record cannot be written, it stays valid as it is.
    if allowed != recorded { try? write(allowed) }
    return Request(
      pending: zip(exposures, digests).filter { !allowed.contains($1) }.map(\.0.summary), digests: digests)
  }

  func accept(_ request: Request) throws(FacetError) { try write(request.digests) }

  private func write(_ digests: [String]) throws(FacetError) {
    try FileSystem.createDirectory(FilePath.parent(of: path), mode: 0o700)
    try FileSystem.write(Array(digests.map { $0 + "\n" }.joined().utf8), to: path, mode: 0o600)
  }

  private static func digest(of exposure: Exposure, identity: (String) -> Value) -> String {
    let parts: Value = [.string(exposure.summary), exposure.details, .array(exposure.files.map(identity))]
    return SHA256.digest(of: parts.json.utf8)
  }

  private static func identity(ofFile path: String) -> Value {
    guard FileSystem.isRegularFile(path) else { return .null }
    do {
      let file = try Descriptor(opening: path, O_RDONLY)
      defer { file.close() }
      var hash = SHA256()
      while let piece = try file.read(upTo: 1 << 16), !piece.isEmpty { hash.add(piece) }
      return .string(hash.finish())
    } catch {
      // A program may be ours to run, and not to read.
      return sizeAndTime(ofFile: path)
    }
  }

  private static func earlierIdentity(ofFile path: String) -> Value {
    let isLarge = FileSystem.isRegularFile(path) && size(ofFile: path) > earlierContentLimit
    return isLarge ? sizeAndTime(ofFile: path) : identity(ofFile: path)
  }

  private static func size(ofFile path: String) -> Int { Int(FileSystem.status(of: path)?.st_size ?? 0) }

  private static func sizeAndTime(ofFile path: String) -> Value {
    let attributes = try? FileManager.default.attributesOfItem(atPath: FileSystem.realPath(of: path) ?? path)
    let modified = (attributes?[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0
    return [.int(size(ofFile: path)), .double(modified)]
  }
}
