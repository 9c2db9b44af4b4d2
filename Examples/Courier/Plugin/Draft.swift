import FacetUI

/// A request as it was typed, with its variables still in it.
struct Draft: Restorable, Equatable {
  static let defaults = Draft()
  static let methods = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"]
  static var variable: Regex<(Substring, Substring)> { /\{\{([\w-]+)\}\}/ }

  var method = "GET"
  var address = ""
  var headers = TextDocument()
  var body = TextDocument()

  func request(with settings: Courier.Settings) throws -> HTTP {
    func filled(_ text: String) throws -> String {
      try text.replacing(Self.variable) { match in
        guard let value = settings.variables[String(match.1)] else {
          throw FacetError(.invalid, "\(match.0) is not among the variables in the config")
        }
        return value
      }
    }
    let (address, body) = (try filled(address), try filled(body.text))
    var headers = (try? Value(json: body)) == nil ? [:] : ["content-type": "application/json"]
    for lines in [settings.headers.joined(separator: "\n"), self.headers.text] {
      headers.merge(try Self.fields(in: lines).mapValues(filled)) { $1 }
    }
    return HTTP(
      method: method, url: address.contains("://") ? address : "http://" + address, headers: headers,
      body: body.isEmpty ? nil : Array(body.utf8), timeout: settings.timeout)
  }

  private static func fields(in lines: String) throws -> [String: String] {
    let pairs = try lines.split(whereSeparator: \.isNewline).filter { !$0.allSatisfy(\.isWhitespace) }.map {
      guard let match = $0.wholeMatch(of: /\s*([^\s:]+):\s*(.*)/) else {
        throw FacetError(.invalid, "a header is 'Name: value', not '\($0)'")
      }
      return (match.1.lowercased(), String(match.2))
    }
    return Dictionary(pairs) { "\($0), \($1)" }
  }
}
