import FacetScreen
import FacetSystem
import FacetTestSupport

/// A program on a pseudo-terminal of its own, seen through an ``Emulator``.
///
///     let terminal = try PseudoTerminal([Project.product("facet"), "--config", path])
///     try await terminal.see("Count: 0")
///     try await terminal.send("+q")
///     #expect(try await terminal.exitStatus() == 0)
package final class PseudoTerminal {
  package let screen: Emulator
  package let child: ChildProcess
  /// All that the program has written, as of the last wait.
  package private(set) var output: [UInt8] = []

  private var controller: Descriptor?
  private let device: Descriptor

  /// Starts the program. It inherits only `PATH`, and is told of a UTF-8 xterm unless `environment` differs.
  package init(
    _ arguments: [String], columns: Int = 80, rows: Int = 24, directory: String? = nil,
    environment: [String: String] = [:]
  ) throws {
    var near: Int32 = -1
    var far: Int32 = -1
    var name = [CChar](repeating: 0, count: 1024)
    var size = winsize(ws_row: UInt16(rows), ws_col: UInt16(columns), ws_xpixel: 0, ws_ypixel: 0)
    try systemCall { openpty(&near, &far, &name, nil, &size) }
    (controller, device) = (Descriptor(near), Descriptor(far))
    controller?.makeNonBlocking()
    screen = Emulator(size: Size(width: columns == 0 ? 80 : columns, height: rows == 0 ? 24 : rows))
    let path = String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
    let defaults = [
      "TERM": "xterm-256color", "LANG": "C.UTF-8", "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "",
    ]
    child = try ChildProcess(
      Launch(
        arguments, directory: directory, environment: defaults.merging(environment) { $1 },
        input: .file(path), output: .descriptor(device), errors: nil))
  }

  deinit {
    hangUp()
    device.close()
  }

  /// Whether the line discipline is out of its usual, line-editing mode.
  package var isRaw: Bool {
    var settings = termios()
    tcgetattr(device.number, &settings)
    return settings.c_lflag & tcflag_t(ICANON | ECHO) == 0
  }

  /// Whether the screen, cursor, mouse and line discipline are as a shell expects them.
  package var isRestored: Bool {
    !isRaw && !screen.isOnAlternateScreen && screen.isCursorVisible && screen.mouseReports == .none
  }

  /// Whether something that was sent has yet to be read.
  package var hasUnreadInput: Bool { !Descriptor.wait(toRead: [device], timeout: .zero).isEmpty }

  /// Whether the program has written so much, unread, that it can write no more.
  package var isOutputFull: Bool { Descriptor.wait(toWrite: [device], timeout: .zero).isEmpty }

  package var outputText: String { String(decoding: output, as: UTF8.self) }

  /// Types text or escape sequences, in one write if they fit.
  package func send(_ text: String, isolation: isolated (any Actor)? = #isolation) async throws {
    try await send(bytes: Array(text.utf8))
  }

  package func send(bytes: [UInt8], isolation: isolated (any Actor)? = #isolation) async throws {
    guard let controller else { throw FacetError(.failed, "the terminal has been hung up") }
    var rest = bytes.dropFirst(try controller.writeSome(bytes[...]))
    while !rest.isEmpty {
      try await wait(for: "the program to read its input") {
        !Descriptor.wait(toWrite: [controller], timeout: .zero).isEmpty
      }
      // On a thread of its own, as a wait for the task pool could pass for the end of a paste.
      rest = try await WorkerThread.run { [rest] in
        var rest = rest
        while !rest.isEmpty, !Descriptor.wait(toWrite: [controller], timeout: .seconds(1)).isEmpty {
          rest = rest.dropFirst(try controller.writeSome(rest))
        }
        return rest
      }
    }
  }

  /// Presses and releases the left button on the first cell of `text`.
  package func click(_ text: String, isolation: isolated (any Actor)? = #isolation) async throws {
    try await see(text)
    guard let point = screen.position(of: text) else { return }
    let place = "\u{1B}[<0;\(point.x + 1);\(point.y + 1)"
    try await send("\(place)M\(place)m")
  }

  package func resize(columns: Int, rows: Int) {
    readOutput()
    screen.resize(to: Size(width: columns, height: rows))
    var size = winsize(ws_row: UInt16(rows), ws_col: UInt16(columns), ws_xpixel: 0, ws_ypixel: 0)
    _ = ioctl(device.number, UInt(TIOCSWINSZ), &size)
  }

  /// Takes the terminal away, as closing its window does.
  package func hangUp() { controller.take()?.close() }

  /// Waits until the screen shows `text`.
  package func see(_ text: String, isolation: isolated (any Actor)? = #isolation) async throws {
    try await wait(for: text.quoted) { screen.text.contains(text) }
  }

  /// Waits until the program has exited and all that it wrote is on the screen.
  package func exitStatus(isolation: isolated (any Actor)? = #isolation) async throws -> Int32? {
    try await wait(for: "the program to exit") { child.status != nil }
    readOutput()
    return child.status
  }

  /// Reads output until `condition` holds. If it never does, the error shows the screen.
  package func wait(
    for subject: String, isolation: isolated (any Actor)? = #isolation, until condition: () throws -> Bool
  ) async throws {
    var isMet = false
    _ = try await eventually {
      let hasExited = child.status != nil
      readOutput()
      isMet = try condition()
      return isMet || hasExited
    }
    guard !isMet else { return }
    let fate = child.status.map { "exited with \($0)" } ?? "still runs"
    throw FacetError(.timedOut, "waited for \(subject); the program \(fate), showing:\n\(screen.text)")
  }

  private func readOutput() {
    // The bound lets a test go on beside a program that never stops writing.
    for _ in 0..<256 {
      guard let bytes = try? controller?.read(upTo: 4096), !bytes.isEmpty else { return }
      output += bytes
      screen.feed(bytes)
      if case let replies = screen.takeReplies(), !replies.isEmpty {
        _ = try? controller?.writeSome(replies[...])
      }
    }
  }
}
