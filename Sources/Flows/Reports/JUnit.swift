import FacetConfig
import FacetSystem

/// Results in the XML that CI systems read. Only its times differ from one run to the next.
package enum JUnit {
  private static let declaration = #"<?xml version="1.0" encoding="UTF-8"?>"#
  private static let suiteStart = #"  <testsuite name="flows" "#

  /// Whether a file is a report that an earlier run wrote.
  package static func isReport(_ path: String) -> Bool {
    let start = OutputFile.start(of: path)
    return start.hasPrefix(declaration) && start.contains(suiteStart)
  }

  package static func document(_ results: [FlowResult]) -> String {
    let cases = results.map { result in
      let skips = escaped(result.outcome.skips.map(\.printable).joined(separator: "\n"))
      let remark =
        result.outcome.isSkipped ? "<skipped>\(skips)</skipped>" : "<system-out>\(skips)</system-out>"
      return testCase(
        result.name, file: result.path, time: result.duration,
        result.report.map { problem("failure", $0.diagnostic, "\($0)") } ?? (skips.isEmpty ? nil : remark))
    }
    return document(
      cases, failures: results.count { $0.report != nil }, errors: 0,
      skipped: results.count(where: \.outcome.isSkipped), time: results.map(\.duration).reduce(.zero, +))
  }

  /// For files that could not be run.
  package static func document(_ mistakes: Diagnostics) -> String {
    let cases = mistakes.all.map {
      testCase("\($0.position)", file: $0.position.file, time: .zero, problem("error", $0, "\($0)"))
    }
    return document(cases, failures: 0, errors: cases.count, time: .zero)
  }

  private static func document(
    _ cases: [String], failures: Int, errors: Int, skipped: Int = 0, time: Duration
  ) -> String {
    let counts =
      #"tests="\#(cases.count)" failures="\#(failures)" errors="\#(errors)" "#
      + (skipped > 0 ? #"skipped="\#(skipped)" "# : "") + attribute(time)
    let head = [declaration, "<testsuites \(counts)>", "\(suiteStart)\(counts)>"]
    return (head + cases + ["  </testsuite>", "</testsuites>"]).asLines
  }

  private static func testCase(_ name: String, file: String, time: Duration, _ problem: String?) -> String {
    let (name, file) = (escaped(name.printable), escaped(file.printable))
    let start = #"    <testcase name="\#(name)" classname="\#(file)" file="\#(file)" \#(attribute(time))"#
    return problem.map { "\(start)>\n      \($0)\n    </testcase>" } ?? "\(start)/>"
  }

  /// Seconds with three decimals, which is all that some readers' schemas allow.
  private static func attribute(_ time: Duration) -> String {
    let milliseconds = Int(time / .milliseconds(1))
    return #"time="\#(milliseconds / 1_000).\#(String(1_000 + milliseconds % 1_000).dropFirst())""#
  }

  private static func problem(_ element: String, _ diagnostic: Diagnostic, _ text: String) -> String {
    #"<\#(element) message="\#(escaped(diagnostic.message.printable))">\#(escaped(text))</\#(element)>"#
  }

  private static func escaped(_ text: String) -> String {
    text.unicodeScalars.reduce(into: "") { escaped, scalar in
      switch scalar {
      case "&": escaped += "&amp;"
      case "<": escaped += "&lt;"
      case ">": escaped += "&gt;"
      case "\"": escaped += "&quot;"
      // XML has no way to write these.
      case "\0"..<"\n", "\u{B}"..<" ", "\u{FFFE}", "\u{FFFF}": escaped += "\u{FFFD}"
      default: escaped.unicodeScalars.append(scalar)
      }
    }
  }
}
