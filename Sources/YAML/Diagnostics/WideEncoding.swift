import FacetValues

/// UTF-16 or UTF-32, which YAML tells from UTF-8 by a byte order mark or by where the zero bytes fall.
struct WideEncoding {
  private let encoding: String.Encoding
  private let unitSize: Int

  init?(of bytes: [UInt8]) {
    let head = (0..<4).map { $0 < bytes.count ? Int(bytes[$0]) : -1 }
    switch (head[0], head[1], head[2], head[3]) {
    case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): (encoding, unitSize) = (.utf32BigEndian, 4)
    case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): (encoding, unitSize) = (.utf32LittleEndian, 4)
    case (0xFE, 0xFF, _, _), (0, 1..., _, _): (encoding, unitSize) = (.utf16BigEndian, 2)
    case (0xFF, 0xFE, _, _), (1..., 0, _, 0): (encoding, unitSize) = (.utf16LittleEndian, 2)
    default: return nil
    }
  }

  var name: String { "UTF-\(unitSize * 8)" }

  /// `nil` if the bytes are malformed, or end within a unit, which Foundation would drop in silence.
  func decode(_ bytes: [UInt8]) -> String? {
    bytes.count.isMultiple(of: unitSize) ? String(bytes: bytes, encoding: encoding) : nil
  }
}
