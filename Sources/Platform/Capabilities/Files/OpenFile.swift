import FacetCSystem
import FacetKernel
import FacetSystem

/// A file being read from start to end, which notices when it is cut short behind the reader's back.
final class OpenFile {
  private static let blindChunk = 1 << 16
  private static let fingerprintLength = 256
  /// From this size on a read is shared with a second thread, as getting its pages takes milliseconds.
  private static let sharedSize = 4 << 20

  let descriptor: Descriptor
  /// Whether it has a size and positions, unlike a pipe or a device.
  let isRegular: Bool
  private var offset = 0
  /// The bytes just before `offset`. Size alone misses a file that was emptied and has grown again.
  private var fingerprint: [UInt8] = []

  init(_ path: String) throws(SystemError) {
    // Opening a named pipe would otherwise wait for a writer, where nothing can cancel it.
    let descriptor = try Descriptor(opening: path, O_RDONLY | O_NONBLOCK | O_NOCTTY)
    let kind = Self.status(of: descriptor).st_mode & S_IFMT
    guard kind != S_IFDIR else {
      descriptor.close()
      throw SystemError(EISDIR)
    }
    self.descriptor = descriptor
    isRegular = kind == S_IFREG
  }

  deinit { descriptor.close() }

  var size: Int { Int(Self.status(of: descriptor).st_size) }

  var isDeleted: Bool { Self.status(of: descriptor).st_nlink == 0 }

  func isSameFile(as other: stat) -> Bool {
    let status = Self.status(of: descriptor)
    return status.st_ino == other.st_ino && status.st_dev == other.st_dev
  }

  /// Moves to the first line that begins in the last `count` bytes, and returns whether that skipped any.
  func skip(toLast count: Int) throws(SystemError) -> Bool {
    let excess = size - max(count, 0)
    guard isRegular, excess > 0 else { return false }
    offset = excess - 1
    while case let bytes = try read(Self.blindChunk, at: offset), !bytes.isEmpty {
      let newline = bytes.firstIndex(of: UInt8(ascii: "\n"))
      advance(over: bytes[...(newline ?? bytes.count - 1)])
      if newline != nil { break }
    }
    return true
  }

  /// Goes back to the start if what was read is no longer there, and returns whether it did.
  func rewindIfTruncated() throws(SystemError) -> Bool {
    guard try read(fingerprint.count, at: offset - fingerprint.count) != fingerprint else { return false }
    (offset, fingerprint) = (0, [])
    return true
  }

  /// The next bytes of a regular file: none at its end. They take no more memory than their number.
  func readChunk(upTo limit: Int) throws(SystemError) -> [UInt8] {
    let remaining = size - offset
    // Files that the system makes up as they are read, as in /proc, claim to be empty.
    let bytes = try read(remaining > 0 ? min(remaining, limit) : Self.blindChunk, at: offset)
    advance(over: bytes[...])
    return remaining > 0 ? bytes : bytes.withUnsafeBufferPointer { Array($0) }
  }

  private func advance(over bytes: ArraySlice<UInt8>) {
    offset += bytes.count
    fingerprint = Array((fingerprint + bytes.suffix(Self.fingerprintLength)).suffix(Self.fingerprintLength))
  }

  private func read(_ count: Int, at position: Int) throws(SystemError) -> [UInt8] {
    guard count > 0 else { return [] }
    var outcome: Result<Int, SystemError> = .success(0)
    let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      let whole = Stretch(memory: buffer, descriptor: descriptor, position: position)
      outcome = count < Self.sharedSize ? whole.read() : whole.readInHalves()
      filled = (try? outcome.get()) ?? 0
    }
    _ = try outcome.get()
    return bytes
  }

  private static func status(of descriptor: Descriptor) -> stat {
    var status = stat()
    fstat(descriptor.number, &status)
    return status
  }
}

/// A part of a file, and the memory that it is to be read into.
private struct Stretch: @unchecked Sendable {
  let memory: UnsafeMutableBufferPointer<UInt8>
  let descriptor: Descriptor
  let position: Int

  /// Returns how many bytes there were.
  func read() -> Result<Int, SystemError> {
    guard let start = memory.baseAddress else { return .success(0) }
    facet_prefault(start, memory.count)
    return Result { () throws(SystemError) in
      try systemCall { pread(descriptor.number, start, memory.count, off_t(position)) }
    }
  }

  func readInHalves() -> Result<Int, SystemError> {
    let half = memory.count / 2
    let (front, back) = (part(0..<half), part(half..<memory.count))
    let later = Condition<Result<Int, SystemError>?>(nil)
    do {
      try WorkerThread.start {
        let outcome = back.read()
        later.withLock { $0 = outcome }
      }
    } catch {
      return read()
    }
    let first = front.read()
    later.wait { $0 != nil }
    // After a short first half, the second is no part of the same text.
    return first.flatMap { count in count < half ? first : later.read { $0 ?? .success(0) }.map { half + $0 }
    }
  }

  private func part(_ range: Range<Int>) -> Stretch {
    Stretch(
      memory: UnsafeMutableBufferPointer(rebasing: memory[range]), descriptor: descriptor,
      position: position + range.lowerBound)
  }
}
