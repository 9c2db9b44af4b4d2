import FacetKernel

extension ChildProcess {
  /// Runs a program on our own terminal, and returns its status.
  ///
  /// It joins our process group, so Ctrl+Z stops both and `fg` resumes both. Ctrl+C and Ctrl+\ are the
  /// child's alone meanwhile. `waiting` blocks for as long as the child may run; it is ended after that.
  package static func runInForeground(
    _ arguments: [String], directory: String?, environment: [String: String],
    on terminal: Descriptor, waiting: (ChildProcess) -> Void
  ) throws(FacetError) -> Int32 {
    let dispositions = [SIGINT, SIGQUIT].map { (number: $0, earlier: ignore($0)) }
    defer { for var disposition in dispositions { sigaction(disposition.number, &disposition.earlier, nil) } }
    let launch = Launch(
      arguments, directory: directory, environment: environment, input: .descriptor(terminal),
      output: .descriptor(terminal), errors: nil)
    let child = try ChildProcess(launch, isDetached: false)
    waiting(child)
    child.end()
    return child.status ?? 128 + SIGKILL
  }
}

/// Ignores a signal, and returns how it was handled.
private func ignore(_ number: Int32) -> sigaction {
  var earlier = sigaction()
  sigaction(number, nil, &earlier)
  signal(number, SIG_IGN)
  return earlier
}
