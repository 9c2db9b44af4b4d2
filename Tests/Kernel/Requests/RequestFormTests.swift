import FacetKernel
import Testing

struct RequestFormTests {
  private func expect<Coded: Codable & Equatable>(
    _ coded: Coded, is form: Value, sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    #expect(try Value(encoding: coded) == form, sourceLocation: sourceLocation)
    #expect(try form.decoded() == coded, sourceLocation: sourceLocation)
  }

  @Test func httpHasTheShapeOfTheProtocol() throws {
    try expect(HTTP.get("http://a"), is: ["method": "GET", "url": "http://a", "headers": [:], "body": .null])
    try expect(
      HTTP.post("http://a", json: ["n": 1]),
      is: [
        "method": "POST", "url": "http://a", "headers": ["Content-Type": "application/json"],
        "body": #"{"n":1}"#,
      ])
    try expect(HTTP.Response(body: [0xFF]), is: ["status": 200, "headers": [:], "bodyBase64": "/w=="])
  }

  @Test func cookiesHaveAFieldOfTheirOwnOnlyIfThereAreSeveral() throws {
    let one = HTTP.Response(headers: ["Set-Cookie": "a=1, b"])
    #expect(one.setCookies == ["a=1, b"] && HTTP.Response().setCookies == [])
    try expect(one, is: ["status": 200, "headers": ["set-cookie": "a=1, b"], "body": ""])
    try expect(
      HTTP.Response(setCookies: ["a=1", "b=2"]),
      is: ["status": 200, "headers": ["set-cookie": "a=1, b=2"], "setCookies": ["a=1", "b=2"], "body": ""])
  }

  @Test func aStubNeedsOnlyWhatItCaresAbout() throws {
    #expect(try Value.object([:]).decoded() == HTTP.Response())
    #expect(try Value.object(["body": ["n": 1]]).decoded() == HTTP.Response(text: #"{"n":1}"#))
    #expect(
      try Value.object(["headers": ["ETag": "x"]]).decoded(as: HTTP.Response.self).headers == ["etag": "x"])
    #expect(try Value.object(["stdout": "hi"]).decoded() == Program.Output(stdout: Array("hi".utf8)))
    #expect(try Value.object(["path": "a"]).decoded() == Files.stream("a"))
    #expect(try Value.object([:]).decoded() == HostApp.exit())
  }

  @Test(arguments: [
    ("http://a/b", "http://a/b?"), ("http://a?", "http://a?"), ("http://a?x=1", "http://a?x=1&"),
  ])
  func aQueryIsEscapedAndAppended(url: String, start: String) {
    let request = HTTP.get(url + "#top?", query: ["q": "a&b=c +é\n", "n": "1"])
    #expect(request.url == start + "q=a%26b%3Dc%20%2B%C3%A9%0A&n=1#top?")
  }

  @Test func aFailingStatusBecomesAnErrorOnlyWhenAsked() {
    #expect(throws: FacetError(.unavailable, "the server answered with status 429")) {
      try HTTP.Response(status: 429).validated()
    }
    #expect(throws: Never.self) { try HTTP.Response(status: 204).validated() }
  }

  @Test func aCommandIsAShellLineOrAList() throws {
    try expect(Program.run(.shell("ls | wc")), is: ["command": "ls | wc"])
    try expect(
      Program.run(["cat"], stdin: [0xFF], timeout: .seconds(2)).streamed(follow: true),
      is: ["command": ["cat"], "stdinBase64": "/w==", "timeout": 2, "follow": true])
    #expect(try Value.array(["head", "-n", 5]).decoded() == Program.Command(["head", "-n", "5"]))
    #expect(throws: FacetError.self) { try Value.array([]).decoded(as: Program.Command.self) }
  }

  @Test func itemsOfStreamsLeaveOutWhatTheyLack() throws {
    try expect(Program.Chunk(status: 1), is: ["status": 1])
    try expect(Files.Chunk(data: [97], event: .replaced), is: ["data": "a", "event": "replaced"])
    try expect(Files.write("a", to: "b"), is: ["path": "b", "data": "a"])
    try expect(Location.current, is: [:])
  }
}
