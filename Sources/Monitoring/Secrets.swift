/// Texts that a server may repeat, and that messages must not.
public struct Secrets: Sendable {
  private static let excerptLength = 120

  /// The longest first, as it may hold a shorter one.
  private let texts: [String]

  /// Creates a list.
  public init(_ texts: [String] = []) {
    self.texts = Set(texts).filter { !$0.isEmpty }.sorted { ($1.utf8.count, $0) < ($0.utf8.count, $1) }
  }

  /// The text with asterisks for each secret.
  public func masking(_ text: String) -> String {
    String(
      decoding: texts.reduce(Array(text.utf8)) { $0.replacing($1.utf8, with: "***".utf8) }, as: UTF8.self)
  }

  /// The start of some bytes on one line. It is masked before it is cut, so that no part of a secret is left.
  public func excerpt(of bytes: some Collection<UInt8>) -> String {
    let start = bytes.drop { $0 <= UInt8(ascii: " ") }.prefix(4_096 + (texts.first?.utf8.count ?? 0))
    let line = masking(String(decoding: start, as: UTF8.self)).split(whereSeparator: \.isWhitespace)
      .joined(separator: " ")
    return line.count > Self.excerptLength ? line.prefix(Self.excerptLength) + "…" : line
  }

  /// Parses JSON. An error shows how the bytes start.
  public func json(in bytes: some Collection<UInt8>) throws(FacetError) -> Value {
    do {
      return try Value(json: bytes.dropFirst(bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0))
    } catch {
      let start = excerpt(of: bytes)
      guard !start.isEmpty else { throw FacetError(.invalid, "not JSON: it is empty") }
      let isLikeJSON = start.first == "{" || start.first == "["
      throw FacetError(.invalid, "not JSON: “\(start)”" + (isLikeJSON ? " (\(error.message))" : ""))
    }
  }
}
