import FacetCSystem
import FacetKernel
import FacetSystem

/// A file being read from start to end, which notices when it is cut short behind the reader's back.
final class OpenFile {
  private static let blindChunk = 1 << 16
  private static let fingerprintLength = 256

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
    var failure: SystemError?
    let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      guard let start = buffer.baseAddress else { return }
      facet_prefault(start, count)
      do throws(SystemError) {
        filled = try systemCall { pread(descriptor.number, start, count, off_t(position)) }
      } catch {
        failure = error
      }
    }
    if let failure { throw failure }
    return bytes
  }

  private static func status(of descriptor: Descriptor) -> stat {
    var status = stat()
    fstat(descriptor.number, &status)
    return status
  }
}
