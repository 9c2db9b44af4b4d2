import FacetKernel
import Testing

@testable import FacetRecords

struct ThresholdTests {
  @Test(
    arguments: [
      (750, ["900ms", "2s"]), ("750ms", ["0.75s", "2s"]), (30, ["45s", "2m"]), (800, ["900Mi", "2Gi"]),
      ("800Mi", ["1Gi", "900000000"]), ("80%", ["9/10", "85%"]), (500, ["600m", "2"]),
    ] as [(Value, [String])], [MonitorOptions.Show.gauge, .table])
  func aThresholdKeepsItsUnit(given: (critical: Value, readings: [String]), show: MonitorOptions.Show) {
    var polls = Polls { ($0.show, $0.critical) = (show, given.critical) }
    let news = given.readings.map { polls.take((show == .table ? "NAME  N\n" : "") + "api   \($0)") }
    #expect(news == [["api: \(given.readings[0])"], []])
  }

  @Test func aThresholdInSecondsIsNotHeldToBareNumbers() {
    var polls = Polls { ($0.show, $0.format, $0.critical) = (.table, .csv, "750ms") }
    polls.take("name,n\napi,900")
    #expect(polls.findings.failure?.contains("set 'unit'") == true)
    polls.options.unit = "ms"
    #expect(polls.take("name,n\napi,900").contains("api: 900 ms"))
  }

  @Test func thresholdsJudgeAPercentageNeverAnIDAndAskWhereThatIsUnclear() {
    var polls = Polls { ($0.show, $0.format, $0.critical) = (.table, .csv, 90) }
    #expect(polls.take("Disk,Size,Use%\na,500G,5%\nb,20G,100%") == ["b: 100%"])
    polls = Polls { ($0.show, $0.format, $0.critical) = (.gauge, .csv, 90) }
    #expect(polls.take("id,name,cpu\n1001,a,10\n1002,b,95") == ["b: 95"])
    #expect(polls.take("name,memory,cpu\na,99,2\nb,3,4") == ["recovered b"])
    polls = Polls { ($0.show, $0.format, $0.critical) = (.gauge, .csv, 90) }
    polls.take("name,cpu,memory\na,1,2\nb,3,4")
    #expect(
      polls.findings.failure == "several columns hold numbers; set 'value' to the one to judge: cpu, memory")
  }

  private func lines(_ readings: [String], for show: MonitorOptions.Show) -> String {
    (show == .table ? "NAME  N\n" : "") + zip("abc", readings).map { "\($0)     \($1)\n" }.joined()
  }

  @Test(
    arguments: [("800Mi", "Mi"), ("90%", "%"), ("750ms", "ms"), ("0.5GHz", "MHz")],
    [MonitorOptions.Show.gauge, .table])
  func aThresholdsUnitIsNotHeldToBareNumbers(
    given: (critical: String, unit: String), show: MonitorOptions.Show
  ) {
    var polls = Polls { ($0.show, $0.critical) = (show, .string(given.critical)) }
    polls.take(lines(["0", "0"], for: show))
    #expect(polls.findings.failure == nil)
    polls.take(lines(["900", "0"], for: show))
    #expect(polls.findings.failure?.contains("set 'unit'") == true)
    polls.options.unit = given.unit
    #expect(polls.take(lines(["900", "1"], for: show)).first?.hasPrefix("a: 900") == true)
  }

  @Test(arguments: [("800Mi", "95%"), ("90%", "900M"), ("1s", "900M")], [MonitorOptions.Show.gauge, .table])
  func aThresholdOfAnotherKindIsRefused(given: (critical: String, reading: String), show: MonitorOptions.Show)
  {
    var polls = Polls { ($0.show, $0.critical) = (show, .string(given.critical)) }
    polls.take(lines([given.reading], for: show))
    #expect(polls.findings.failure?.contains("but the readings are in") == true)
  }

  @Test(
    arguments: [["900ms", "2s"], ["900Mi", "2Gi"], ["512", "4.0K"], ["250m", "2"], ["800MHz", "2GHz"]],
    [MonitorOptions.Show.gauge, .table])
  func aBareThresholdAmongSeveralUnitsAsksForOne(readings: [String], show: MonitorOptions.Show) {
    for order in [readings, readings.reversed()] {
      var polls = Polls { ($0.show, $0.critical) = (show, 750) }
      polls.take(lines(order, for: show))
      #expect(polls.findings.failure?.contains("'critical' needs one of its own, as in 750") == true)
    }
  }

  @Test(arguments: ["3 days", "00:00:05", "1 day 02:00:00"])
  func anIntervalNeedsAThresholdWithAUnit(cell: String) {
    func findings(critical: Value) -> Findings {
      var (options, findings) = (MonitorOptions(), Findings())
      (options.show, options.critical) = (.table, critical)
      let reply = SourceReply(columns: [("age", .duration)], rows: [[.string(cell)]])
      findings.take(reply, options, secrets: SecretMask(), at: .distantPast)
      return findings
    }
    #expect(findings(critical: 60).failure?.contains("needs one of its own") == true)
    #expect(findings(critical: "5s").records?.marks?.levels == [.critical])
  }

  @Test(arguments: [MonitorOptions.Format.text, .csv])
  func aLongerTimeNeverHasAShorterGauge(format: MonitorOptions.Format) {
    var polls = Polls { ($0.show, $0.format) = (.gauge, format) }
    func shares(_ readings: String...) -> [Double] {
      polls.take(
        (format == .csv ? "name,t\n" : "")
          + readings.map { (format == .csv ? "a," : "a ") + $0 + "\n" }.joined())
      return polls.measures.map { ($0.value ?? 0) / ($0.total ?? 100) }
    }
    #expect(shares("45s") == [0.45] && shares("2m") == [1] && shares("200s", "400s") == [0.5, 1])
    #expect(shares("30s", "2m") == [0.25, 1])
  }
}
