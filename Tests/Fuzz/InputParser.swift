// Also compiles: Tests/Terminal/Input/InputParser+Rules.swift
@testable import FacetTerminal

/// What libFuzzer calls with each input.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafeRawPointer, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeRawBufferPointer(start: start, count: count))
  if let rule = InputParser.brokenRule(reading: bytes) { fatalError("broke the rule that \(rule)") }
  return 0
}
