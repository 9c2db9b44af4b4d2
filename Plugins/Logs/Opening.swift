/// The first bytes of a log, which tell whether it is UTF-8 text.
struct Opening: Equatable, Sendable {
  /// Something that logs are often kept in, and a command that makes text of it.
  struct Format {
    let name: String
    let converter: String

    func explanation(isFile: Bool) -> String {
      let remedy =
        isFile ? "`run: \(converter) FILE` can convert it" : "`run` can convert it, with `| \(converter)`"
      return "This is \(name), not UTF-8 text. \(remedy)."
    }
  }

  private static let size = 256
  private static let signatures: [(bytes: [UInt8], format: Format)] = [
    ([0x1F, 0x8B], Format(name: "gzip data", converter: "gzip -dc")),
    ([0x28, 0xB5, 0x2F, 0xFD], Format(name: "zstd data", converter: "zstd -dc")),
    ([0xFD, 0x37, 0x7A, 0x58, 0x5A], Format(name: "xz data", converter: "xz -dc")),
    (Array("BZh91AY&SY".utf8), Format(name: "bzip2 data", converter: "bzip2 -dc")),
    ([0x50, 0x4B, 0x03, 0x04], Format(name: "a zip archive", converter: "funzip")),
    ([0xFF, 0xFE, 0, 0], encoding("UTF-32")), ([0, 0, 0xFE, 0xFF], encoding("UTF-32")),
    ([0xFF, 0xFE], encoding("UTF-16")), ([0xFE, 0xFF], encoding("UTF-16")),
  ]

  private var bytes: [UInt8] = []

  private static func encoding(_ name: String) -> Format {
    Format(name: name, converter: "iconv -f \(name) -t UTF-8")
  }

  mutating func append(_ more: [UInt8]) { bytes += more.prefix(Self.size - bytes.count) }

  /// What it is instead, if no line of it could be read.
  var foreignFormat: Format? {
    if let known = Self.signatures.first(where: { bytes.starts(with: $0.bytes) }) { return known.format }
    // With no byte order mark, UTF-16 shows in a NUL beside each letter of ASCII.
    let zeros = [0, 1].map { stride(from: $0, to: bytes.count, by: 2).count { bytes[$0] == 0 } }
    guard bytes.count >= 8, zeros.contains(0), 4 * (zeros[0] + zeros[1]) > bytes.count else { return nil }
    return Self.encoding(zeros[0] == 0 ? "UTF-16LE" : "UTF-16BE")
  }

  /// Whether more of it is damaged than a stray byte or a cut character would explain.
  var isMostlyInvalid: Bool {
    let scalars = String(decoding: bytes, as: UTF8.self).unicodeScalars
    return scalars.count { $0 == "\u{FFFD}" } > max(3, bytes.count / 10)
  }
}
