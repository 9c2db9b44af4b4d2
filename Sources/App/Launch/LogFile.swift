import FacetFlows
import FacetSystem

/// The file of `--log`. Each message is one line, written at once, so that a crash loses none.
final class LogFile: Sendable {
  private let file: Descriptor
  private let start = ContinuousClock.now

  init(path: String) throws {
    // With its file name left out, `--log` takes the config or the flow that follows it.
    guard OutputFile.isFree(path) || FlowPath.stem(of: path) == path else {
      throw UsageError("--log would add to \(path.quoted), which is a YAML file; name another")
    }
    do {
      file = try Descriptor(opening: path, O_WRONLY | O_CREAT | O_APPEND, mode: 0o600)
    } catch {
      throw error.failure("cannot open the log \(path.quoted)")
    }
  }

  deinit { file.close() }

  /// Starts the line with the seconds since launch.
  func write(_ message: String) {
    let milliseconds = Int((ContinuousClock.now - start).inSeconds * 1_000)
    let fraction = String(1_000 + milliseconds % 1_000).dropFirst()
    try? file.write("\(milliseconds / 1_000).\(fraction) \(message.printable)\n")
  }
}
