import FacetConfig
import FacetSystem

/// Results in the XML that CI systems read. Only its times differ from one run to the next.
package enum JUnit {
  private static let declaration = #"<?xml version="1.0" encoding="UTF-8"?>"#
  private static let suiteStart = #"  <testsuite name="flows" "#

  /// Whether a file is a report that an earlier run wrote.
  package static func isReport(_ path: String) -> Bool {
    guard let file = try? Descriptor(opening: path, O_RDONLY) else { return false }
    defer { file.close() }
    let start = String(decoding: (try? file.read(upTo: 512)) ?? [], as: UTF8.self)
    return start.hasPrefix(declaration) && start.contains(suiteStart)
  }

  package static func document(_ results: [FlowResult]) -> String {
    let cases = results.map { result in
      testCase(
        result.name, file: result.path, time: result.duration,
        result.report.map { problem("failure", $0.diagnostic, "\($0)") })
    }
    let time = results.map(\.duration).reduce(.zero, +)
    return document(cases, failures: results.count { !$0.hasPassed }, errors: 0, time: time)
  }

  /// For files that could not be run.
  package static func document(_ mistakes: Diagnostics) -> String {
    let cases = mistakes.all.map {
      testCase("\($0.position)", file: $0.position.file, time: .zero, problem("error", $0, "\($0)"))
    }
    return document(cases, failures: 0, errors: cases.count, time: .zero)
  }

  private static func document(_ cases: [String], failures: Int, errors: Int, time: Duration) -> String {
    let counts = #"tests="\#(cases.count)" failures="\#(failures)" errors="\#(errors)" \#(attribute(time))"#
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
