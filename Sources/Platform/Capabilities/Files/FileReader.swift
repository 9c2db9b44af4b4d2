import FacetKernel
import FacetSystem

/// Answers requests to read and follow files.
enum FileReader {
  private static let wholeFileLimit = 64 << 20

  static func read(_ request: Files.Read) async throws -> Files.Contents {
    let cancellation = try WakePipe()
    return try await WorkerThread.run {
      let tail = FileTail(Files.stream(request.path), cancellation: cancellation)
      var data: [UInt8] = []
      while case .chunk(let chunk) = try tail.next() {
        if data.isEmpty { data = chunk.data } else { data += chunk.data }
        guard data.count <= wholeFileLimit else {
          let limit = "\(wholeFileLimit >> 20) MiB"
          throw FacetError(.tooLarge, "\(request.path.quoted) is larger than the limit of \(limit)")
        }
      }
      return Files.Contents(data: data)
    } onCancel: {
      cancellation.wake()
    }
  }

  /// Reads a chunk only once the last has been taken, so a slow feature slows the reading and nothing piles up.
  static func stream(_ request: Files.Stream, to emitter: Handlers.Emitter<Files.Chunk>) async throws {
    let cancellation = try WakePipe()
    let tail = Locked(FileTail(request, cancellation: cancellation))
    while true {
      switch try await WorkerThread.run({ try tail.withLock { try $0.next() } }, onCancel: cancellation.wake)
      {
      case .chunk(let chunk): try await emitter.emit(chunk)
      case .caughtUp: emitter.markCaughtUp()
      case .end: return
      }
    }
  }
}
