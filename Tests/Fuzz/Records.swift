import FacetKernel

@testable import FacetRecords

// Also compiles: Tests/Records/Support/Polls.swift

/// What libFuzzer calls with each input. Its first two bytes choose how the rest is read and shown.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafeRawPointer, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeRawBufferPointer(start: start, count: count))
  guard bytes.count > 2 else { return 0 }
  let formats: [MonitorOptions.Format] = [.text, .csv, .tsv, .json, .jsonl]
  let shows: [MonitorOptions.Show] = [
    .table, .text, .gauge, .sparkline, .status, .bars, .chart, .stat, .record,
  ]
  func read() -> Polls {
    var polls = Polls {
      ($0.format, $0.show) = (formats[Int(bytes[0]) % formats.count], shows[Int(bytes[1]) % shows.count])
      if bytes[0] >= 128 { $0.warn = "5ms" }
      if bytes[1] >= 128, $0.show == .chart { $0.time = "1" }
    }
    // A zero byte ends one poll and begins the next.
    for poll in bytes.dropFirst(2).split(separator: 0) { polls.take(String(decoding: poll, as: UTF8.self)) }
    return polls
  }
  let (first, second) = (read(), read())
  precondition(first.rows == second.rows && first.warnings == second.warnings, "one text is read in two ways")
  return 0
}
