extension String {
  /// What stands in for a secret.
  package static let secretMask = "***"

  /// The text with each of the secrets in it replaced by asterisks.
  package func masking(_ secrets: [String]) -> String {
    String(decoding: Array(utf8).masking(secrets), as: UTF8.self)
  }
}

extension [UInt8] {
  /// The bytes with each of the secrets in them replaced by asterisks.
  package func masking(_ secrets: [String]) -> [UInt8] {
    // Longest first, or a secret that holds another would be left half shown.
    let ordered = secrets.filter { !$0.isEmpty }.sorted { $0.utf8.count > $1.utf8.count }
    return ordered.reduce(self) { $0.replacing($1.utf8, with: String.secretMask.utf8) }
  }
}
