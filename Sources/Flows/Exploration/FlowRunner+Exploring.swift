import FacetConfig
import FacetSystem

extension FlowRunner {
  /// Explores from a flow, as `facet explore` does, and throws the report and the text of any failing flow.
  ///
  ///     @Test func nothingBreaksTheCart() async throws {
  ///       try await FlowRunner(plugins: [.cart]).explore("Flows/cart.flow.yaml", seed: 1, steps: 2_000)
  ///     }
  ///
  /// It runs in this process, on one thread, so a trap ends the test run, and a hung update hangs it.
  ///
  /// - Parameters:
  ///   - flow: The path of a flow, which gives the config, stubs, rules and first steps. With none, each of the
  ///     plugins runs once, with its defaults.
  ///   - seed: Decides every choice.
  ///   - steps: How many steps to play.
  ///   - viewers: How many people take turns, each with a viewer of their own.
  ///   - path: Where to write a failing flow. If a file is there, it is kept, and the name gets a number.
  /// - Returns: A summary of what was reached, and what was not.
  @discardableResult
  public func explore(
    _ flow: String? = nil, seed: UInt64 = 0, steps: Int = 2_000, viewers: Int = 1,
    writingTo path: String? = nil
  )
    async throws -> String
  {
    try await WorkerThread.run {
      let source = try flow.map(SourceFile.init(contentsOf:)) ?? SourceFile("name: The plugins", name: "flow")
      var explorer = try Explorer(read(source, needsCheck: false), runner: self, viewerCount: max(viewers, 1))
      (explorer.seed, explorer.budget, explorer.outPath) = (seed, Explorer.Budget(steps: steps), path)
      let report = try explorer.run()
      let text = explorer.notes.map { "note: \($0)" }.asLines + report.description
      guard report.finding == nil else { throw FacetError(.failed, text) }
      return text
    }
  }
}
