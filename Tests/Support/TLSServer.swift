import FacetKernel
import FacetSystem

/// OpenSSL's server on a free port of 127.0.0.1, with a self-signed certificate, for as long as this object lives.
///
/// Its page says whether the TLS session is `New` or `Reused`.
package final class TLSServer {
  /// Holds `cert.pem`, also under its hash.
  package let folder: TemporaryFolder
  package let url: String
  private let process: ChildProcess

  /// `name` is the IP address that the certificate is for.
  package init(name: String = "127.0.0.1") async throws {
    let folder = try TemporaryFolder()
    let script = """
      openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem \
      -subj /CN=test -addext subjectAltName=IP:\(name) && cp cert.pem $(openssl x509 -hash -noout -in cert.pem).0 &&
      exec openssl s_server -www -accept 127.0.0.1:0 -cert cert.pem -key key.pem >log
      """
    process = try ChildProcess(Launch(["sh", "-c", script], directory: folder.root))
    func address() -> Substring? { (try? folder.read("log"))?.firstMatch(of: /ACCEPT (\S+)\n/)?.1 }
    guard await eventually({ address() != nil }), let address = address() else {
      throw FacetError(.failed, "openssl did not start a server")
    }
    (self.folder, url) = (folder, "https://\(address)/")
  }

  package var certificate: String { folder.path("cert.pem") }
}
