import FacetTestSupport
import FacetTesting
import XCTest

final class XCTestSupportTests: XCTestCase {
  private let failures = Locked<[(message: String, line: Int)]>([])
  private var expectsFailures = false

  #if os(Linux)
    override func recordFailure(
      withDescription message: String, inFile file: String, atLine line: Int, expected: Bool
    ) {
      guard expectsFailures else {
        return super.recordFailure(withDescription: message, inFile: file, atLine: line, expected: expected)
      }
      failures.withLock { $0.append((message, line)) }
    }

    func testXCTestHearsOfAFailureAtTheCallersLine() {
      expectsFailures = true
      TestStore(logbook()).send("a")
      expectsFailures = false
      XCTAssertEqual(failures.current.map(\.line), [#line - 2])
      XCTAssertEqual(failures.current.map { $0.message.contains("is not as expected") }, [true])
    }
  #endif
}
