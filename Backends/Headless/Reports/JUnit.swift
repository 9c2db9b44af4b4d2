import FacetConfig

/// Results in the XML that CI systems read. It holds no times, so that it too is the same on every run.
package enum JUnit {
  package static func document(_ results: [FlowResult]) -> String {
    let cases = results.map { result in
      testCase(
        result.name, file: result.path, result.report.map { problem("failure", $0.diagnostic, "\($0)") })
    }
    return document(cases, failures: results.count { !$0.hasPassed }, errors: 0)
  }

  /// For files that could not be run.
  package static func document(_ mistakes: Diagnostics) -> String {
    let cases = mistakes.all.map {
      testCase("\($0.position)", file: $0.position.file, problem("error", $0, "\($0)"))
    }
    return document(cases, failures: 0, errors: cases.count)
  }

  private static func document(_ cases: [String], failures: Int, errors: Int) -> String {
    let counts = #"tests="\#(cases.count)" failures="\#(failures)" errors="\#(errors)""#
    let head = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#, "<testsuites \(counts)>",
      #"  <testsuite name="flows" \#(counts)>"#,
    ]
    return (head + cases + ["  </testsuite>", "</testsuites>"]).asLines
  }

  private static func testCase(_ name: String, file: String, _ problem: String?) -> String {
    let (name, file) = (escaped(name.printable), escaped(file.printable))
    let start = #"    <testcase name="\#(name)" classname="\#(file)" file="\#(file)""#
    return problem.map { "\(start)>\n      \($0)\n    </testcase>" } ?? "\(start)/>"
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
