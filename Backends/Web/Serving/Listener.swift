import FacetCWeb
import FacetKernel
import FacetSystem

/// A TCP socket that listens.
struct Listener {
  let descriptor: Descriptor
  let isLoopback: Bool
  /// The host in its address.
  let name: String
  let port: Int

  init(host: String, port: Int) throws(FacetError) {
    var failure: UnsafePointer<CChar>?
    descriptor = Descriptor(facet_tcp_listen(host, Int32(port), &failure))
    if let failure {
      throw FacetError(
        .unavailable, "cannot listen on \(Self.name(of: host)):\(port): \(String(cString: failure))")
    }
    let address = facet_tcp_local_address(descriptor.number)
    (isLoopback, self.port) = (address.is_loopback, Int(address.port))
    name = Self.name(of: address.is_wildcard ? ProcessInfo.processInfo.hostName : host)
  }

  var origin: String { "http://\(name)" + (port == 80 ? "" : ":\(port)") }

  private static func name(of host: String) -> String {
    (host.contains(":") ? "[\(host)]" : host).lowercased()
  }
}
