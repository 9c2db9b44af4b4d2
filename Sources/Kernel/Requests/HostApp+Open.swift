extension HostApp {
  /// Shows an `http` or `https` address in the user's browser.
  public static func open(_ url: String) -> Open { Open(url: url) }

  /// The request that ``open(_:)`` makes.
  public struct Open: Request, Hashable {
    /// Nothing: an answer means that a browser was asked, not that the page has loaded.
    public typealias Response = Done
    /// Allowed by `host` under `capabilities` in the manifest.
    public static let capability = "host"
    /// Stubs and clients know it as `open`.
    public static let operation = "open"
    /// The address.
    public var url: String
  }
}

extension HostApp.Open {
  /// The address, if it is one of the web. A desktop would hand another scheme to any program that claims it.
  package func checkedURL() throws(FacetError) -> String {
    let start = url.prefix(8).lowercased()
    guard start.hasPrefix("http://") || start.hasPrefix("https://"), !url.utf8.contains(where: { $0 < 0x20 })
    else { throw FacetError(.invalid, "only an http or https address can be opened, not \(url.quoted)") }
    return url
  }
}
