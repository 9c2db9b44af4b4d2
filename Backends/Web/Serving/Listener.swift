import FacetCWeb
import FacetKernel
import FacetSystem

/// A TCP socket that listens, and the names under which a browser may know it.
struct Listener {
  let descriptor: Descriptor
  let isLoopback: Bool
  /// Values of `Host`. The first is the one to print.
  let names: [String]

  init(host: String, port: Int) throws(FacetError) {
    var failure: UnsafePointer<CChar>?
    descriptor = Descriptor(facet_tcp_listen(host, Int32(port), &failure))
    if let failure {
      let place = Self.name(host: host, port: port)
      throw FacetError(.unavailable, "cannot listen on \(place): \(String(cString: failure))")
    }
    let address = facet_tcp_local_address(descriptor.number)
    isLoopback = address.is_loopback
    let hosts =
      [address.is_wildcard ? ProcessInfo.processInfo.hostName : host] + (isLoopback ? ["localhost"] : [])
    names = hosts.map { Self.name(host: $0, port: Int(address.port)) }
  }

  var origin: String { "http://\(names[0])" }

  /// The address at which a connection came in, as a value of `Host`.
  static func localName(of socket: Int32) -> String {
    let address = facet_tcp_local_address(socket)
    let host = withUnsafeBytes(of: address.host) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    return name(host: host, port: Int(address.port))
  }

  private static func name(host: String, port: Int) -> String {
    (host.contains(":") ? "[\(host)]" : host).lowercased() + (port == 80 ? "" : ":\(port)")
  }
}
