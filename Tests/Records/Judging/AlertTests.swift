import FacetKernel
import Testing

@testable import FacetRecords

struct AlertTests {
  @Test func eachRecordIsCountedAndLatchedForItself() {
    var polls = Polls { ($0.show, $0.critical, $0.alert) = (.gauge, 90, .init(after: 2)) }
    let news = ["a 95\nb 1", "a 95\nb 99", "a 95\nb 99", "a 1\nb 99", "a 1"].map { polls.take($0) }
    #expect(news == [[], ["a: 95"], ["b: 99"], ["recovered a"], ["gone b"]])
    #expect(!polls.findings.isAlerting)
  }

  @Test(arguments: ["a NaN\nb 1", "a 1,234\nb 1", "nothing", ""])
  func nothingUnreadableIsARecovery(text: String) {
    var polls = Polls { ($0.show, $0.critical) = (.gauge, 90) }
    polls.take("a 95\nb 1")
    #expect(
      !polls.take(text).contains { $0.hasPrefix("recovered") || $0.hasPrefix("gone") }
        && polls.findings.isAlerting)
    #expect(polls.take("a 5\nb 1").contains("recovered a"))
  }

  @Test func aFailureIsNewsBehindARecordThatIsDown() {
    var polls = Polls { ($0.show, $0.critical) = (.gauge, 90) }
    polls.take("a 95")
    #expect(polls.take("", failure: "refused") == ["refused"])
    #expect(polls.take("a 95") == ["recovered "] && polls.findings.isAlerting)
  }

  @Test(arguments: [MonitorOptions.Show.gauge, .text, .bars, .chart, .stat])
  func everyLineIsJudgedShownOrNot(show: MonitorOptions.Show) {
    var polls = Polls { ($0.show, $0.critical) = (show, 90) }
    #expect(polls.take(String(repeating: "a 1\n", count: 2_000) + "last 99") == ["last: 99"])
  }

  @Test(arguments: [MonitorOptions.Show.table, .gauge, .status, .record])
  func everyRecordIsJudgedShownOrNot(show: MonitorOptions.Show) {
    var polls = Polls { ($0.show, $0.format, $0.critical) = (show, .csv, 90) }
    #expect(polls.take("name,n\n" + String(repeating: "a,1\n", count: 2_000) + "last,99\n") == ["last: 99"])
  }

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
    polls.take("name,cpu,memory\na,1,2\nb,3,4")
    #expect(
      polls.findings.failure == "several columns hold numbers; set 'value' to the one to judge: cpu, memory")
  }

  @Test func aSeriesThatHasEndedNeitherRaisesAnAlertNorEndsOne() {
    var polls = Polls { ($0.show, $0.format, $0.points, $0.critical) = (.chart, .json, ".values", 90) }
    let old = #"{"metric": {"job": "old"}, "values": [[0, 95], [10, 95], [20, 95]]}"#
    let new = #"{"metric": {"job": "new"}, "values": [[500, 95], [510, 95], [520, 96]]}"#
    #expect(polls.take("[\(old), \(new)]") == ["job=new: 96"])
  }
}
