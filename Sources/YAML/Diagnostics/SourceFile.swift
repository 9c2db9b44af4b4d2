import FacetSystem
import FacetValues

/// The text of a config, manifest or flow, as UTF-8.
package final class SourceFile: Sendable {
  package enum Origin {
    case file
    /// Typed on the command line, and so in no need of trust.
    case override
    /// A value from the program or its user, which is never expanded either.
    case literal
  }

  /// The most bytes that one may have.
  package static let sizeLimit = 4 << 20

  /// What diagnostics call it.
  package let name: String
  /// The folder where its relative paths start.
  package let directory: String
  let bytes: [UInt8]
  package let origin: Origin
  /// Where this use of it was included, as its diagnostics say.
  package let inclusion: String?
  private let cachedLines = Locked<[Range<Int>]?>(nil)

  package convenience init(_ text: String, name: String, directory: String = ".") {
    self.init(text, name: name, directory: directory, origin: .file)
  }

  init(_ text: String, name: String, directory: String, origin: Origin, inclusion: String? = nil) {
    self.inclusion = inclusion
    self.origin = origin
    self.name = name
    self.directory = directory
    bytes = (try? Array(text.utf8).decodedText()) ?? Array(text.utf8)
  }

  /// Takes UTF-8, UTF-16 or UTF-32, with or without a byte order mark. What is malformed stays as it is, for the parser to refuse.
  package init(bytes: [UInt8], name: String, directory: String = ".") {
    self.name = name
    self.directory = directory
    self.bytes = (try? bytes.decodedText(encoding: Self.wideEncoding(of: bytes))) ?? bytes
    (origin, inclusion) = (.file, nil)
  }

  /// Creates one use of a file. Each is a source of its own, as names may mean something else in each.
  package init(_ file: SourceFile, inclusion: String) {
    (name, directory, bytes, origin) = (file.name, file.directory, file.bytes, file.origin)
    self.inclusion = inclusion
  }

  /// With no byte order mark, YAML tells UTF-16 and UTF-32 by the zero bytes of the first character.
  static func wideEncoding(of bytes: [UInt8]) -> String? {
    let zeros = bytes.prefix(4).map { $0 == 0 }
    let patterns = [
      ("UTF-32BE", [true, true, true, false]), ("UTF-32LE", [false, true, true, true]),
      ("UTF-16BE", [true, false]), ("UTF-16LE", [false, true]),
    ]
    return bytes.markedEncoding ?? patterns.first { zeros.starts(with: $0.1) }?.0
  }

  package convenience init(contentsOf path: String) throws(Diagnostics) {
    let folder = FilePath.parent(of: path)
    do {
      self.init(
        bytes: try FileSystem.read(path, limit: Self.sizeLimit), name: path,
        directory: FileSystem.realPath(of: folder) ?? folder)
    } catch {
      throw Diagnostics([Diagnostic(error.message, at: SourcePosition(file: path, line: 1, column: 1))])
    }
  }

  var start: TextLocation { TextLocation(source: self, line: 1, column: 1) }

  /// Every line, without its ending.
  package var textLines: [String] { lines.indices.map { line($0 + 1) } }

  /// A line without its ending, or nothing if there is no such line.
  func bytes(ofLine number: Int) -> ArraySlice<UInt8> {
    let lines = lines
    return lines.indices.contains(number - 1) ? bytes[lines[number - 1]] : []
  }

  func line(_ number: Int) -> String { String(decoding: bytes(ofLine: number), as: UTF8.self) }

  package func location(ofByte offset: Int) -> TextLocation {
    let lines = lines
    let index = lines.lastIndex { $0.lowerBound <= offset } ?? 0
    let before = bytes[lines[index].lowerBound..<min(offset, bytes.count)]
    return TextLocation(source: self, line: index + 1, column: before.count { !UTF8.isContinuation($0) } + 1)
  }

  private var lines: [Range<Int>] {
    cachedLines.withLock { cached in
      if let cached { return cached }
      var lines: [Range<Int>] = []
      var (start, offset) = (0, 0)
      while offset < bytes.count {
        let length = lengthOfBreak(at: offset)
        if length > 0 {
          lines.append(start..<offset)
          start = offset + length
        }
        offset += max(length, 1)
      }
      lines.append(start..<bytes.count)
      cached = lines
      return lines
    }
  }

  /// Lines end where libyaml ends them: also at U+0085, U+2028 and U+2029.
  private func lengthOfBreak(at offset: Int) -> Int {
    switch bytes[offset] {
    case 0x0A: 1
    case 0x0D: bytes[offset...].starts(with: [0x0D, 0x0A]) ? 2 : 1
    case 0xC2: bytes[offset...].starts(with: [0xC2, 0x85]) ? 2 : 0
    case 0xE2: [0xA8, 0xA9].contains { bytes[offset...].starts(with: [0xE2, 0x80, $0]) } ? 3 : 0
    default: 0
    }
  }
}
