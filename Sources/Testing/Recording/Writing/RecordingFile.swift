import FacetConfigReader
import FacetFlows
import FacetSystem

/// A file that is a whole flow at every moment: a head that changes now and then, steps that only grow, and
/// a short tail that changes with every input.
struct RecordingFile {
  /// A payload stays in the flow up to this size, so that most recordings are one file.
  private static let inlineLimit = 256 << 10
  /// Once the payloads in the flow add up to this, only small ones join them.
  private static let inlineBudget = 1 << 20
  private static let smallPayload = 256
  /// Leaves room for the levels of the flow around it.
  private static let depthLimit = 48

  private let path: String
  private var descriptor: Descriptor?
  private var (head, steps, tail) = ([UInt8](), [UInt8](), [UInt8]())
  private var inlined = 0
  private var setAsideCount = 0

  init(path: String) throws(FacetError) {
    guard !FileSystem.exists(path) || FileSystem.isRegularFile(path) else {
      throw FacetError(.invalid, "cannot record to \(path.quoted), which is not an ordinary file")
    }
    self.path = path
  }

  /// Writes a payload that is too large for the flow beside it, and returns its path from there.
  mutating func setAside(_ bytes: [UInt8]) throws(FacetError) -> String? {
    try setAside(bytes, sizeInFlow: bytes.count)
  }

  /// The same for data, which is several times longer as YAML if it is deep, and may be too deep for a flow.
  mutating func setAside(data: Value) throws(FacetError) -> String? {
    let bytes = Array(data.json.utf8)
    let mayFit = bytes.count <= limit && data.depth <= Self.depthLimit
    return try setAside(bytes, sizeInFlow: mayFit ? data.yamlLines(indent: 6).asLines.utf8.count : .max)
  }

  private var limit: Int { inlined < Self.inlineBudget ? Self.inlineLimit : Self.smallPayload }

  private mutating func setAside(_ bytes: [UInt8], sizeInFlow: Int) throws(FacetError) -> String? {
    guard sizeInFlow > limit else {
      inlined += sizeInFlow
      return nil
    }
    let folder = FlowPath.stem(of: path) + ".answers"
    setAsideCount += 1
    try FileSystem.createDirectory(folder, mode: 0o700)
    try FileSystem.write(bytes, to: FilePath.join(folder, "\(setAsideCount)"), mode: 0o600)
    return FilePath.join(FilePath.name(of: folder), "\(setAsideCount)")
  }

  /// With no `head`, it stays as it is, and only the end of the file is written.
  mutating func update(head newHead: String?, adding more: String, tail newTail: String) throws(FacetError) {
    let (offset, oldLength) = (head.count + steps.count, tail.count)
    guard newHead != nil || !more.isEmpty || !tail.elementsEqual(newTail.utf8) else { return }
    if let newHead { head = Array(newHead.utf8) }
    steps += more.utf8
    tail = Array(newTail.utf8)
    guard head.count + steps.count + tail.count <= Source.sizeLimit else {
      throw FacetError(.tooLarge, "a flow may have at most \(Source.sizeLimit >> 20) MiB")
    }
    if newHead != nil {
      close()
      try FileSystem.write(head + steps + tail, to: path, mode: 0o600)
    } else {
      do {
        try replaceEnd(from: offset, oldLength: oldLength, with: Array(more.utf8) + tail)
      } catch {
        throw error.failure("cannot write \(path.quoted)")
      }
    }
  }

  mutating func close() { descriptor.take()?.close() }

  private mutating func replaceEnd(from offset: Int, oldLength: Int, with bytes: [UInt8]) throws(SystemError)
  {
    if descriptor == nil { descriptor = try Descriptor(opening: path, O_WRONLY) }
    guard let descriptor else { return }
    try systemCall { lseek(descriptor.number, off_t(offset), SEEK_SET) }
    // Blank lines cover the rest of the old end, in case the process dies before it is cut off.
    try descriptor.write(bytes + [UInt8](repeating: 0x0A, count: max(0, oldLength - bytes.count)))
    if bytes.count < oldLength {
      try systemCall { ftruncate(descriptor.number, off_t(offset + bytes.count)) }
    }
  }
}

extension Value {
  fileprivate var depth: Int { ((array ?? object?.map(\.value))?.map(\.depth).max() ?? 0) + 1 }
}
