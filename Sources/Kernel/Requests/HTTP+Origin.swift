extension HTTP {
  /// Whom a request goes to. Messages name this rather than the address, whose query may hold a secret.
  package struct Origin: Equatable, Sendable {
    package let scheme: String
    /// With its port, unless that is the scheme's usual one.
    package let host: String

    /// Fails unless the address is `http` or `https`.
    package init?(of url: String) {
      guard let address = Address(url) else { return nil }
      scheme = address.scheme.lowercased()
      let (written, usualPort) = (address.host.lowercased().printable, scheme == "http" ? ":80" : ":443")
      host = written.hasSuffix(usualPort) ? String(written.dropLast(usualPort.count)) : written
    }

    /// The host without its port.
    package var name: Substring {
      host.last == "]" ? host[...] : host[..<(host.lastIndex(of: ":") ?? host.endIndex)]
    }
  }

  /// This request, made to an address that its server named. The user and password of ``url`` go only to
  /// their own origin, and so do the headers and the body.
  package func moved(to url: String) -> HTTP {
    var next = self
    next.url = url
    let staysHome = Origin(of: url) == Origin(of: self.url)
    if let user = Address(self.url)?.user, var address = Address(url) {
      address.user = staysHome ? user : nil
      next.url = address.text
    }
    if !staysHome { (next.headers, next.body) = ([:], nil) }
    if Origin(of: url)?.name != Origin(of: self.url)?.name { next.isInsecure = false }
    return next
  }

  /// ``url`` without its user and password.
  package var anonymousURL: String {
    guard var address = Address(url) else { return url }
    address.user = nil
    return address.text
  }

  /// An `http` or `https` address, in pieces that are as they were written.
  struct Address {
    let scheme: String
    /// With the password, if there is one.
    var user: String?
    let host: String
    var rest: String

    init?(_ url: String) {
      scheme = String(url.unicodeScalars.prefix { $0 != ":" })
      let tail = url.unicodeScalars.dropFirst(scheme.unicodeScalars.count)
      guard ["http", "https"].contains(scheme.lowercased()), tail.starts(with: "://".unicodeScalars) else {
        return nil
      }
      let authority = tail.dropFirst(3).prefix { $0 != "/" && $0 != "?" && $0 != "#" }
      let at = authority.lastIndex(of: "@")
      user = at.map { String(authority[..<$0]) }
      host = String(at.map { authority[$0...].dropFirst() } ?? authority)
      rest = String(tail[authority.endIndex...])
      if host.isEmpty { return nil }
    }

    var text: String { "\(scheme)://\(user.map { $0 + "@" } ?? "")\(host)\(rest)" }

    /// The address that a link in this one's response stands for.
    func resolving(_ link: String) -> Address? {
      if let whole = Address(link.hasPrefix("//") ? "\(scheme):\(link)" : link) { return whole }
      // `URL` would escape a character such as `[` itself, but then each `%` beside it too.
      func escaped(_ text: String) -> String {
        text.unicodeScalars.map {
          "%/?#:@!$&'()*+,;=".unicodeScalars.contains($0) ? String($0) : HTTP.escape(String($0))
        }
        .joined()
      }
      let joined = URL(string: escaped(link), relativeTo: URL(string: "http://base" + escaped(rest)))
      guard let relative = joined.flatMap({ Address($0.absoluteString) }), relative.host == "base" else {
        return nil
      }
      var address = self
      address.rest = relative.rest
      return address
    }
  }
}
