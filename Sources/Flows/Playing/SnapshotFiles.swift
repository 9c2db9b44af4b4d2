import FacetConfig
import FacetKernel
import FacetSystem

/// The screens that a flow keeps beside itself, as `NAME.SNAPSHOT.txt`.
struct SnapshotFiles {
  let stem: String
  let updates: Bool
  private(set) var written: [String] = []
  /// A name that is used twice says that two screens are the same, so only its first use may write.
  private var used: Set<String> = []

  init(stem: String, updates: Bool) {
    self.stem = stem
    self.updates = updates
  }

  mutating func verify(_ rows: [String], as name: String) throws {
    let path = "\(stem).\(name).txt"
    let (actual, expected) = (Self.trimmed(rows), try Self.read(path))
    let mayWrite = used.insert(name).inserted && updates
    guard actual != expected else { return }
    if mayWrite {
      try FileSystem.write(Array(actual.asLines.utf8), to: path)
      return written.append(path)
    }
    guard let expected else { throw StepFailure("there is no snapshot \(path.quoted); --update writes it") }
    throw StepFailure(
      "the screen differs from \(path.quoted) (- expected, + actual)",
      details: lineDiff(expected: expected, actual: actual).map { "│" + $0 }
        + (updates ? [] : ["if the change is meant, --update accepts it"]))
  }

  private static func read(_ path: String) throws -> [String]? {
    guard FileSystem.exists(path) else { return nil }
    return trimmed(try SourceFile(contentsOf: path).textLines)
  }

  /// Editors and version control add and remove white space at the ends, which must not matter.
  private static func trimmed(_ lines: [String]) -> [String] {
    var lines = lines.map { String($0.dropLast($0.reversed().prefix { $0 == " " }.count)) }
    while lines.last == "" { lines.removeLast() }
    return lines
  }
}
