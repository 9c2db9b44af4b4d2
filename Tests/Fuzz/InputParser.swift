// Also compiles: Tests/Terminal/Input/InputParser+Rules.swift
@testable import FacetTerminal

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafeRawPointer, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeRawBufferPointer(start: start, count: count))
  if let rule = InputParser.brokenRule(reading: bytes) { fatalError("broke the rule that \(rule)") }
  return 0
}
