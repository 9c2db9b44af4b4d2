extension String {
  /// With all but letters, digits and `-._~` percent-encoded.
  package var percentEscaped: String {
    utf8.reduce(into: "") { escaped, byte in
      switch Unicode.Scalar(byte) {
      case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~":
        escaped.unicodeScalars.append(Unicode.Scalar(byte))
      default: escaped += "%" + byte.hex(digits: 2, uppercase: true)
      }
    }
  }
}
