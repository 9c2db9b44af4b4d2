import FacetConfig
import FacetScreen

/// All that helps to see why a flow failed. It is the same on every run.
package struct FailureReport: Error, Codable, CustomStringConvertible {
  package let diagnostic: Diagnostic
  package let cause: FailureCause
  var details: [String]
  /// Whose screen it is, where there are several.
  var viewer: String?
  var screen: [String] = []
  var warnings: [String] = []
  var actions: [String] = []
  var requests: [String] = []

  package init(_ diagnostic: Diagnostic, cause: FailureCause, details: [String] = []) {
    self.diagnostic = diagnostic
    self.cause = cause
    self.details = details
  }

  package var description: String {
    let sections: [(String, [String])] = [
      (viewer.map { "screen of \($0)" } ?? "screen", framedScreen),
      ("warnings", warnings.suffix(8).map { "- " + $0.abridged }),
      ("last actions", actions.map { "- " + $0 }), ("last requests", requests.map { "- " + $0 }),
    ]
    let body =
      details
      + sections.flatMap { title, lines in lines.isEmpty ? [] : ["\(title):"] + lines.map { "  " + $0 } }
    return ([diagnostic.description] + body.map { "  " + $0.printable }).joined(separator: "\n")
  }

  /// The rows behind a margin, with long runs of blank ones counted rather than shown.
  private var framedScreen: [String] {
    var (lines, rest) = ([String](), screen[...])
    while let row = rest.first {
      let blanks = rest.prefix(while: \.isEmpty).count
      lines.append(blanks > 2 ? "┆ (\(blanks) blank rows)" : "│" + row)
      rest = rest.dropFirst(blanks > 2 ? blanks : 1)
    }
    return lines
  }
}
