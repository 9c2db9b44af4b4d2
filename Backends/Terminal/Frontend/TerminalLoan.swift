import FacetKernel
import FacetSystem

/// A program that is lent the terminal. Features and other viewers go on meanwhile.
final class TerminalLoan {
  /// Present while it runs.
  private(set) var child: ChildProcess?

  private let arguments: [String]
  private let directory: String?
  private let variables: [String: String]
  private let reply: (Result<Int, any Error>) -> Void
  /// Swallows Ctrl+C and Ctrl+\, which reach the whole job and are meant for the program alone.
  private var interrupts: WakePipe?

  init(
    _ arguments: [String], directory: String?, variables: [String: String] = [:],
    reply: @escaping (Result<Int, any Error>) -> Void
  ) {
    self.variables = variables
    self.arguments = arguments
    self.directory = directory
    self.reply = reply
  }

  /// Returns whether it has started. If not, the reply says why.
  func start(on terminal: Terminal, environment: [String: String]) -> Bool {
    do {
      interrupts = try WakePipe(signals: [SIGINT, SIGQUIT])
      let device = try terminal.openForChild()
      defer { device.close() }
      child = try ChildProcess(
        inForeground: arguments, directory: directory, environment: environment.merging(variables) { $1 },
        on: device)
    } catch {
      reply(.failure(error))
    }
    return child != nil
  }

  /// Replies with its status if it has exited, and returns whether it has.
  func finishIfExited() -> Bool {
    guard let child, let status = child.status else { return false }
    child.end()
    reply(.success(Int(status)))
    return true
  }

  func cancel() {
    child?.end()
    reply(.failure(CancellationError()))
  }
}
