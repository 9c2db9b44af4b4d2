import FacetCSystem
import FacetKernel
import FacetSystem

/// Gathers all that a program writes. While that is as expected it is only compared: most of the time that a long
/// output takes goes into getting fresh memory for it.
struct OutputCollector: Sendable {
  static let longSize = 1 << 20
  private static let limit = 512 << 20

  private(set) var hasEnded = false
  /// Whether its stdout so far is the start of what is expected, and so has not been kept.
  private(set) var isAsExpected = true

  private let keepsPartialOutput: Bool
  private let expected: [UInt8]
  private var kept = Program.Output()
  /// That of its stdout so far.
  private var size = 0

  init(for program: Program, expecting expected: [UInt8]) {
    (keepsPartialOutput, self.expected) = (program.keepsPartialOutput, expected)
  }

  var output: Program.Output {
    var output = kept
    if isAsExpected { output.stdout = size == expected.count ? expected : Array(expected[..<size]) }
    return output
  }

  /// Blocks until the program has ended, or its stdout has `wanted` bytes.
  func reading(_ run: ProgramRun, upTo wanted: Int) throws -> OutputCollector {
    var next = self
    if size >= Self.longSize, let pipe = run.child.output { facet_widen_pipe(pipe.number) }
    do {
      while next.size < wanted, !next.hasEnded { try run.next().map { try next.add($0) } }
    } catch let error as FacetError where error.code == .timedOut && keepsPartialOutput {
      (next.kept.status, next.kept.failure, next.hasEnded) = (128 + Int(SIGTERM), error, true)
    }
    return next
  }

  private mutating func add(_ chunk: Program.Chunk) throws(FacetError) {
    guard size + kept.stderr.count + chunk.stdout.count + chunk.stderr.count <= Self.limit else {
      throw FacetError(.tooLarge, "the output is larger than the limit of \(Self.limit >> 20) MiB")
    }
    if isAsExpected, !expected.has(chunk.stdout, at: size) {
      isAsExpected = false
      keep(expected[..<size])
    }
    if !isAsExpected { keep(chunk.stdout[...]) }
    size += chunk.stdout.count
    kept.stderr += chunk.stderr
    if let status = chunk.status { (kept.status, hasEnded) = (status, true) }
  }

  /// Room that is never written to takes no memory, whereas a buffer that doubles is copied again and again.
  private mutating func keep(_ bytes: ArraySlice<UInt8>) {
    let (end, total) = (kept.stdout.count, kept.stdout.count + bytes.count)
    if total > Self.longSize, !bytes.isEmpty {
      if total > kept.stdout.capacity { kept.stdout.reserveCapacity(min(16 * total, Self.limit)) }
      kept.stdout.withUnsafeMutableBytes {
        if let start = $0.baseAddress { facet_prefault(start + end, bytes.count) }
      }
    }
    kept.stdout += bytes
  }
}
