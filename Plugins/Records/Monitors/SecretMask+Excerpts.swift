// Quoting what a server said, which may repeat the request's credentials.
extension SecretMask {
  private static let excerptLength = 120

  /// The start of some bytes on one line. It is masked before it is cut, so that no part of a secret is left.
  public func excerpt(of bytes: some Collection<UInt8>) -> String {
    let start = bytes.drop { $0 <= UInt8(ascii: " ") }.prefix(4_096)
    let line = masking(String(decoding: start, as: UTF8.self)).split(whereSeparator: \.isWhitespace)
      .joined(separator: " ")
    return line.count > Self.excerptLength ? line.prefix(Self.excerptLength) + "…" : line
  }

  /// Parses JSON, keeping long numbers as they are written. An error shows how the bytes start.
  public func json(in bytes: some Collection<UInt8>) throws(FacetError) -> Value {
    try json(in: bytes, takingElements: false) { _ in }
  }

  func json(
    in bytes: some Collection<UInt8>, takingElements: Bool, _ take: (Value) throws(FacetError) -> Void
  )
    throws(FacetError) -> Value
  {
    do {
      return try takingElements ? Value(exactJSON: bytes, takingElements: take) : Value(exactJSON: bytes)
    } catch  where error.code == .tooLarge {
      throw error
    } catch {
      let start = excerpt(of: bytes)
      guard !start.isEmpty else { throw FacetError(.invalid, "not JSON: it is empty") }
      let isLikeJSON = start.first == "{" || start.first == "["
      throw FacetError(.invalid, "not JSON: “\(start)”" + (isLikeJSON ? " (\(error.message))" : ""))
    }
  }
}
