import FacetCSystem
import FacetValues

/// An open file, pipe, socket or terminal. Whoever opens one closes it.
public struct Descriptor: Hashable, Sendable {
  /// What the system calls it.
  public let number: Int32

  /// Wraps one that is open.
  public init(_ number: Int32) { self.number = number }

  /// Descriptor 0.
  public static let standardInput = Descriptor(0)
  /// Descriptor 1.
  public static let standardOutput = Descriptor(1)
  /// Descriptor 2.
  public static let standardError = Descriptor(2)

  /// Opens a file that child processes will not inherit.
  public init(opening path: String, _ flags: Int32, mode: mode_t = 0o666) throws(SystemError) {
    // A NUL would end the name early, and so open another file than the one named.
    guard !path.utf8.contains(0) else { throw SystemError(EINVAL) }
    number = try systemCall { open(path, flags | O_CLOEXEC, mode) }
  }

  /// Opens a pipe that child processes will not inherit.
  public static func makePipe() throws(SystemError) -> (reader: Descriptor, writer: Descriptor) {
    var ends: [Int32] = [-1, -1]
    try systemCall { facet_pipe(&ends) }
    return (Descriptor(ends[0]), Descriptor(ends[1]))
  }

  /// Makes reads and writes return rather than wait, for all who share it.
  public func makeNonBlocking() { _ = fcntl(number, F_SETFL, fcntl(number, F_GETFL) | O_NONBLOCK) }

  /// Lets ``ChildProcess/blockBrokenPipeSignal()`` cover this pipe or socket. Darwin sends that signal to the
  /// process rather than to the thread that writes, so there the descriptor must forgo it.
  package func suppressBrokenPipeSignal() {
    #if canImport(Darwin)
      _ = fcntl(number, F_SETNOSIGPIPE, 1)
    #endif
  }

  /// Closes it.
  public func close() { _ = closeDescriptor(number) }

  /// Reads once. Returns no bytes at the end of input, and `nil` if a non-blocking read would have to wait.
  public func read(upTo limit: Int) throws(SystemError) -> [UInt8]? {
    var failure: SystemError?
    let bytes = [UInt8](unsafeUninitializedCapacity: limit) { buffer, count in
      do throws(SystemError) {
        count = try systemCall { [buffer] in readDescriptor(number, buffer.baseAddress, limit) }
      } catch {
        failure = error
      }
    }
    guard let failure else { return bytes }
    guard failure.number == EAGAIN else { throw failure }
    return nil
  }

  /// Writes every byte, waiting for room if it must.
  public func write(_ bytes: [UInt8]) throws(SystemError) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = try writeSome(rest)
      if count == 0 { _ = Self.wait(toWrite: [self]) }
      rest = rest.dropFirst(count)
    }
  }

  /// Writes text as UTF-8, waiting for room if it must.
  public func write(_ text: String) throws(SystemError) { try write(Array(text.utf8)) }

  /// Writes once, and returns how many bytes were taken: none if a non-blocking write would have to wait.
  public func writeSome(_ bytes: ArraySlice<UInt8>) throws(SystemError) -> Int {
    do {
      return try systemCall { bytes.withUnsafeBytes { writeDescriptor(number, $0.baseAddress, $0.count) } }
    } catch {
      guard error.number == EAGAIN else { throw error }
      return 0
    }
  }

  /// Sleeps until some are ready, closed or broken, and returns those. A timeout or a signal returns none.
  public static func wait(
    toRead readers: [Descriptor] = [], toWrite writers: [Descriptor] = [], timeout: Duration? = nil
  ) -> [Descriptor] {
    var entries =
      readers.map { pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0) }
      + writers.map { pollfd(fd: $0.number, events: Int16(POLLOUT), revents: 0) }
    let milliseconds = timeout.map { Int32(min(max(($0.inSeconds * 1000).rounded(.up), 0), 1e9)) } ?? -1
    guard facet_poll(&entries, Int32(entries.count), milliseconds) > 0 else { return [] }
    return entries.compactMap { $0.revents == 0 ? nil : Descriptor($0.fd) }
  }
}

// Inside `Descriptor`, its methods hide the system's functions of the same names.
private func closeDescriptor(_ number: Int32) -> Int32 { close(number) }

private func readDescriptor(_ number: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int {
  read(number, buffer, count)
}

private func writeDescriptor(_ number: Int32, _ buffer: UnsafeRawPointer?, _ count: Int) -> Int {
  write(number, buffer, count)
}
