import FacetApp

/// The errors of a build, picked out of all that SwiftPM and the compiler printed.
struct BuildFailure: Error, CustomStringConvertible {
  private static let shownCount = 3

  /// Each once, with its line of source if it has one.
  private let errors: [String]

  /// Paths under the `folders` are made relative.
  init(output: String, folders: [String]) {
    let text = folders.reduce(output.withoutEscapeSequences) { $0.replacingBytes(of: $1 + "/", with: "") }
    let lines = text.split(whereSeparator: \.isNewline).map(String.init)
    var found: [(headline: String, excerpt: String?)] = []
    for (index, line) in lines.enumerated() {
      guard let number = Self.lineNumber(ofError: line), !found.contains(where: { $0.headline == line })
      else {
        continue
      }
      let excerpt = lines[(index + 1)...].prefix(8).prefix { Self.lineNumber(ofError: $0) == nil }.first {
        $0.drop { $0 == " " }.hasPrefix("\(number) |")
      }
      found.append((line, excerpt))
    }
    // Such as the linker's, or SwiftPM's own.
    let unplaced = lines.filter { !$0.hasPrefix("[") && !$0.hasPrefix("Building for ") }.suffix(12)
    errors =
      found.isEmpty
      ? [
        unplaced.isEmpty
          ? "the build failed, and printed no reason"
          : unplaced.map { $0.shortened(to: 400) }.joined(separator: "\n")
      ]
      : found.map { $0.headline + ($0.excerpt.map { "\n" + $0 } ?? "") }
  }

  var description: String { errors.joined(separator: "\n") }

  /// As much as suits the foot of a screen.
  var summary: String {
    let rest = errors.count > Self.shownCount ? ["and \(errors.count - Self.shownCount) more"] : []
    return (errors.prefix(Self.shownCount) + rest).joined(separator: "\n")
  }

  /// The 7 of `File.swift:7:3: error: …`.
  private static func lineNumber(ofError line: String) -> Int? {
    let parts = line.split(separator: ":", omittingEmptySubsequences: false)
    guard let end = parts.firstIndex(where: { $0 == " error" || $0 == " fatal error" }), end >= 3,
      !parts[0].contains(" | "), Int(parts[end - 1]) != nil
    else { return nil }
    return Int(parts[end - 2])
  }
}

extension String {
  /// Without colours and links, which the compiler writes even to a pipe.
  fileprivate var withoutEscapeSequences: String {
    let parts = unicodeScalars.split(separator: "\u{1B}", omittingEmptySubsequences: false)
    let rest = parts.dropFirst().map { part in
      switch part.first {
      case "[": String(part.dropFirst().drop { $0.value < 0x40 }.dropFirst())
      case "]": String(part.drop { $0 != "\u{7}" }.dropFirst())
      default: String(part.dropFirst())
      }
    }
    return String(parts[0]) + rest.joined()
  }
}
