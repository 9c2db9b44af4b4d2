extension UnsignedInteger {
  /// The number in hexadecimal, with zeros before it if it has fewer than `digits`.
  package func hex(digits: Int, uppercase: Bool = false) -> String {
    let text = String(self, radix: 16, uppercase: uppercase)
    return String(repeating: "0", count: Swift.max(0, digits - text.utf8.count)) + text
  }
}
