import FacetKernel

/// The names and paths under which a browser may know this server.
struct Site: Sendable {
  let url: PublicAddress?
  private let names: [String]

  /// `name` is the host in the listener's own address.
  init(name: String, url: PublicAddress?) {
    self.url = url
    names = Set([name, "localhost", url?.host].compactMap(\.self)).filter { !Self.isAddress($0[...]) }
      .sorted()
  }

  /// Why a request with this `Host` is refused.
  ///
  /// Another site could point its own name at this server, and then be the same origin as the page. It cannot do
  /// that with an address in digits, nor with a port, which a tunnel or a container is therefore free to change.
  func objection(toHost host: String) -> String? {
    let colon = host.lastIndex(of: ":").flatMap { UInt16(host[$0...].dropFirst()) == nil ? nil : $0 }
    let name = host[..<(colon ?? host.endIndex)]
    guard !names.contains(String(name)), !Self.isAddress(name) else { return nil }
    return
      "This server does not go by the name '\(Self.shown(host))'. It expected \(names.joined(separator: ", ")) "
      + "or an IP address. Set web.url to the address that people use."
  }

  /// Why a page at `origin` may not open a socket.
  func objection(toOrigin origin: String?, host: String) -> String? {
    if let origin, [url?.origin, "http://\(host)", "https://\(host)"].contains(origin) { return nil }
    // What matters comes first, as a socket's closing has room for 123 bytes.
    return
      "Set web.url to the address that people use. Facet expected the Origin \(url?.origin ?? "http://\(host)"), "
      + "not \(origin.map(Self.shown) ?? "none")."
  }

  /// A browser signs in to the proxy for any page that asks, so only the page at `url` may come in by that.
  func takesProxysWord(forPageAt origin: String?) -> Bool { url.map { $0.origin == origin } ?? true }

  /// The path within the page, whether or not the proxy has taken off its own.
  func ownPath(of path: String) -> String {
    guard let prefix = url?.prefix, path.hasPrefix(prefix + "/") else { return path }
    return String(path.dropFirst(prefix.count))
  }

  /// A stranger's text, fit for a log.
  private static func shown(_ text: String) -> String {
    String(
      decoding: text.utf8.prefix(100).map { (32..<127).contains($0) ? $0 : UInt8(ascii: "?") }, as: UTF8.self)
  }

  private static func isAddress(_ name: Substring) -> Bool {
    if name.first == "[", name.last == "]" {
      return name.dropFirst().dropLast().allSatisfy { $0.isHexDigit || ":.".contains($0) }
    }
    let parts = name.split(separator: ".", omittingEmptySubsequences: false)
    return parts.count == 4 && parts.allSatisfy { UInt8($0) != nil }
  }
}
