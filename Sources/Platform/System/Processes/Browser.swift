import FacetBasics
import FacetCSystem

/// The user's web browser: `$BROWSER`, or else the desktop's choice.
package enum Browser {
  #if os(Linux)
    private static let opener = "xdg-open"
  #else
    private static let opener = "open"
  #endif

  /// Starts it, and calls `onFailure` on another thread if it ends badly. It outlives this process.
  package static func open(
    _ url: String, environment: [String: String], onFailure: @escaping @Sendable (String) -> Void
  ) throws(FacetError) {
    let program = environment["BROWSER"].flatMap { $0.isEmpty ? nil : $0 } ?? opener
    let (id, _) = try Launch([program, url], environment: environment, output: .null, errors: nil)
      .spawn(detached: true)
    try WorkerThread.start(stackSize: 1 << 18) {
      let status = facet_await_exit(id)
      _ = try? systemCall { waitpid(id, nil, 0) }
      if status != 0 { onFailure("\(program) could not open \(url) (status \(status))") }
    }
  }
}
