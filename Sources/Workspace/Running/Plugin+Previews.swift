import FacetCRescue
import FacetSystem

extension Plugin {
  /// How long one update of a rehearsal may take before it counts as hung.
  private static let updateLimit = Duration.seconds(3)
  private static let triesAfterHang = 3

  /// Sample states with their views. A process plugin has none.
  ///
  /// A made-up action may trap or hang, as with an index that is out of range. So a copy of the process plays them
  /// first, and each that ends the copy is left out.
  package func previews(settings: Value.Object, count: Int) throws -> [Preview] {
    guard let reflection else { return [] }
    var unsafe: Set<String> = []
    var hangs: [String?: Int] = [:]
    while true {
      let (said, hasHung) = Self.rehearse { say in
        _ = try? reflection.previews(settings, 0) { action in
          if !unsafe.contains(action) { say(action) }
          return !unsafe.contains(action)
        }
        say("")
      }
      // A copy can also hang on a lock that another thread held at the fork, which is no fault of the action.
      hangs[said, default: 0] += hasHung ? 1 : 0
      if hasHung, hangs[said, default: 0] < Self.triesAfterHang { continue }
      if let said, !said.isEmpty, unsafe.insert(said).inserted { continue }
      return try reflection.previews(settings, count) { said == "" && !unsafe.contains($0) }
    }
  }

  /// Runs work in a copy of this process, and returns the last line that it said.
  private static func rehearse(_ work: (_ say: (String) -> Void) -> Void) -> (said: String?, hasHung: Bool) {
    guard let (reader, writer) = try? Descriptor.makePipe() else { return (nil, false) }
    defer { reader.close() }
    let copy = facet_fork_quietly()
    if copy == 0 {
      work { try? writer.write($0 + "\n") }
      _exit(0)
    }
    writer.close()
    guard copy > 0 else { return (nil, false) }
    var heard: [UInt8] = []
    var deadline = ContinuousClock.now + updateLimit
    while ContinuousClock.now < deadline {
      guard !Descriptor.wait(toRead: [reader], timeout: deadline - .now).isEmpty else { continue }
      guard let bytes = try? reader.read(upTo: 1 << 16), !bytes.isEmpty else { break }
      heard += bytes
      deadline = .now + updateLimit
    }
    let hasHung = ContinuousClock.now >= deadline
    kill(copy, SIGKILL)
    _ = try? systemCall { waitpid(copy, nil, 0) }
    let line = heard.split(separator: 0x0A, omittingEmptySubsequences: false).dropLast().last
    return (line.map { String(decoding: $0, as: UTF8.self) }, hasHung)
  }
}
