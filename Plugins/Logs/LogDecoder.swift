import FacetUI

/// Makes UTF-8 with line feeds of one file or run, whose chunks may end anywhere.
struct LogDecoder: Codable, Equatable, Sendable {
  /// A line this long is decoded without waiting for its end.
  private static let heldLimit = 1 << 20
  /// How encodings write a line feed. The last is EBCDIC's.
  private static let lineFeeds: [[UInt8]] = [
    [0x0A], [0x0A, 0], [0, 0x0A], [0x0A, 0, 0, 0], [0, 0, 0, 0x0A], [0x25],
  ]

  /// With none, the bytes are passed on as they are.
  private var encoding: String?
  private var lineFeed: [UInt8] = [.newline]
  private var held: [UInt8] = []
  private var hasStarted = false
  /// Until a file has a line feed, carriage returns end its lines. A command's are a progress report.
  private var endsLinesAtReturns = false
  private var isAfterReturn = false

  private enum CodingKeys: CodingKey { case encoding }

  init() {}

  init(_ settings: Logs.Settings) {
    (encoding, endsLinesAtReturns) = (settings.encoding, settings.run == nil)
  }

  /// `isAfterSkip` says that the chunk starts after the byte 0x0A, which may be only a part of a line feed.
  mutating func text(of chunk: [UInt8], isAfterSkip: Bool = false, isLast: Bool = false) -> [UInt8] {
    var bytes = held.isEmpty ? chunk : exchange(&held, with: []) + chunk
    if !hasStarted {
      // These may be the first bytes of a byte order mark.
      guard isLast || isAfterSkip || bytes.count >= 4 || bytes.first ?? .max < 0xEF else {
        held = bytes
        return []
      }
      settleEncoding(by: bytes)
      if encoding == nil { bytes = (try? bytes.decodedText()) ?? bytes }
      if isAfterSkip, lineFeed[0] == .newline, lineFeed.count > 1 {
        bytes = Array(bytes.dropFirst(lineFeed.count - 1))
      }
    }
    if let encoding {
      let end = isLast ? bytes.count : endOfLines(in: bytes)
      held = Array(bytes[end...])
      bytes = (try? Array(bytes[..<end]).decodedText(encoding: encoding, isLossy: true)) ?? []
    }
    return endsLinesAtReturns ? withLineFeeds(bytes) : bytes
  }

  private mutating func settleEncoding(by start: [UInt8]) {
    hasStarted = true
    // Only the first chunk has the mark that says which UTF-16 it is.
    if encoding?.uppercased().hasPrefix("UTF") != false { encoding = start.markedEncoding ?? encoding }
    guard let encoding else { return }
    lineFeed = Self.lineFeeds.first { (try? $0.decodedText(encoding: encoding)) == [.newline] } ?? lineFeed
  }

  private func endOfLines(in bytes: [UInt8]) -> Int {
    let (size, carriageReturn) = (lineFeed.count, lineFeed.map { $0 == 0 ? 0 : UInt8.carriageReturn })
    let whole = bytes.count - bytes.count % size
    let end = stride(from: whole, to: 0, by: -size).first { end in
      bytes[end - size..<end].elementsEqual(lineFeed) || bytes[end - size..<end].elementsEqual(carriageReturn)
    }
    return end ?? (whole > Self.heldLimit ? whole : 0)
  }

  private mutating func withLineFeeds(_ bytes: [UInt8]) -> [UInt8] {
    guard bytes[...].position(of: .newline) == nil else {
      endsLinesAtReturns = false
      return isAfterReturn && bytes.first == .newline ? Array(bytes.dropFirst()) : bytes
    }
    if let last = bytes.last { isAfterReturn = last == .carriageReturn }
    return bytes.map { $0 == .carriageReturn ? .newline : $0 }
  }
}
