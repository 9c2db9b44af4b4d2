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

  @Test func aWarningEndsNoAlertAndRaisesNone() {
    var polls = Polls { ($0.show, $0.warn, $0.critical) = (.gauge, 75, 90) }
    #expect(
      polls.take(each: "a 80", "a 95", "a 80", "a 95", "a 5") == [[], ["a: 95"], [], [], ["recovered a"]])
  }

  @Test(arguments: [MonitorOptions.Show.table, .gauge, .status, .record, .stat])
  func aReadingThatCannotBeReadRaisesAnAlertAndHidesNoWorseOne(show: MonitorOptions.Show) {
    var polls = Polls { ($0.show, $0.format, $0.critical) = (show, .json, 90) }
    let news = ["5", "null", "95", "null", "5"].map {
      polls.take(#"[{"name": "a", "n": \#($0)}, {"name": "b", "n": 1}]"#)
    }
    #expect(news.map(\.count) == [0, 1, 1, 0, 1] && news[2] == ["a: 95"] && news[4] == ["recovered a"])
  }

  private static let watchers: [@Sendable (inout MonitorOptions) -> Void] = [
    { ($0.show, $0.critical) = (.table, 90) }, { ($0.show, $0.critical) = (.gauge, 90) },
    { $0.show = .status },
    { $0.show = .table }, { $0.show = .text },
    { ($0.show, $0.critical, $0.columns) = (.table, 90, ["HOST": "host", "CPU": "cpu"]) },
  ]

  @Test(
    arguments: [
      (.json, "null"), (.json, "{}"), (.json, ""), (.json, #"{"error": "busy"}"#),
      (.json, #"{"status": "error", "code": 7}"#), (.json, #"[{"host": "a", "load": 1}]"#),
      (.json, #"[{"cpu": 1}]"#),
      (.jsonl, ""), (.csv, ""), (.csv, "no connection"), (.csv, "host,load\na,1"), (.text, ""),
      (.text, "Error: no connection"),
    ] as [(MonitorOptions.Format, String)], watchers.indices)
  func anAnswerOfAnotherShapeIsNoRecovery(answer: (format: MonitorOptions.Format, text: String), watcher: Int)
  {
    var polls = Polls {
      $0.format = answer.format
      Self.watchers[watcher](&$0)
      if answer.format == .text, $0.show == .gauge || $0.show == .text { $0.label = "host" }
    }
    func table(_ state: String, _ cpu: Int) -> String {
      switch answer.format {
      case .json, .jsonl:
        let record = #"{"host": "a", "state": "\#(state)", "cpu": \#(cpu)}"#
        return answer.format == .json ? "[\(record)]" : record
      case .text: return "host  state  cpu\na     \(state)   \(cpu)"
      default: return "host,state,cpu\na,\(state),\(cpu)"
      }
    }
    #expect(polls.take(table("down", 95)).count == 1)
    let news = polls.take(answer.text)
    #expect(!news.contains { $0.hasPrefix("recovered") || $0.hasPrefix("gone") } && polls.findings.isAlerting)
    #expect(polls.take(table("true", 5)).contains("recovered a") && !polls.findings.isAlerting)
  }

  @Test(arguments: [
    (MonitorOptions.Format.json, #"[{"name": "a", "up": 0}]"#, "[]"), (.csv, "name,up\na,0", "name,up"),
  ])
  func anEmptyListIsAnAnswer(format: MonitorOptions.Format, full: String, empty: String) {
    var polls = Polls { ($0.show, $0.format) = (.status, format) }
    #expect(polls.take(each: full, empty) == [["a: 0"], ["gone a"]])
  }

  @Test func aLineThatHasLostItsNumberHasNotGone() {
    var polls = Polls { ($0.show, $0.critical) = (.gauge, 90) }
    #expect(
      polls.take(each: "a: 95\nb: 1", "a: could not connect\nb: 1", "a: 5\nb: 1") == [
        ["a: 95"], [], ["recovered a"],
      ])
  }

  @Test func aTableWithNoThresholdAlertsByItsStatusesOrSaysThatItCannot() {
    var polls = Polls { $0.show = .table }
    #expect(polls.take("NAME  STATUS\na     Running\nb     Failed") == ["b: Failed"] && polls.warnings == [])
    polls = Polls { $0.show = .table }
    #expect(polls.take("CITY   STATE\nAkron  Ohio") == [])
    #expect(polls.warnings.first?.hasPrefix("no row can raise the alert") == true)
  }

  @Test func recordsOfOneNameEachHaveAnAlert() {
    var polls = Polls { ($0.show, $0.critical) = (.gauge, 90) }
    #expect(polls.take(each: "w 95\nw 1", "w 95\nw 99") == [["w: 95"], ["w: 99"]])
    polls = Polls { ($0.show, $0.format, $0.critical) = (.table, .csv, 90) }
    let rows = ["dev,db,95\nprod,db,1", "prod,db,1\ndev,db,95", "prod,db,99\ndev,db,95", "prod,db,99"]
    #expect(rows.map { polls.take("ns,name,n\n" + $0) } == [["db: 95"], [], ["db: 99"], ["gone db"]])
  }

  @Test func theCellsOfAKeyAreNotRunTogether() throws {
    var polls = Polls { ($0.show, $0.format, $0.key, $0.critical) = (.table, .csv, ["x", "y"], 90) }
    let news = polls.take(each: "x,y,n\na b,c,95\na,b c,1", "x,y,n\na,b c,99\na b,c,1")
    #expect(news == [["a b c: 95"], ["a b c: 99", "recovered a b|c"]])
    #expect(try polls.findings.records?.row(withKey: "a b\tc") == 1)
  }

  @Test func aLabelThatChangesEachTimeNamesNothing() {
    var polls = Polls { ($0.show, $0.critical, $0.alert) = (.gauge, 90, .init(after: 2)) }
    let news = polls.take(each: "10:00:01 cpu 95", "10:00:02 cpu 96", "10:00:03 cpu 97", "10:00:04 cpu 5")
    #expect(news == [[], ["10:00:02 cpu: 96"], [], ["recovered 10:00:02 cpu"]])
    polls = Polls { ($0.show, $0.format, $0.critical) = (.table, .csv, 90) }
    let rows = ["2024-01-01,up,a,95\n2024-01-01,up,b,1", "2024-01-02,down,a,95\n2024-01-01,up,b,1"]
    #expect(rows.map { polls.take("at,state,host,n\n" + $0) } == [["a: 95"], []])
  }

  @Test func inAnyOrderEachOutageIsToldOnceAndEndsOnce() {
    var random = SeededGenerator(seed: 11)
    var polls = Polls { ($0.show, $0.format, $0.critical) = (.table, .csv, 90) }
    var wasBad: Set<Int> = []
    for _ in 0..<200 {
      let bad = Set((0..<6).filter { _ in Bool.random(using: &random) })
      let rows = (0..<6).shuffled(using: &random).map {
        "ns\($0 / 2),app\($0 % 2),\(bad.contains($0) ? 95 : 5)\n"
      }
      let news = polls.take("ns,name,n\n" + rows.joined())
      let (raised, ended) = (bad.subtracting(wasBad), wasBad.subtracting(bad))
      #expect(
        news.sorted() == (raised.map { "app\($0 % 2): 95" } + ended.map { "recovered app\($0 % 2)" }).sorted()
      )
      wasBad = bad
    }
  }

  @Test func aSeriesThatHasEndedNeitherRaisesAnAlertNorEndsOne() {
    var polls = Polls { ($0.show, $0.format, $0.points, $0.critical) = (.chart, .json, ".values", 90) }
    let old = #"{"metric": {"job": "old"}, "values": [[0, 95], [10, 95], [20, 95]]}"#
    let new = #"{"metric": {"job": "new"}, "values": [[500, 95], [510, 95], [520, 96]]}"#
    #expect(polls.take("[\(old), \(new)]") == ["job=new: 96"])
  }
}
