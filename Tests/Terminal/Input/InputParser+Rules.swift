import FacetKernel

@testable import FacetTerminal

// The fuzzer compiles this file too.
extension InputParser {
  /// What a new parser makes of the chunks, and of the silence after them.
  static func reports(for chunks: [[UInt8]]) -> [Report] {
    var parser = InputParser()
    let now = ContinuousClock.now
    return chunks.flatMap { parser.parse($0, at: now) } + parser.timeOut()
  }

  /// A rule that must hold for any bytes at all, if these break one.
  static func brokenRule(reading bytes: [UInt8]) -> String? {
    let whole = reports(for: [bytes])
    guard reports(for: bytes.map { [$0] }) == whole else { return "splitting changes nothing" }
    guard whole.count <= bytes.count else { return "each input takes at least a byte" }
    for case .input(.key(let key)) in whole {
      guard key.description.printable == key.description else { return "no key types a control character" }
    }
    var parser = InputParser()
    _ = parser.parse(bytes, at: .now)
    _ = parser.timeOut()
    return parser.parse([0x71], at: .now) == [.input(.key(Key(.character("q"))))] ? nil : "input goes on"
  }
}
