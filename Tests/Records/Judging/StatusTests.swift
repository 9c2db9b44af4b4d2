import FacetKernel
import Testing

@testable import FacetRecords

struct StatusTests {
  @Test(arguments: [
    (#""ok": true"#, "UP"), (#""Status": "Running", "READY": "2/2""#, "UP"), (#""status": 204"#, "UP"),
    (#""status": "Up 2 hours""#, "UP"), (#""up": 1"#, "UP"), (#""state": "exited""#, "DOWN"),
    (#""healthy": false"#, "DOWN"), (#""status": 503"#, "DOWN"), (#""status": "Not Ready""#, "DOWN"),
    (#""state": "running", "status": "Up 2 hours (unhealthy)""#, "DOWN"),
    (#""ok": true, "status": "down""#, "DOWN"),
    (#""status": "Running", "ready": "1/2""#, "WARN"), (#""phase": "Pending""#, "WARN"),
    (#""status": "frobnicating""#, "UNKNOWN"), (#""status": null"#, "UNKNOWN"), (#""status": 1"#, "UNKNOWN"),
    (#""age": 40"#, "UNKNOWN"), (#""status": "no errors""#, "UNKNOWN"),
    (#""health": "green", "status": "open""#, "UP"), (#""health": "red", "status": "open""#, "DOWN"),
    (#""state": "open""#, "UNKNOWN"), (#""READY": "0/1", "STATUS": "Completed""#, "UP"),
    (#""state": "active (exited)""#, "UP"), (#""status": "Exited (1) 2 hours ago""#, "DOWN"),
    (#""DESIRED": 3, "READY": 1"#, "WARN"), (#""DESIRED": 3, "READY": 3"#, "UP"),
    (#""REPLICAS": "0/2""#, "DOWN"),
    (#""status": "Ready,SchedulingDisabled""#, "WARN"), (#""status": "Ready,Frobnicating""#, "UNKNOWN"),
    (#""status": "up 0/2""#, "DOWN"), (#""status": "running (1/2)""#, "WARN"),
    (#""status": "OUT_OF_SERVICE""#, "DOWN"), (#""status": "NOT_SERVING""#, "DOWN"),
    (#""state": "FATAL""#, "DOWN"),
  ])
  func aRecordIsUpOnlyOnEvidence(fields: String, word: String) {
    var polls = Polls { ($0.show, $0.format) = (.status, .json) }
    let news = polls.take(#"[{"name": "db", \#(fields)}]"#)
    #expect(polls.rows.first?.hasPrefix("\(word)|db") == true, "\(polls.rows)")
    #expect(news.isEmpty == ["UP", "WARN"].contains(word))
  }

  @Test func plainTextIsJudgedByItsColumnOfStatusesIfItHasOne() {
    var polls = Polls { $0.show = .status }
    let news = polls.take("NAME  READY  STATUS\nweb   1/1    Running\ndb    0/1    CrashLoopBackOff\n")
    #expect(polls.rows == ["UP|web|1/1|Running", "DOWN|db|0/1|CrashLoopBackOff"] && news == ["db: 0/1"])
    polls = Polls { $0.show = .status }
    #expect(polls.take(each: "pong\n", "inactive\n", "0 failed\n") == [[], ["inactive"], ["recovered "]])
  }

  @Test func aGoodReadingDoesNotOutweighABadWord() {
    var polls = Polls { ($0.show, $0.format, $0.warn) = (.status, .json, 500) }
    polls.take(
      #"[{"name": "a", "status": "down", "ms": 3}, {"name": "b", "status": "ok", "ms": 900}, {"name": "c", "status": "ok"}]"#
    )
    #expect(polls.rows == ["DOWN|a|down|3", "WARN|b|ok|900 !", "UNKNOWN|c|ok|"])
  }

  @Test func nothingIsUpWhileItsSourceFails() {
    var polls = Polls { ($0.show, $0.format, $0.rows) = (.status, .json, ".parts[]") }
    polls.take(#"{"parts": {"db": {"status": "UP"}, "mail": {"status": "DOWN"}}}"#)
    #expect(polls.rows == ["UP|db|UP", "DOWN|mail|DOWN"])
    polls.take("", failure: "refused")
    #expect(polls.rows == ["UNKNOWN|db|UP", "UNKNOWN|mail|DOWN"])
  }
}
