import FacetCWeb
import FacetKernel
import FacetSystem

/// A socket that has left HTTP. It never blocks, and releasing it closes it.
///
/// The HTTP server's thread makes it and hands it to the host's, which alone uses it.
final class WebSocket: @unchecked Sendable {
  enum CloseStatus: UInt16 {
    case goingAway = 1001
    /// Its person may now do more or less, and can come back as that.
    case comeBack = 1012
    case tryAgainLater = 1013
    case notLetIn = 4001
    case letInNoLonger = 4003
  }

  /// Each ping is owed a pong, so a peer that sends them and does not read is not read either.
  private static let queueLimit = 16
  /// In bytes, by RFC 6455.
  private static let reasonLimit = 123

  let descriptor: Descriptor
  private let frames: OpaquePointer
  /// What came with the handshake.
  private var early: [UInt8]
  private var hasFailed = false

  init?(_ descriptor: Descriptor, messageLimit: Int, early: [UInt8]) {
    guard let frames = facet_websocket_new(descriptor.number, messageLimit) else {
      descriptor.close()
      return nil
    }
    (self.descriptor, self.frames, self.early) = (descriptor, frames, early)
  }

  deinit {
    facet_websocket_free(frames)
    descriptor.close()
  }

  var isOpen: Bool { !hasFailed && facet_websocket_wants_read(frames) }

  var wantsRead: Bool { isOpen && facet_websocket_queued_count(frames) <= Self.queueLimit }

  var wantsWrite: Bool { !hasFailed && facet_websocket_wants_write(frames) }

  /// Reads once, and returns the messages that are now whole, each with a line feed after it.
  func read() -> [UInt8] {
    var bytes = exchange(&early, with: [])
    do {
      let more = try descriptor.read(upTo: 1 << 16)
      if more?.isEmpty == true { hasFailed = true }
      bytes += more ?? []
    } catch {
      hasFailed = true
    }
    var lines: [UInt8] = []
    let isSound = withUnsafeMutablePointer(to: &lines) { lines in
      facet_websocket_receive(
        frames, bytes, bytes.count,
        { context, text, count in
          let lines = context.assumingMemoryBound(to: [UInt8].self)
          lines.pointee += UnsafeBufferPointer(start: text, count: count)
          lines.pointee.append(UInt8(ascii: "\n"))
        }, lines)
    }
    if !isSound { hasFailed = true }
    flush()
    return lines
  }

  func send(_ text: ArraySlice<UInt8>) {
    text.withUnsafeBufferPointer { facet_websocket_queue_text(frames, $0.baseAddress, $0.count) }
    flush()
  }

  func flush() { if wantsWrite, !facet_websocket_flush(frames) { hasFailed = true } }

  /// Says why, if there is room to.
  func close(_ status: CloseStatus, reason: String = "") {
    var reason = reason
    while reason.utf8.count > Self.reasonLimit { reason.removeLast() }
    facet_websocket_queue_close(frames, status.rawValue, reason)
    flush()
  }
}
