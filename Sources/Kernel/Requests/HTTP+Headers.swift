// What the headers of a response say: its encoding, its next page, and when to ask again.

extension HTTP.Response {
  /// The body as UTF-8. It is read in the `charset` of `Content-Type`; if there is none or it is unknown, by its
  /// byte order mark, or else as UTF-8.
  public var utf8Body: [UInt8] {
    let charset = HeaderElement.all(in: headers["content-type"] ?? "").first?.parameters["charset"]
    return (try? body.decodedText(encoding: charset, isLossy: true)) ?? (try? body.decodedText(isLossy: true))
      ?? body
  }

  /// The address that `Link` gives for a relation such as `next`, as it was written.
  public func link(_ relation: String) -> String? {
    let found = HeaderElement.all(in: headers["link"] ?? "").first { link in
      let relations = link.parameters["rel"]?.lowercased().split(separator: " ") ?? []
      return link.value.first == "<" && link.value.last == ">"
        && relations.contains(relation.lowercased()[...])
    }
    return found.map { String($0.value.dropFirst().dropLast()) }
  }

  /// How long `Retry-After` says to wait, from nothing to a day. A date counts from the response's `Date`, so
  /// that the two clocks need not agree, or else from `now`.
  public func retryAfter(now: Date) -> Duration? {
    guard let header = headers["retry-after"], !header.isEmpty else { return nil }
    let sent = headers["date"].flatMap(Date.init(httpDate:)) ?? now
    let seconds =
      header.utf8.allSatisfy { (48...57).contains($0) }
      ? Double(header) : Date(httpDate: header)?.timeIntervalSince(sent)
    return seconds.map { .seconds(min(max($0, 0), 86_400)) }
  }
}

extension HTTP {
  /// The request for the page that follows `response`, which answered this one. It is `nil` if `Link` names
  /// none, or one on another origin.
  public func nextPage(after response: Response) -> HTTP? {
    guard let link = response.link("next"), let next = Address(response.url ?? url)?.resolving(link)?.text,
      Origin(of: next) == Origin(of: url)
    else { return nil }
    return moved(to: next)
  }
}

/// One of a header's values, with its parameters, as in `</a,b>; rel="next"`.
private struct HeaderElement {
  let value: String
  /// By lower-case name. Of two with one name, the first counts.
  var parameters: [String: String] = [:]

  static func all(in header: String) -> [HeaderElement] {
    var (all, piece, startsElement) = ([HeaderElement](), "", true)
    func endPiece() {
      let text = exchange(&piece, with: "")
      guard !startsElement else { return all.append(HeaderElement(value: text)) }
      let name = text.prefix { $0 != "=" }
      all[all.count - 1].parameters.merge([name.lowercased(): String(text.dropFirst(name.count + 1))]) {
        old, _ in old
      }
    }
    var rest = header.unicodeScalars[...]
    while let scalar = rest.popFirst() {
      switch scalar {
      case ",", ";":
        endPiece()
        startsElement = scalar == ","
      case "<":
        let address = rest.prefix { $0 != ">" }
        piece += "<" + String(address)
        rest = rest[address.endIndex...]
      case "\"":
        while let quoted = rest.popFirst(), quoted != "\"" {
          piece.unicodeScalars.append(quoted == "\\" ? rest.popFirst() ?? quoted : quoted)
        }
      case " ", "\t": break
      default: piece.unicodeScalars.append(scalar)
      }
    }
    endPiece()
    return all
  }
}

extension Date {
  /// Reads `Sun, 06 Nov 1994 08:49:37 GMT`, and the older `Sunday, 06-Nov-94 08:49:37 GMT` and
  /// `Sun Nov  6 08:49:37 1994`. A year of two digits is one of 1970 to 2069.
  fileprivate init?(httpDate text: String) {
    let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
    let words = text.split { $0 == " " || $0 == "-" }
    let numbers = words.compactMap { UInt16($0) }
    guard numbers.count == 2, let month = words.lazy.compactMap(months.firstIndex(of:)).first,
      let time = words.first(where: { $0.count == 8 && $0.contains(":") })
    else { return nil }
    func padded(_ number: Int) -> String { number < 10 ? "0\(number)" : "\(number)" }
    let year = Int(numbers[1]) + (numbers[1] < 70 ? 2000 : numbers[1] < 100 ? 1900 : 0)
    let stamp = "\(year)-\(padded(month + 1))-\(padded(Int(numbers[0])))T\(time)Z"
    guard let date = try? Date(stamp, strategy: .iso8601) else { return nil }
    self = date
  }
}
