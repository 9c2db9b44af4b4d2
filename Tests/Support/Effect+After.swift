import FacetKernel

extension Effect {
  /// Sends an action after some seconds.
  package static func after(
    _ seconds: Double, _ action: Action, file: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    .run(file: file, line: line) { context in
      guard (try? await context.sleep(for: .seconds(seconds))) != nil else { return }
      await context.send(action)
    }
  }
}
