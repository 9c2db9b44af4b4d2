import FacetConfig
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

  /// The smallest page of any system. A signal may end a write between two pages, but not inside one.
  private static let pageSize = 4_096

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
    // The folder may hold the answers of an earlier recording, which was renamed.
    repeat { setAsideCount += 1 } while !OutputFile.isFree(FilePath.join(folder, "\(setAsideCount)"))
    try FileSystem.createDirectory(folder, mode: 0o700)
    try FileSystem.write(bytes, to: FilePath.join(folder, "\(setAsideCount)"), mode: 0o600)
    return FilePath.join(FilePath.name(of: folder), "\(setAsideCount)")
  }

  /// With no `head`, it stays as it is, and most often only the end of the file is written.
  mutating func update(head newHead: String?, adding more: String, tail newTail: String) throws(FacetError) {
    let (offset, oldEnd) = (head.count + steps.count, tail)
    guard newHead != nil || !more.isEmpty || !tail.elementsEqual(newTail.utf8) else { return }
    if let newHead { head = Array(newHead.utf8) }
    steps += more.utf8
    tail = Array(newTail.utf8)
    guard head.count + steps.count + tail.count <= SourceFile.sizeLimit else {
      throw FacetError(.tooLarge, "a flow may have at most \(SourceFile.sizeLimit >> 20) MiB")
    }
    if newHead == nil {
      do {
        if try replaceInPlace(oldEnd, at: offset, with: Array(more.utf8) + tail) { return }
      } catch {
        throw error.failure("cannot write \(path.quoted)")
      }
    }
    close()
    try FileSystem.write(head + steps + tail, to: path, mode: 0o600)
  }

  mutating func close() { descriptor.take()?.close() }

  /// Returns false, having written nothing, if the change spans pages and so could be torn.
  private mutating func replaceInPlace(_ old: [UInt8], at offset: Int, with new: [UInt8]) throws(SystemError)
    -> Bool
  {
    let kept = zip(old, new).prefix { $0 == $1 }.count
    let length = max(old.count, new.count)
    guard (offset + kept) / Self.pageSize == (offset + length - 1) / Self.pageSize else { return false }
    let file = if let descriptor { descriptor } else { try Descriptor(opening: path, O_WRONLY) }
    descriptor = file
    func write(_ bytes: [UInt8], at position: Int) throws(SystemError) {
      try systemCall { lseek(file.number, off_t(position), SEEK_SET) }
      try file.write(bytes)
    }
    // Blank lines change no flow. They take the room first, as the disk may be full, and cover the old end's rest.
    func blanks(after end: [UInt8]) -> [UInt8] { [UInt8](repeating: 0x0A, count: length - end.count) }
    if new.count > old.count { try write(blanks(after: old), at: offset + old.count) }
    try write(new[kept...] + blanks(after: new), at: offset + kept)
    if new.count < old.count { try systemCall { ftruncate(file.number, off_t(offset + new.count)) } }
    return true
  }
}

extension Value {
  fileprivate var depth: Int { ((array ?? object?.map(\.value))?.map(\.depth).max() ?? 0) + 1 }
}
