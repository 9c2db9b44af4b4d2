/// A `postgresql://` address, as far as is needed to keep its password secret. libpq reads the rest.
package struct DatabaseAddress {
  private let scheme: String
  /// `user` or `user:password`.
  private let login: Substring?
  /// The host, port and database.
  private let place: Substring
  private let options: [Substring]

  /// Returns `nil` for any other text, which is then the path of an SQLite file.
  package init?(_ text: String) {
    guard let scheme = ["postgresql://", "postgres://"].first(where: { text.utf8.starts(with: $0.utf8) })
    else { return nil }
    let rest = Substring(text.utf8.dropFirst(scheme.utf8.count))
    // A password may hold a question mark. To libpq, all before an at sign that no slash precedes is the login.
    let start = rest.prefix { $0 != "/" }.firstIndex(of: "@") ?? rest.startIndex
    let end =
      rest[start...].indices.first { index in
        rest[index] == "?" && rest[index...].dropFirst().drop { $0.isLowercase || $0 == "_" }.first == "="
      } ?? rest.endIndex
    let at = rest[..<end].lastIndex(of: "@")
    self.scheme = scheme
    login = at.map { rest[..<$0] }
    place = rest[(at.map(rest.index(after:)) ?? rest.startIndex)..<end]
    options = rest[end...].dropFirst().split(separator: "&")
  }

  /// It with neither the password nor the options, which may hold one.
  package var anonymous: String { scheme + (login.map { $0.prefix { $0 != ":" } + "@" } ?? "") + place }

  /// What must be masked. A very short password is recognised only beside what comes before it.
  package var secrets: [String] {
    func secret(in pair: Substring, after separator: Character) -> String? {
      let password = pair.drop { $0 != separator }.dropFirst()
      return password.isEmpty || password.hasPrefix("${")
        ? nil : String(password.utf8.count < 4 ? pair : password)
    }
    let named = options.filter { $0.prefix { $0 != "=" }.hasSuffix("password") }
    return (named.map { secret(in: $0, after: "=") } + [secret(in: login ?? "", after: ":")]).compactMap(
      \.self)
  }

  /// A line of a file with a `*` for each scalar of the passwords in its addresses, whatever their schemes.
  package static func hidingPasswords(in line: String) -> String {
    line.split(separator: "://").dropFirst().reduce(line) { line, rest in
      let address = DatabaseAddress("postgres://" + rest.prefix { !$0.isWhitespace && !"'\"".contains($0) })
      return (address?.secrets ?? []).reduce(line) { line, secret in
        line.replacingBytes(of: secret, with: String(repeating: "*", count: secret.unicodeScalars.count))
      }
    }
  }

  /// Whether libpq would take a part of the password for the host or the port, and repeat it in its error.
  package var isAmbiguous: Bool { login?.contains { $0 == "@" || $0 == "/" } == true }
}
