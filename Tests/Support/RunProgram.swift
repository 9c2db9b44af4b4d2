import FacetKernel
import FacetSystem

/// Runs a program to its end, off the task pool. Use `status`, `text` and `errorText` of the result.
///
/// `environment` is laid over the test's own. The timeout is only there to end a failing test.
package func runProgram(
  _ arguments: [String], input: String = "", directory: String? = nil, environment: [String: String] = [:],
  timeout: Duration = .seconds(120)
) async throws -> Program.Output {
  let environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
  let child = try ChildProcess(
    Launch(arguments, directory: directory, environment: environment, input: .pipe))
  try child.feed(Array(input.utf8))
  return try await child.finish(timeout: timeout)
}

extension TemporaryFolder {
  /// Writes a shell script that can be run.
  ///
  /// A child writes it. A file that this process opened could be inherited by another test's fork, and Linux
  /// refuses to run a file that is open for writing.
  package func writeScript(_ name: String, _ script: String) async throws {
    let write = #"mkdir -p "${0%/*}" && cat >"$0" && chmod 755 "$0""#
    let output = try await runProgram(["sh", "-c", write, path(name)], input: "#!/bin/sh\n\(script)\n")
    guard output.status == 0 else { throw FacetError(.unavailable, output.errorText) }
  }

  /// Runs `facet`, or another `product`, with this folder as its home, so that nothing of the user's or of CI's reaches it.
  package func runFacet(
    _ arguments: [String], in directory: String = ".", environment: [String: String] = [:],
    product: String = "facet"
  )
    async throws -> Program.Output
  {
    let isolated = [
      "HOME": root, "XDG_CONFIG_HOME": "", "XDG_STATE_HOME": "", "FACET_BACKEND": "", "GITHUB_ACTIONS": "",
    ]
    return try await runProgram(
      [Project.product(product)] + arguments, directory: path(directory),
      environment: isolated.merging(environment) { $1 })
  }
}

extension ChildProcess {
  /// Signals the child alone, if it still runs.
  package func signal(_ number: Int32) { if status == nil { kill(id, number) } }

  /// Collects what the child writes from now on and its status, then ends its group.
  package func finish(timeout: Duration = .seconds(120)) async throws -> Program.Output {
    try await WorkerThread.run { [self] in
      let (all, hasTimedOut) = collectOutput(timeout: timeout)
      let output = Program.Output(status: all.status ?? 0, stdout: all.stdout, stderr: all.stderr)
      guard hasTimedOut else { return output }
      throw FacetError(.timedOut, "the program did not end; it wrote:\n\(output.text)\(output.errorText)")
    }
  }
}

/// Whether a process still runs. One that has ended but that nobody has reaped does not.
package func isRunning(_ id: pid_t) -> Bool {
  guard let status = try? Project.text(at: "/proc/\(id)/stat") else { return kill(id, 0) == 0 }
  return !status.contains(") Z ")
}
