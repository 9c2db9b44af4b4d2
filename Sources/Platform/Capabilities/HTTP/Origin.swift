import FacetKernel

/// Whom a request goes to. Messages name this rather than the address, whose query may hold a secret.
struct Origin: Equatable {
  let scheme: String
  /// With its port, if the address gives one.
  let host: String

  /// Fails unless the address is `http` or `https`.
  init?(of url: String) {
    let scheme = String(url.unicodeScalars.prefix { $0 != ":" }).lowercased()
    let rest = url.unicodeScalars.dropFirst(scheme.unicodeScalars.count)
    guard scheme == "http" || scheme == "https", rest.starts(with: "://".unicodeScalars) else { return nil }
    let authority = rest.dropFirst(3).prefix { $0 != "/" && $0 != "?" && $0 != "#" }
    guard let host = authority.split(separator: "@").last else { return nil }
    self.scheme = scheme
    self.host = String(host).lowercased().printable
  }
}
