/// Something that a config would do only if it is trusted: start a program, call a server, or read the environment.
package struct Exposure: Hashable, Sendable {
  /// What trust records know it by. Users have stored those, so its wording must never change.
  package let summary: String
  /// What the user who decides is shown. All but the first are indented.
  package let lines: [String]
  /// All that settles what is run or read. Trust ends when this changes.
  package let details: Value
  /// The files of a program, whose contents count among the details.
  package let files: [String]

  /// Each of `shown` may have several lines. By default the summary is shown.
  package init(_ summary: String, _ details: Value, files: [String] = [], shown: [String]? = nil) {
    self.summary = summary.printable
    lines = (shown ?? [summary]).flatMap { text in
      text.split { $0 == "\n" || $0 == "\r\n" }.enumerated().map {
        ($0 == 0 ? "" : "    ") + String($1).replacing("\t", with: "  ").printable
      }
    }
    self.details = details
    self.files = files
  }
}
