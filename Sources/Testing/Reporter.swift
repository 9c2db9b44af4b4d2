import FacetKernel

#if canImport(Testing)
  internal import Testing
#endif
#if canImport(XCTest)
  internal import XCTest
#endif

/// The line of a test at which a failure is shown.
package struct TestLine: Sendable {
  package let file: StaticString
  package let line: UInt

  init(_ file: StaticString, _ line: UInt) {
    self.file = file
    self.line = line
  }
}

/// Fails the running test.
package typealias Reporter = @Sendable (_ message: String, TestLine) -> Void

/// Reports to Swift Testing if that is what runs the test, and otherwise to XCTest.
@Sendable func reportToTestFramework(_ message: String, at place: TestLine) {
  #if canImport(Testing)
    if let test = Test.current {
      let name = "\(place.file)".split(separator: "/").last ?? ""
      let location = SourceLocation(
        fileID: "\(test.sourceLocation.moduleName)/\(name)", filePath: "\(place.file)", line: Int(place.line),
        column: 1)
      Issue.record(Comment(rawValue: message), sourceLocation: location)
      return
    }
  #endif
  #if canImport(XCTest)
    XCTFail(message, file: place.file, line: place.line)
  #else
    fatalError(message, file: place.file, line: place.line)
  #endif
}

/// A heading, and under it how two lists of lines differ.
func difference(_ heading: String, expected: [String], actual: [String]) -> String {
  (["\(heading) (- expected, + actual):"] + lineDiff(expected: expected, actual: actual)).joined(
    separator: "\n  ")
}

/// A heading, and under it how two values differ, field by field.
func difference<Compared: Encodable>(_ heading: String, expected: Compared, actual: Compared) -> String {
  func encoded(_ value: Compared) -> String { (try? Value(encoding: value).indentedJSON) ?? "" }
  func dumped(_ value: Compared) -> String {
    var text = ""
    dump(value, to: &text, maxItems: 2_000)
    return text
  }
  // Not every field need be encoded, and then only reflection shows the difference.
  let describe = encoded(expected) == encoded(actual) ? dumped : encoded
  let lines = { describe($0).split(separator: "\n").map(String.init) }
  return difference(heading, expected: lines(expected), actual: lines(actual))
}
