import FacetUI

extension HTTPMonitor.Settings {
  /// What one of `urls` says for itself.
  private struct Entry: Decodable {
    var url: String
    var method: String?
    var headers: [String: String]?
    var body: Value?
    var expect: [String: Value]?
    var okStatus: [Int]?
    var insecure: Bool?
    var caFile: String?

    enum CodingKeys: String, CodingKey {
      case url, method, headers, body, expect, insecure
      case okStatus = "ok_status"
      case caFile = "ca_file"
    }
  }

  /// Whether the records are the outcomes of the requests, rather than what one reply holds.
  var showsChecks: Bool { urls != nil || (show == .status && rows == nil && value == nil) }

  var endpoints: [Endpoint] {
    guard let named = urls?.object else { return [endpoint("", Entry(url: url ?? ""))] }
    return named.map { endpoint($0.key, (try? $0.value.decoded()) ?? Entry(url: "")) }
  }

  private func endpoint(_ name: String, _ own: Entry) -> Endpoint {
    var request = HTTP(
      url: own.url, method: own.method ?? method, headers: [headers ?? [:], own.headers ?? [:]],
      content: [own.body, body].compactMap(\.self).first { $0 != .null })
    request.timeout = timeout
    let okStatuses = own.okStatus ?? okStatus
    request.stopAt = (okStatuses ?? []).filter { (300..<400).contains($0) }
    // A kept connection outlives its certificate, and a server that takes no new ones.
    request.isFresh = showsChecks || show == .status
    request.isInsecure = own.insecure ?? (insecure && own.caFile == nil)
    request.caFile = own.caFile ?? caFile
    return Endpoint(name: name, request: request, expect: own.expect ?? expect ?? [:], okStatuses: okStatuses)
  }
}
