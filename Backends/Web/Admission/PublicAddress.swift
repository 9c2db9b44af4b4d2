import FacetKernel

/// The address that people use, which a proxy passes on to this server: `web.url`.
struct PublicAddress: Equatable, Sendable {
  /// In lower case, without the port.
  let host: String
  /// As a browser writes it in `Origin`.
  let origin: String
  /// The path, with no slash at its end.
  let prefix: String
  /// All of it, with a slash at its end.
  let text: String

  init?(_ written: String) {
    guard let parts = URLComponents(string: written), let scheme = parts.scheme?.lowercased(),
      let usualPort = ["http": 80, "https": 443][scheme], let host = parts.encodedHost?.lowercased(),
      !host.isEmpty, (1...65_535).contains(parts.port ?? usualPort), parts.user == nil, parts.query == nil,
      parts.fragment == nil
    else { return nil }
    func trimmed(_ path: String) -> String { path.hasSuffix("/") ? String(path.dropLast()) : path }
    self.host = host
    origin = "\(scheme)://\(host)" + (parts.port.flatMap { $0 == usualPort ? nil : ":\($0)" } ?? "")
    prefix = trimmed(parts.path)
    text = origin + trimmed(parts.percentEncodedPath) + "/"
  }
}
