import FacetKernel

@testable import FacetRecords

/// A monitor's findings over several answers, with no store.
struct Polls {
  var options = MonitorOptions()
  private(set) var findings = Findings()

  init(_ change: (inout MonitorOptions) -> Void) {
    options.alert = MonitorOptions.Alert()
    change(&options)
  }

  /// Takes an answer, and returns what an alert would say of it.
  @discardableResult
  mutating func take(_ text: String, failure: String? = nil) -> [String] {
    findings.take(
      SourceReply(body: Array(text.utf8), failure: failure), options, secrets: SecretMask(),
      at: Date(timeIntervalSince1970: 0))
    let news = findings.memory.value?.news ?? AlertLedger.News()
    return news.raised.map(\.summary) + news.recovered.map { "recovered \($0.joined(separator: "|"))" }
      + news.gone.map { "gone \($0.joined(separator: "|"))" }
  }

  /// What an alert would say of each answer in turn.
  mutating func take(each texts: String...) -> [[String]] { texts.map { take($0) } }

  /// The table as it is drawn, with a bar between cells.
  var rows: [String] {
    guard let records = findings.records else { return [] }
    return (0..<records.count).map { row in
      records.shownCells(at: row, isStale: findings.isStale).map {
        $0.plainText.split(separator: " ").joined(separator: " ")
      }.joined(separator: "|")
    }
  }

  var measures: [Measure] { if case .measures(let all) = findings.content.value?.body { all } else { [] } }
  var warnings: [String] { findings.content.value?.warnings ?? [] }
}
