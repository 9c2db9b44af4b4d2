import FacetKernel

/// Proxies and trusted certificates, from the variables that `curl` reads.
struct NetworkSettings {
  let environment: [String: String]

  var hostsWithoutProxy: String? { first(of: "no_proxy", "NO_PROXY") }

  /// A file of the authorities to trust.
  var certificates: String? { first(of: "CURL_CA_BUNDLE", "SSL_CERT_FILE") }

  /// A folder of authorities, named by their hashes.
  var certificateFolder: String? { first(of: "CURL_CA_BUNDLE") == nil ? first(of: "SSL_CERT_DIR") : nil }

  func proxy(for origin: HTTP.Origin) -> String? {
    // Not HTTP_PROXY: under CGI, a request's own headers can set that.
    origin.scheme == "https"
      ? first(of: "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY")
      : first(of: "http_proxy", "all_proxy", "ALL_PROXY")
  }

  private func first(of names: String...) -> String? {
    names.compactMap { environment[$0] }.first { !$0.isEmpty }
  }
}
