import FacetKernel

/// Lines that the transport has yet to take.
public struct Outbox {
  private var ready = JSONWriter()
  private var takenCount = 0
  /// What must follow changes that are being held back, and so is held back with them.
  private var held: JSONWriter?

  /// Whole lines, but for what has been taken of the first.
  public var unsent: ArraySlice<UInt8> { ready.bytes[takenCount...] }

  /// Whether the client is so far behind that changes should merge rather than queue.
  var isCongested: Bool { ready.bytes.count - takenCount > 1 << 20 }

  /// All that it holds, in bytes.
  public var size: Int { ready.bytes.count - takenCount + (held?.bytes.count ?? 0) }

  /// Says that the first `count` bytes of ``unsent`` have been sent.
  public mutating func take(_ count: Int) {
    takenCount += count
    guard takenCount >= ready.bytes.count - takenCount else { return }
    if ready.bytes.capacity > 1 << 22 {
      ready.bytes = Array(unsent)
    } else {
      ready.bytes.removeFirst(takenCount)
    }
    takenCount = 0
  }

  /// Takes all of ``unsent``, and keeps no room for more, which would add up over many idle clients.
  public mutating func takeAll() -> ArraySlice<UInt8> {
    defer { (ready.bytes, takenCount) = ([], 0) }
    return unsent
  }

  mutating func write(_ message: Message) {
    if held == nil { ready.write(line: message) } else { held?.write(line: message) }
  }

  mutating func write<Part>(batch: [Part], message: (Part, _ written: Int) -> Message) {
    if held == nil {
      ready.write(batch: batch, message: message)
    } else {
      held?.write(batch: batch, message: message)
    }
  }

  /// Keeps whatever is written from now on until the next ``release(after:)``.
  mutating func hold() { if held == nil { held = JSONWriter() } }

  mutating func release(after changes: [Message]) {
    for change in changes { ready.write(line: change) }
    if let held = held.take() { ready.bytes += held.bytes }
  }
}
