import Testing

struct PluginStepTests {
  private func headlines(_ steps: String) async throws -> [String] {
    let flow = """
      plugins: [{id: files, actions: {delete: {key: d}}}]
      config: {features: {files: , counter: }}
      steps:
      \(steps)
      - exited: false
      """
    return try await Sandbox().headlines(of: flow, feature: nil)
  }

  @Test func itRendersAnswersAndFailsAsTheStepsSay() async throws {
    let steps = """
      - see: Starting
      - plugin: {feature: files, answers: initialize, state: {n: 1}, view: {kind: text, props: {text: One}}}
      - see: One
      - press: d
      - plugin: {feature: files, answers: {action: delete}, error: read-only}
      - see: "the action 'delete' failed: read-only"
      - plugin: {feature: files, fails: exited with status 3, stderr: [no disk]}
      - see: "The plugin exited with status 3: no disk"
      - state: {files: {n: 1}}
      """
    #expect(try await headlines(steps) == [])
  }

  @Test(arguments: [
    (
      "{feature: files, answers: {action: delete}}",
      #"there is no call {"action":"delete"} to answer; open calls: "initialize""#
    ),
    ("{feature: files, view: {}}", "view must be an object with a 'kind'"),
    ("{feature: counter, state: 1}", "the plugin of 'counter' is not listed under 'plugins'"),
    ("{feature: files, reply: 1}", "'reply' needs 'answers'"),
    ("{feature: files}", "this step needs 'state', 'view', 'file', 'answers' or 'fails'"),
  ])
  func aStepThatDoesNotFitSaysWhy(step: String, message: String) async throws {
    let found = try await headlines("- plugin: \(step)")
    #expect(found.count == 1 && found[0].hasPrefix("4:") && found[0].contains(message), "\(found)")
  }
}
