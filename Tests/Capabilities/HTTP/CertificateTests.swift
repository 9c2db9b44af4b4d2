import FacetCapabilities
import FacetKernel
import FacetTestSupport
import Testing

struct CertificateTests {
  let live = LiveCapabilities(variables: [:])

  @Test(
    arguments: [
      ("127.0.0.1", "SSL_CERT_FILE", nil), ("127.0.0.1", "SSL_CERT_DIR", nil),
      ("127.0.0.1", "OTHER", "certificate"),
      ("127.0.0.2", "SSL_CERT_FILE", "name"),
    ] as [(String, String, String?)])
  func aCertificateMustBeTrustedAndNameTheHost(name: String, variable: String, complaint: String?)
    async throws
  {
    let server = try await TLSServer(name: name)
    defer { withExtendedLifetime(server) {} }
    let live = LiveCapabilities(variables: [
      variable: variable == "SSL_CERT_DIR" ? server.folder.root : server.certificate
    ])
    if let complaint {
      #expect(await live.failure(of: HTTP.get(server.url))?.message.contains(complaint) == true)
    } else {
      #expect(try await live.ask(HTTP.get(server.url)).status == 200)
    }
  }

  @Test func aRequestsOwnAuthoritiesReplaceAllOthers() async throws {
    let (server, other) = try await (TLSServer(), TLSServer())
    defer { withExtendedLifetime((server, other)) {} }
    let live = LiveCapabilities(variables: ["SSL_CERT_DIR": other.folder.root])
    var request = HTTP.get(server.url)
    request.caFile = server.certificate
    #expect(try await live.ask(request).status == 200)
    request.url = other.url
    #expect(await live.failure(of: request)?.message.contains("certificate") == true)
    request.caFile = "/no/such.pem"
    #expect(await live.failure(of: request)?.message == "there is no file of authorities at '/no/such.pem'")
  }

  @Test func insecureHoldsForOneRequestAndOneHost() async throws {
    let server = try await TLSServer(name: "127.0.0.2")
    defer { withExtendedLifetime(server) {} }
    let plain = try LoopbackServer { [url = server.url] in
      $1.respond(status: 301, headers: ["Location: \(url)"])
    }
    var request = HTTP.get(plain.url())
    request.isInsecure = true
    #expect(try await live.ask(request).status == 200)
    #expect(await live.failure(of: HTTP.get(server.url))?.message.contains("certificate") == true)
    request.url = "http://localhost:\(plain.port)/"
    #expect(await live.failure(of: request)?.message.contains("certificate") == true)
  }

  @Test func aFreshRequestIsVerifiedLikeAnyOther() async throws {
    let server = try await TLSServer()
    defer { withExtendedLifetime(server) {} }
    var request = HTTP.get(server.url)
    request.isFresh = true
    #expect(await live.failure(of: request)?.message.contains("signed certificate") == true)
    #expect(
      try await LiveCapabilities(variables: ["SSL_CERT_DIR": server.folder.root]).ask(request).status == 200)
  }

  @Test func aFreshRequestResumesNoSession() async throws {
    let server = try await TLSServer()
    defer { withExtendedLifetime(server) {} }
    var request = HTTP.get(server.url)
    (request.caFile, request.isFresh) = (server.certificate, true)
    for _ in 0..<3 { #expect(try await live.ask(request).text.contains("\nNew, ")) }
  }
}
