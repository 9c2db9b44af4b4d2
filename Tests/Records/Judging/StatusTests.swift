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
  ])
  func aRecordIsUpOnlyOnEvidence(fields: String, word: String) {
    var polls = Polls { ($0.show, $0.format) = (.status, .json) }
    let news = polls.take(#"[{"name": "db", \#(fields)}]"#)
    #expect(polls.rows.first?.hasPrefix("\(word)|db") == true, "\(polls.rows)")
    #expect(news.isEmpty == ["UP", "WARN"].contains(word))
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
