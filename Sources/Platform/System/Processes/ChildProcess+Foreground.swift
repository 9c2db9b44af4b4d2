import FacetCSystem
import FacetValues

extension ChildProcess {
  /// Starts a program on our own terminal. It joins our process group, so Ctrl+Z stops both and `fg` resumes both.
  public convenience init(
    inForeground arguments: [String], directory: String?, environment: [String: String],
    on terminal: Descriptor
  ) throws(FacetError) {
    let launch = Launch(
      arguments, directory: directory, environment: environment, input: .descriptor(terminal),
      output: .descriptor(terminal), errors: nil)
    try self.init(launch, isDetached: false)
  }

  /// Ends every child of the process, and any that starts later. It is for the last moment before exiting.
  package static func endAll() { facet_children_end() }
}
