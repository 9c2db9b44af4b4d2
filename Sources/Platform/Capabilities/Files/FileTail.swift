import FacetKernel
import FacetSystem

/// Reads what a path leads to, and if asked, goes on as the file grows or gives way to another.
final class FileTail {
  enum Step {
    case chunk(Files.Chunk)
    /// There is no more for now. The next step sleeps until there is.
    case caughtUp
    case end
  }

  private static let smallChunk = 1 << 20

  private let request: Files.Stream
  private let cancellation: WakePipe
  private lazy var watcher = TailWatcher()
  private var file: OpenFile?
  private var hasStarted = false
  private var isMissing = false
  private var isCaughtUp = false
  /// A reader that keeps a lot first gets it in large pieces, so that an ordinary log is one update and one frame.
  /// What follows comes in small ones, as freeing large ones would fragment the heap.
  private var chunkLimit: Int

  init(_ request: Files.Stream, cancellation: WakePipe) {
    self.request = request
    self.cancellation = cancellation
    chunkLimit = min(max((request.lastBytes ?? 0) / 8, Self.smallChunk), 16 * Self.smallChunk)
  }

  /// Blocks until there is something to say.
  func next() throws -> Step {
    var isWatching = false
    while !cancellation.isAwake {
      let step: Step?
      do { step = try look() } catch { throw error.failure("cannot read \(request.path.quoted)") }
      if let step {
        isCaughtUp = false
        return step
      }
      if request.follow, !isCaughtUp {
        (isCaughtUp, chunkLimit) = (true, Self.smallChunk)
        return .caughtUp
      }
      if let file, !file.isRegular {
        _ = Descriptor.wait(toRead: [file.descriptor, cancellation.descriptor])
      } else if isWatching {
        watcher.sleep(interruption: cancellation.descriptor)
        isWatching = false
      } else {
        // One more look follows, for a change that came before the watch did.
        watcher.watch(request.path, reading: file)
        isWatching = true
      }
    }
    throw CancellationError()
  }

  /// What there is to say at once, if anything.
  private func look() throws(SystemError) -> Step? {
    if !hasStarted, try start() { return .chunk(Files.Chunk(event: .skipped)) }
    if let file, !file.isRegular { return try readPipe(file.descriptor) }
    // The path is looked at first: what the old file gained before its successor appeared is then not missed.
    let atPath = request.follow ? FileSystem.status(of: request.path) : nil
    if let file {
      let wasTruncated = request.follow ? try file.rewindIfTruncated() : false
      let data = try file.readChunk(upTo: chunkLimit)
      if wasTruncated || !data.isEmpty {
        return .chunk(Files.Chunk(data: data, event: wasTruncated ? .truncated : nil))
      }
    }
    return request.follow ? try follow(to: atPath).map(Step.chunk) : .end
  }

  /// Opens the file, and returns whether its beginning was skipped.
  private func start() throws(SystemError) -> Bool {
    hasStarted = true
    do {
      file = try OpenFile(request.path)
    } catch {
      guard request.follow, error.number == ENOENT else { throw error }
    }
    guard let file, let count = request.lastBytes else { return false }
    return try file.skip(toLast: count)
  }

  private func readPipe(_ pipe: Descriptor) throws(SystemError) -> Step? {
    // A named pipe that has had no writer yet reads as ended, but does not poll so.
    guard !Descriptor.wait(toRead: [pipe], timeout: .zero).isEmpty, let data = try pipe.read(upTo: 1 << 16)
    else { return nil }
    return data.isEmpty ? .end : .chunk(Files.Chunk(data: data.withUnsafeBufferPointer { Array($0) }))
  }

  /// Deals with whatever now has the path, once the open file has been read to its end.
  private func follow(to atPath: stat?) throws(SystemError) -> Files.Chunk? {
    guard let atPath else { return note(isMissing: true) }
    // A program writes to its renamed log until it is told to reopen, and an empty successor is no sign of that.
    if let file, file.isSameFile(as: atPath) || (atPath.st_size == 0 && !file.isDeleted) {
      return note(isMissing: false)
    }
    do {
      file = try OpenFile(request.path)
    } catch {
      // A rotated log may be created first and made readable after.
      guard error.number == ENOENT || error.number == EACCES else { throw error }
      return note(isMissing: true)
    }
    isMissing = false
    return Files.Chunk(event: .replaced)
  }

  private func note(isMissing: Bool) -> Files.Chunk? {
    guard isMissing != self.isMissing else { return nil }
    self.isMissing = isMissing
    return Files.Chunk(event: isMissing ? .missing : nil)
  }
}
