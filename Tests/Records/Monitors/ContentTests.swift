import Testing

@testable import FacetHTTP
@testable import FacetRecords

struct ContentTests {
  private func read(_ text: String, _ change: (inout MonitorOptions) -> Void) throws -> Content {
    var options = MonitorOptions()
    change(&options)
    options.alert = MonitorOptions.Alert()
    var reader = ContentReader(options: options)
    return try reader.read(SourceReply(body: Array(text.utf8)))
  }

  @Test(
    arguments: [
      (12.3456, nil, "12.35"), (0.0012345, nil, "0.00123"), (5, nil, "5"), (5, 2, "5.00"), (-0.04, 1, "0.0"),
      (-2.5, 0, "-3"), (1e300, 2, "1e+300"), (1e-30, nil, "0"),
    ] as [(Double, Int?, String)])
  func numbersAreRounded(value: Double, decimals: Int?, text: String) {
    #expect(NumberStyle(decimals: decimals).digits(of: value) == text)
  }

  @Test func oneRecordOfNumbersLabelsThemItself() throws {
    let content = try read(#"{"host": "a", "cpu": 12, "memory": "40%"}"#) {
      ($0.format, $0.show) = (.json, .gauge)
    }
    guard case .measures(let measures) = content.body else { throw FacetError(.invalid, "no gauges") }
    #expect(measures.map(\.summary) == ["cpu: 12", "memory: 40%"])
  }

  @Test func sizesAreJudgedInTheUnitOfTheSettings() throws {
    let content = try read("DIR   SIZE\n/var  900M\n/usr  1.5G") {
      ($0.show, $0.value, $0.unit, $0.critical) = (.table, "SIZE", "M", 1_000)
    }
    #expect(content.roll.levels == [.normal, .critical] && content.roll.summary(at: 1) == "/usr: 1536 M")
  }

  @Test func anUnknownColumnNamesThoseThatThereAre() {
    let error = #expect(throws: FacetError.self) { try read("NAME  AGE\na     1") { $0.key = "host" } }
    #expect(error?.message == "no column is called “host”; there are NAME, AGE")
  }

  @Test func aPatternThatTakesTooLongIsGivenUpAndNamed() throws {
    let content = try read(String(repeating: "a", count: 60) + "!") { $0.colors = ["^(a|aa)+$": "error"] }
    #expect(content.warnings.first?.contains("takes too many steps") == true)
  }

  @Test(arguments: [nil, Duration.seconds(3_600)])
  func aChartHoldsABoundedNumberOfPoints(window: Duration?) {
    var history = ChartHistory()
    for second in 0..<5_000 {
      let measures = ["steady", "pod-\(second / 100)"].map { Measure(label: $0, value: 1, text: "1") }
      history = history.adding(measures, at: Date(timeIntervalSince1970: Double(second)), window: window)
    }
    #expect(
      history.lines.allSatisfy { $0.points.count <= 500 } && history.lines.count <= ChartHistory.lineLimit)
    #expect(history.lines.first?.latest.label == "steady" && history.lines.last?.latest.label == "pod-49")
    #expect(history.lines[0].points[0].x < (window == nil ? 4_501 : 1_420))
  }

  @Test func noPartOfACredentialIsLeftInAnExcerpt() {
    let request = HTTP(
      method: "POST", url: "https://ann:pass-word@a.test/x?q=cpu-load&token=t0ken",
      headers: ["Authorization": "Bearer b3arer", "Accept": "text/html"],
      body: Array(#"{"password":"in-body"}"#.utf8))
    let secrets = SecretMask()
    secrets.add(credentialsOf: Call(feature: "http", request: request))
    let said = "pass-word t0ken b3arer in-body cpu-load text/html"
    #expect(secrets.excerpt(of: said.utf8) == "*** *** *** *** cpu-load text/html")
    #expect(
      !secrets.excerpt(of: (String(repeating: "x", count: 117) + "b3arer and more").utf8).contains("b3"))
  }
}
