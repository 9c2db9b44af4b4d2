import FacetValues

/// One mistake in a file, as a compiler would show it.
package struct Diagnostic: Codable, Hashable, Sendable, CustomStringConvertible {
  package let position: SourcePosition
  package let message: String
  private var excerpt = ""
  fileprivate var inclusion: String?

  package init(_ message: String, at position: SourcePosition) {
    self.position = position
    self.message = message
  }

  /// Creates one that also shows the source line, with a caret.
  package init(_ message: String, at location: TextLocation) {
    self.init(message, at: location.position)
    inclusion = location.source.inclusion
    let line = DatabaseAddress.hidingPasswords(in: location.textBefore + location.textAfter)
      .hidingSecretValues
    let before = line.prefix(location.textBefore.unicodeScalars.count)
    let after = line[before.endIndex...]
    guard !before.isEmpty || !after.isEmpty else { return }
    let reach = 80
    let left = (before.count > reach ? "…" : "") + Self.visible(before.suffix(reach))
    let right = Self.visible(after.prefix(reach)) + (after.count > reach ? "…" : "")
    let number = String(location.line)
    let margin = String(repeating: " ", count: number.count)
    let indent = String(repeating: " ", count: left.reduce(0) { $0 + ($1.looksWide ? 2 : 1) })
    excerpt = "\n  \(number) | \(left)\(right)\n  \(margin) | \(indent)^"
  }

  /// The first line: `config.yaml:7:5: error: …`.
  package var headline: String {
    "\(position): error: \(message)\(inclusion.map { " (\($0))" } ?? "")".printable
  }

  package var description: String { headline + excerpt }

  /// One visible scalar for each, so that the caret stays under its column.
  private static func visible(_ scalars: some Sequence<Unicode.Scalar>) -> String {
    String(
      String.UnicodeScalarView(
        scalars.map { $0 == "\t" ? "→" : $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }))
  }
}

/// Every mistake that was found, in the order of their files.
package struct Diagnostics: Error, Hashable, Sendable, CustomStringConvertible {
  /// After this many, the rest are only counted.
  static let limit = 100

  package let all: [Diagnostic]
  private let omitted: Int

  package init(_ diagnostics: [Diagnostic], omitted: Int = 0) {
    var seen: Set<Diagnostic> = []
    let ranks = Dictionary(zip(diagnostics.map(\.position.file), 0...)) { first, _ in first }
    func order(_ position: SourcePosition) -> (Int, Int, Int) {
      (ranks[position.file] ?? 0, position.line, position.column)
    }
    // A mistake that each use of a file has is told once.
    let distinct = diagnostics.filter { diagnostic in
      var plain = diagnostic
      plain.inclusion = nil
      return seen.insert(plain).inserted
    }
    all = distinct.sorted { order($0.position) < order($1.position) }
    self.omitted = omitted
  }

  /// The mistakes of several files.
  package init(joining parts: [Diagnostics]) {
    self.init(parts.flatMap(\.all), omitted: parts.reduce(0) { $0 + $1.omitted })
  }

  init(_ message: String, at location: TextLocation) { self.init([Diagnostic(message, at: location)]) }

  package var description: String {
    (all.map(\.description) + (omitted > 0 ? ["and \(omitted) more errors"] : [])).joined(separator: "\n")
  }
}

extension Character {
  /// Near enough to place a caret: East Asian text and emoji take two cells.
  fileprivate var looksWide: Bool {
    unicodeScalars.contains { scalar in
      switch scalar.value {
      case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xFE0F, 0xFF01...0xFF60, 0x20000...0x3FFFD: true
      default: scalar.properties.isEmojiPresentation
      }
    }
  }
}
