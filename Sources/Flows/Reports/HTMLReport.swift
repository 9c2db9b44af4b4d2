import FacetReportPage

/// The results of a run as one HTML file that needs no other: the report's page, with the timelines as JSON in it.
package struct HTMLReport {
  private static let mark = #"<meta name="generator" content="Facet flow report">"#

  private let data: Value

  /// `summary` is a line for the top, and any more for under it. `place` is what the flows were played on.
  package init(_ results: [FlowResult], summary: String, place: String = Medium.terminal.rawValue) {
    let flows = results.compactMap { result in result.timeline.map { TimelineWriter($0).value(of: result) } }
    data = ["summary": .string(summary), "place": .string(place), "flows": .array(flows)]
  }

  /// Whether a file is a report that an earlier run wrote.
  package static func isReport(_ path: String) -> Bool { OutputFile.start(of: path).contains(mark) }

  package var document: [UInt8] {
    var json: [UInt8] = []
    // With no `<`, no text can end the element that holds the data.
    for piece in data.json.utf8.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false) {
      if !json.isEmpty { json += #"\u003c"#.utf8 }
      json += piece
    }
    let page = facet_report_page()
    let script = String(cString: page.script).split(separator: "\n").filter { !$0.hasPrefix("import ") }
    let head = [String(cString: page.markup), "<style>", String(cString: page.style), "</style>"]
    let tail = ["</script>", #"<script type="module">"#] + script.map(String.init) + ["</script>"]
    return Array((head.asLines + #"<script id="data" type="application/json">"#).utf8) + json
      + tail.asLines.utf8
  }
}
