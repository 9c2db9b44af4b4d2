extension String {
  /// A line of YAML, with an asterisk for each scalar of a value whose key ends as `token` does.
  ///
  /// It goes by the text alone, as a file with a mistake may have no structure to say what is secret.
  var hidingSecretValues: [Unicode.Scalar] {
    var line = Array(unicodeScalars)
    for colon in line.indices where line[colon] == ":" {
      let key = String(String.UnicodeScalarView(line[..<colon].suffix(10).filter { $0 != "\"" })).lowercased()
      guard ["token", "secret", "password"].contains(where: key.hasSuffix) else { continue }
      let rest = line[(colon + 1)...].drop { $0 == " " }
      let value =
        rest.first == "\"" || rest.first == "'"
        ? rest.dropFirst().prefix { $0 != rest.first } : rest.prefix { $0 != "," && $0 != "}" }
      let text = String(String.UnicodeScalarView(value))
      // A declaration, or the name of a variable, gives nothing away.
      guard !["true", "false", "string"].contains(text), !["{", "[", "${"].contains(where: text.hasPrefix)
      else {
        continue
      }
      for index in value.indices { line[index] = "*" }
    }
    return line
  }
}
