import FacetKernel
import Testing

struct HTTPHeaderTests {
  @Test(
    arguments: [
      ("7", 7), ("0", 0), ("99999999999999999999999", 86_400), ("Thu, 01 Jan 1970 00:01:30 GMT", 80),
      ("Thursday, 01-Jan-70 00:01:30 GMT", 80), ("Thu Jan  1 00:01:30 1970", 80),
      ("Thu, 01 Jan 1970 00:00:01 GMT", 0), ("-3", nil), ("inf", nil), ("soon", nil), ("", nil),
    ] as [(String, Int?)])
  func retryAfterIsSecondsOrADate(header: String, seconds: Int?) {
    let response = HTTP.Response(headers: ["Retry-After": header])
    #expect(response.retryAfter(now: Date(timeIntervalSince1970: 10)) == seconds.map { .seconds($0) })
  }

  @Test func aDateCountsFromTheServersOwnClock() {
    let headers = ["Date": "Sun, 06 Nov 1994 08:49:37 GMT", "Retry-After": "Sun, 06 Nov 1994 08:50:37 GMT"]
    #expect(HTTP.Response(headers: headers).retryAfter(now: .distantFuture) == .seconds(60))
  }

  @Test(
    arguments: [
      (#"</v1/b?c=1,2;3>; rel="next""#, "https://u:pw@a.test/v1/b?c=1,2;3"),
      ("<?page=2>;REL=Next", "https://u:pw@a.test/v1/items?page=2"),
      (#"<x>; title="a, <y>; rel=next"; rel=prev, <z>; rel="last next""#, "https://u:pw@a.test/v1/z"),
      ("<https://A.test:443/b?a[]=%20>; rel=next", "https://u:pw@A.test:443/b?a[]=%20"),
      ("<b?page[n]=2&q=a%20b>; rel=next", "https://u:pw@a.test/v1/b?page%5Bn%5D=2&q=a%20b"),
      ("<x>; rel=next-archive", nil), ("<x; rel=next", nil), ("<//b.test/>; rel=next", nil),
      ("<http://a.test/>; rel=next", nil), ("<https://a.test@b.test/>; rel=next", nil),
      ("<file:///a>; rel=next", nil),
    ] as [(String, String?)])
  func theNextPageIsOnTheSameOrigin(link: String, url: String?) {
    let request = HTTP.get("https://u:pw@a.test/v1/items?page=1", headers: ["X-Key": "k"])
    let next = request.nextPage(after: HTTP.Response(headers: ["Link": link]))
    #expect(next == url.map { HTTP.get($0, headers: ["X-Key": "k"]) })
  }

  @Test(
    arguments: [("https://a.test/v2/a", "https://a.test/v2/b"), ("https://b.test/a", nil)]
      as [(String, String?)])
  func aLinkIsReadAgainstTheAddressThatAnswered(answered: String, url: String?) {
    var response = HTTP.Response(headers: ["Link": "<b>; rel=next"])
    response.url = answered
    #expect(HTTP.get("https://a.test/v1/a").nextPage(after: response)?.url == url)
  }

  @Test(
    arguments: [
      ("text/plain; charset=ISO-8859-1", [0x63, 0xE9], "cé"),
      (#"a/b;CHARSET="shift_jis""#, [0x93, 0xFA], "日"),
      ("a/b; charset=windows-1252", [0x80, 0x81, 0x41], "€\u{FFFD}A"),
      ("a/b; charset=windows-1258", [0x61, 0x62], "ab"),
      ("a/b; charset=utf-16le", [0, 0xDC, 0x41, 0, 0x42], "\u{FFFD}A\u{FFFD}"),
      ("a/b; charset=utf-16", [0xFE, 0xFF, 0, 0xE9], "é"),
      ("a/b; charset=utf-8", [0xEF, 0xBB, 0xBF, 0x41], "A"),
      ("a/b", [0xFF, 0xFE, 0xE9, 0], "é"), ("a/b", [0xFF, 0xFE, 0, 0, 0xE9, 0, 0, 0], "é"),
      ("a/b; charset=binary", [0xC3, 0xA9], "é"), ("a/b; charset=", [0xC3, 0xA9], "é"),
      ("a/b; charset=latin1", [], ""),
    ] as [(String, [UInt8], String)])
  func textIsReadByItsCharsetOrItsMark(type: String, body: [UInt8], text: String) {
    #expect(HTTP.Response(headers: ["Content-Type": type], body: body).text == text)
  }

  @Test(arguments: ["klingon", "", "latin1//IGNORE"]) func anUnknownEncodingIsNamed(name: String) {
    #expect(throws: FacetError(.invalid, "unknown encoding '\(name.uppercased())'")) {
      try [65].decodedText(encoding: name)
    }
  }

  @Test(
    arguments: [
      ("utf-8", [0x61, 0x0A, 0xE9, 0x0A], "line 2 is not UTF-8"),
      ("windows-1252", [0x0A, 0x0A, 0x81], "line 3 is not WINDOWS-1252"),
      (nil, [0xFF, 0xFE, 0x0A, 0, 0x61], "line 2 is not UTF-16LE"),
    ] as [(String?, [UInt8], String)])
  func bytesThatMeanNothingAreFoundByTheirLine(encoding: String?, bytes: [UInt8], message: String) {
    #expect(throws: FacetError(.invalid, message)) { try bytes.decodedText(encoding: encoding) }
  }

  @Test func anyBytesBecomeUTF8AndLongTextLosesNothing() throws {
    var generator = SeededGenerator(seed: 1)
    for name in ["UTF-16", "UTF-32BE", "Shift_JIS", "ISO-2022-JP", "GB18030"] {
      let bytes = (0..<2_001).map { _ in UInt8.random(in: 0...255, using: &generator) }
      #expect(String(validating: try bytes.decodedText(encoding: name, isLossy: true), as: UTF8.self) != nil)
    }
    let text = String(repeating: "aé日😀", count: 10_000)
    let wide = text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
    #expect(try wide.decodedText(encoding: "utf-16be") == Array(text.utf8))
    #expect(try Array(text.utf8).decodedText(encoding: "utf-8") == Array(text.utf8))
  }

  @Test func noHeaderLeadsToAnotherOriginOrAnEndlessWait() {
    var generator = SeededGenerator(seed: 2)
    let pieces = [
      "<", ">", "; rel=next", ",", "\"", "\\", "//", "@", "b.test", ":", " ", "Jan ", "99 ", "23:59:61 ", "é",
      "#",
    ]
    for _ in 0..<2_000 {
      let text = (0..<6).compactMap { _ in pieces.randomElement(using: &generator) }.joined()
      let response = HTTP.Response(headers: ["Link": "<\(text)>; rel=next", "Retry-After": text])
      let next = HTTP.get("http://a.test/").nextPage(after: response)
      #expect(next.map { URL(string: $0.url)?.host() == "a.test" } ?? true, "\(text)")
      #expect((.zero ... .seconds(86_400)).contains(response.retryAfter(now: .distantPast) ?? .zero))
    }
  }
}
