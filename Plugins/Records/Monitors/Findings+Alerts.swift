extension Findings {
  private static let namedTroubles = 3

  /// Raises the alert when enough runs in a row have been bad, and says when the next good one ends it.
  func alert(after earlier: Findings, _ options: MonitorOptions) -> Effect<Never> {
    guard let alert = options.alert else { return .none }
    if troubles.isEmpty, earlier.badRuns >= alert.after { return Self.notify("recovered", bell: false) }
    guard badRuns == alert.after else { return .none }
    let more = troubles.count - Self.namedTroubles
    let message =
      troubles.prefix(Self.namedTroubles).joined(separator: "; ") + (more > 0 ? "; and \(more) more" : "")
    guard let command = alert.run else { return Self.notify(message) }
    let program = Program.run(
      command, directory: options.directory, environment: ["FACET_ALERT": message.filter { $0 != "\0" }],
      timeout: .seconds(30))
    return .merge(Self.notify(message), Self.run(program))
  }

  /// A backend may have no way to notify, and the pane shows the trouble anyway.
  private static func notify(_ text: String, bell: Bool = true) -> Effect<Never> {
    .run { _ = try? await $0.request(HostApp.notify(text, bell: bell)) }
  }

  private static func run(_ program: Program) -> Effect<Never> {
    .lasting { context in
      let failure: String?
      do {
        failure = SourceReply(try await context.request(program)).failure
      } catch {
        failure = FacetError(error).message
      }
      guard let failure else { return }
      _ = try? await context.request(HostApp.notify("the alert's command failed: \(failure)", bell: false))
    }
  }
}
