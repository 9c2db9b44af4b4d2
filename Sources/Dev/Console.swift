import FacetApp
import FacetSystem

/// The terminal and the signals that `facet dev` shares with the programs that it runs.
final class Console {
  /// A signal has asked for the end.
  struct Interruption: Error {
    let signal: Int32
  }

  /// Leaves the alternate screen, and turns off all else that a tool may have turned on.
  private static let reset =
    "\u{1B}[?2026l\u{1B}[0m\u{1B}[?1006l\u{1B}[?1003l\u{1B}[?1002l\u{1B}[?1000l\u{1B}[<u\u{1B}[?2004l\u{1B}[?7h"
    + "\u{1B}[?1049l\u{1B}[?25h"

  let environment: [String: String]
  let signals: WakePipe
  /// Whether a person is there, to mend a mistake or to press Ctrl+C.
  let isInteractive = isatty(STDIN_FILENO) == 1
  private let showsProgress = isatty(STDERR_FILENO) == 1
  private var hasProgressLine = false
  private let terminal = try? Descriptor(opening: "/dev/tty", O_RDWR | O_NOCTTY)
  /// The terminal's, as the last program found them.
  private var settings = termios()

  init(environment: [String: String]) throws(FacetError) {
    self.environment = environment
    signals = try WakePipe(signals: [SIGINT, SIGTERM, SIGHUP, SIGQUIT])
  }

  deinit {
    show(progress: nil)
    terminal?.close()
  }

  /// Writes lines on standard error, which leaves standard output to the tool.
  func show(_ text: String) {
    show(progress: nil)
    try? Descriptor.standardError.write(text + "\n")
  }

  func remark(_ text: String) { show("facet dev: " + text) }

  /// Replaces the line that says how a build is going, or with `nil` removes it.
  func show(progress: String?) {
    guard showsProgress, exchange(&hasProgressLine, with: progress != nil) || progress != nil else { return }
    try? Descriptor.standardError.write("\r\(progress?.shortened(to: 70).printable ?? "")\u{1B}[K")
  }

  func checkSignals() throws(Interruption) {
    if let signal = signals.reset().first { throw Interruption(signal: signal) }
  }

  /// Starts a program with this process's terminal and standard streams.
  func start(_ command: [String], adding variables: [String: String] = [:]) throws(FacetError) -> ChildProcess
  {
    show(progress: nil)
    if let terminal { tcgetattr(terminal.number, &settings) }
    let launch = Launch(
      command, environment: environment.merging(variables) { $1 }, input: .descriptor(.standardInput),
      output: .descriptor(.standardOutput), errors: .descriptor(.standardError))
    return try ChildProcess(launch, isDetached: false)
  }

  /// Runs a program to its end, and returns its status.
  func run(_ command: [String]) throws -> Int32 {
    let child = try start(command)
    defer { child.end() }
    while true {
      _ = Descriptor.wait(toRead: [child.exited, signals.descriptor])
      try checkSignals()
      if let status = child.status { return status }
    }
  }

  /// Puts the terminal back if a program could not, as when it was killed.
  func mendTerminal() {
    var found = termios()
    guard let terminal, tcgetpgrp(terminal.number) == getpgrp(), tcgetattr(terminal.number, &found) == 0,
      found.c_lflag != settings.c_lflag
    else { return }
    try? terminal.write(Self.reset)
    tcsetattr(terminal.number, TCSANOW, &settings)
  }
}
