/// The first bytes of a log, which tell whether it is text.
struct Opening: Equatable, Sendable {
  /// Something that logs are often kept in, and a command that makes text of it.
  private struct Format {
    let name: String
    let converter: String
  }

  private static let size = 256
  private static let signatures: [(bytes: [UInt8], format: Format)] = [
    ([0x1F, 0x8B], Format(name: "gzip data", converter: "gzip -dc")),
    ([0x28, 0xB5, 0x2F, 0xFD], Format(name: "zstd data", converter: "zstd -dc")),
    ([0xFD, 0x37, 0x7A, 0x58, 0x5A], Format(name: "xz data", converter: "xz -dc")),
    (Array("BZh91AY&SY".utf8), Format(name: "bzip2 data", converter: "bzip2 -dc")),
    ([0x50, 0x4B, 0x03, 0x04], Format(name: "a zip archive", converter: "funzip")),
  ]

  private var bytes: [UInt8] = []

  mutating func append(_ more: [UInt8]) { bytes += more.prefix(Self.size - bytes.count) }

  /// What it is instead and what to do about that, if no line of it could be read.
  func complaint(isFile: Bool) -> String? {
    if let format = Self.signatures.first(where: { bytes.starts(with: $0.bytes) })?.format {
      let remedy =
        isFile
        ? "`run: \(format.converter) FILE` can convert it"
        : "`run` can convert it, with `| \(format.converter)`"
      return "This is \(format.name), not UTF-8 text. \(remedy)."
    }
    // With no byte order mark, UTF-16 shows in a NUL beside each letter of ASCII.
    let zeros = [0, 1].map { stride(from: $0, to: bytes.count, by: 2).count { bytes[$0] == 0 } }
    guard bytes.count >= 8, zeros.contains(0), 4 * (zeros[0] + zeros[1]) > bytes.count else { return nil }
    return "This is UTF-16, not UTF-8 text. Set `encoding` to UTF-16LE or UTF-16BE."
  }
}
